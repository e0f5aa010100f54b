// Suggests the next move: join the mines to depots, keep the statistics good, mine every seam, and spend spare coal.

import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import type { Hint } from "../core/view.ts";
import { applyToTown, refundFor } from "./actions.ts";
import { censusOf, medalFor } from "./figures.ts";
import {
  factoryLinks,
  isFree,
  isRoadway,
  maxBy,
  spotForTown,
  squaresApart,
  squaresWhere,
  townAfter,
} from "./placement.ts";
import { isJoined, networkOf } from "./roads.ts";
import { canPave, layRoute, wayToDepot } from "./route.ts";
import { isDepot, isMine, type Placeable } from "./settings.ts";
import { type Census, copyTown, isShore, pointOf, setTile, type Town } from "./state.ts";
import { forecastTurn } from "./turn.ts";

/** If playing this many turns would win, the hint is to play them. */
const LOOKAHEAD = 3;
/** A factory is suggested only if it adds at least this much coal a turn. */
const LEAST_FACTORY_GAIN = 8;

/** A move, whether or not it can be paid for yet. */
interface SuggestedMove {
  text: string;
  tool: Placeable | "road" | "move" | "remove";
  squares: number[];
}

function advise(
  tool: SuggestedMove["tool"],
  text: string,
  ...squares: (number | undefined)[]
): SuggestedMove | undefined {
  const found = squares.filter((square) => square !== undefined);
  return found.length === squares.length ? { text, tool, squares: found } : undefined;
}

/** Chooses a free seam that is rich and near a depot, or near the shore if there is no depot. */
function bestSeam(town: Town): number | undefined {
  const { depots } = censusOf(town);
  const goals = depots.length > 0 ? depots : squaresWhere(town, isShore);
  const seams = squaresWhere(town, (square) => !town.tiles[square] && town.seams[square] !== 0);
  return maxBy(
    seams,
    (seam) => (town.seams[seam] as number) - Math.min(...goals.map((goal) => squaresApart(seam, goal))),
  );
}

function firstTilesAdvice(town: Town): SuggestedMove | undefined {
  const { mines, depots } = censusOf(town);
  const [mine] = mines;
  if (mine === undefined)
    return advise("mine", "Start with a mine on a rich coal seam.", bestSeam(town) ?? spotForTown(town));
  if (depots.length > 0) return undefined;
  const shore = squaresWhere(town, (square) => isFree(town, square) && isShore(square));
  const spot = maxBy(shore, (square) => -squaresApart(square, mine)) ?? spotForTown(town);
  return advise("port", "Coal is shipped from a port: build one on the shore.", spot);
}

/** Suggests moving a mine onto a seam, or another tile off one. Moving is free. */
function seamMoveAdvice(town: Town): SuggestedMove | undefined {
  const stray = censusOf(town).mines.find((mine) => town.tiles[mine]?.kind === "mine" && !town.seams[mine]);
  const seam = stray === undefined ? undefined : bestSeam(town);
  if (seam !== undefined && (town.seams[seam] as number) > town.settings.tiles.mine.yieldOffSeam)
    return advise("move", "A mine digs more on a seam: move it there, for free.", stray, seam);
  const covered = town.seams.findIndex((richness, square) => {
    const kind = town.tiles[square]?.kind;
    return richness > 0 && kind !== undefined && kind !== "road" && !isMine(kind);
  });
  if (covered < 0) return undefined;
  return advise(
    "move",
    "That seam could hold a mine: move this off it, for free.",
    covered,
    spotForTown(town),
  );
}

function roadAdvice(town: Town): SuggestedMove | undefined {
  for (const mine of censusOf(town).mines) {
    if (isJoined(town, mine)) continue;
    const way = wayToDepot(town, mine, (square) => isRoadway(town, square));
    if (way.length > 0)
      return advise("road", "A mine is cut off: it needs a road to a port or factory.", ...way);
    const through = wayToDepot(town, mine, (square) => {
      const kind = town.tiles[square]?.kind;
      return isRoadway(town, square) || (!town.seams[square] && !isMine(kind) && !isDepot(kind));
    });
    const blocker = through.slice(1, -1).find((square) => !canPave(town.tiles[square]?.kind));
    const text = "A mine is walled in: move this out of its road's way, for free.";
    if (blocker !== undefined) return advise("move", text, blocker, spotForTown(town, through));
  }
  const link = maxBy(factoryLinks(town, "standing"), ({ scored }) => scored);
  return (
    link && advise("road", "Coal goes to the nearest taker: join this mine to the factory.", ...link.way)
  );
}

/** Suggests trashing a depot that no mine reaches, if workers are short and there are still free seams. */
function idleDepotAdvice(town: Town): SuggestedMove | undefined {
  const { depots, openings } = censusOf(town);
  const { links } = networkOf(town);
  if (!openings.bad || links.length === 0 || bestSeam(town) === undefined) return undefined;
  const idle = depots.find((square) => !links.some(({ depot }) => depot === square));
  return advise("remove", "No coal reaches this, and its jobs leave the mines short: trash it.", idle);
}

function censusWith(town: Town, kind: Placeable, square: number): Census {
  const trial = copyTown(town);
  setTile(trial, square, { kind, sides: 0, amount: 0 });
  return censusOf(trial);
}

/** Suggests a change to markets or homes. Unemployment is ignored, since later hints add mines and factories. */
function peopleAdvice(town: Town): SuggestedMove | undefined {
  const { starving, openings, lostProfits } = censusOf(town);
  const spot = spotForTown(town);
  if (spot === undefined) return undefined;
  if (starving.bad) return advise("market", "People are starving: build a market. It needs no road.", spot);
  const withCondos = censusWith(town, "condos", spot);
  if (lostProfits.bad && withCondos.unemployment.bad) {
    const market = town.tiles.findIndex((tile) => tile?.kind === "market");
    const without = censusOf(townAfter(town, [{ type: "trash", ...pointOf(market) }]));
    if (!without.starving.bad) return advise("remove", "The markets lack customers: trash one.", market);
  }
  if (!openings.bad && !lostProfits.bad && withCondos.unemployment.bad) return undefined;
  if (withCondos.starving.bad && !censusWith(town, "market", spot).lostProfits.bad)
    return advise("market", "More people will need more food: build a market, anywhere.", spot);
  return advise("condos", "The town needs people: build condos, anywhere.", spot);
}

function growthAdvice(town: Town): SuggestedMove | undefined {
  const seam = bestSeam(town);
  const link = maxBy(factoryLinks(town, "new"), ({ scored, hauled }) => scored + hauled);
  if (link && link.hauled >= LEAST_FACTORY_GAIN)
    return advise("factory", "Coal is piling up at the mines: build a factory to take it.", link.way[2]);
  if (seam !== undefined) return advise("mine", "More coal scores faster: put a mine on another seam.", seam);
  if (link && link.scored >= LEAST_FACTORY_GAIN)
    return advise("factory", "Coal scores more at a factory: build one near this mine.", link.way[2]);
  const spot = spotForTown(town);
  if (spot === undefined) return undefined;
  if (censusOf(town).unemployment.bad) return advise("factory", "People need jobs: build a factory.", spot);
  const kind = censusWith(town, "market", spot).lostProfits.bad ? "factory" : "market";
  return advise(kind, `Every building scores: spend spare coal on a ${kind}.`, spot);
}

function costOf(town: Town, { tool, squares }: SuggestedMove): number {
  if (tool === "road") return town.coal - townAfter(town, layRoute(town, squares.map(pointOf))).coal;
  return tool === "move" || tool === "remove" ? 0 : town.settings.tiles[tool].cost;
}

/** Turns advice into a hint. If the town cannot pay for it, the hint is to play turns or to trash a tile for its refund. */
function hintFor(town: Town, advice: SuggestedMove): Hint {
  const { text, tool, squares } = advice;
  const short = costOf(town, advice) - town.coal;
  if (short <= 0 || tool === "move" || tool === "remove") return { text, tool, cells: squares.map(pointOf) };
  const { hauled, relief } = forecastTurn(town);
  const next = town.settings.tiles[tool].name;
  if (hauled + relief > 0)
    return { text: `Play turns to earn ${grouped(short)} more coal. Next to build: ${next}.` };
  const refunding = squaresWhere(town, (square) => {
    const tile = town.tiles[square];
    return tile !== undefined && refundFor(town.settings, tile) > 0 && !squares.includes(square);
  });
  const spare = maxBy(refunding, (square) => {
    const kind = town.tiles[square]?.kind;
    return kind === "road" ? 1 : isMine(kind) || isDepot(kind) ? 0 : 2;
  });
  if (spare === undefined)
    return { text: "Dead end: no coal is coming in, and too little is left.", deadEnd: true };
  return {
    text: "No coal is coming in: trash this for its refund.",
    tool: "remove",
    cells: [pointOf(spare)],
  };
}

/** The number of turns to a win, if that is at most `LOOKAHEAD` and waiting would not lose a medal. */
function turnsToWin(town: Town): number | undefined {
  const trial = copyTown(town);
  for (let turns = 1; turns <= LOOKAHEAD; turns++) {
    applyToTown(trial, { type: "turn" });
    if (trial.wonOn !== undefined)
      return medalFor(town, trial.wonOn) === medalFor(town, town.turn) ? turns : undefined;
  }
  return undefined;
}

export function harborHint(town: Town): Hint | undefined {
  if (town.wonOn !== undefined) return undefined;
  const turns = turnsToWin(town);
  if (turns) return { text: `That is enough: play ${counted(turns, "turn")} to win.` };
  const repair =
    seamMoveAdvice(town) ??
    firstTilesAdvice(town) ??
    roadAdvice(town) ??
    idleDepotAdvice(town) ??
    peopleAdvice(town);
  if (!repair && town.turn === 0) return { text: "That is a working town. Play a turn to haul coal." };
  const advice = repair ?? growthAdvice(town);
  return advice ? hintFor(town, advice) : { text: "The island is full. Play turns to haul coal." };
}

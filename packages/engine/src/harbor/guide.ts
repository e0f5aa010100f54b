// Hints and instructions.
import type { Point } from "../core/grid.ts";
import type { Hint, Section } from "../core/view.ts";
import { grouped } from "../text/wording.ts";
import { censusOf } from "./figures.ts";
import { isJoined } from "./roads.ts";
import { wayToDepot } from "./route.ts";
import { type HarborSettings, isDepot, isMine, type Kind } from "./settings.ts";
import { type Census, isShore, pointOf, type Town } from "./state.ts";
import { aboutKind, PALETTE } from "./tools.ts";

/** Past this many buildings a player has got the idea, and hears only of trouble. */
const BEGINNER_BUILDINGS = 8;

function squaresWhere(town: Town, test: (square: number, kind: Kind | undefined) => boolean): number[] {
  return [...town.tiles.keys()].filter((square) => test(square, town.tiles[square]?.kind));
}

function distance(a: number, b: number): number {
  const [from, to] = [pointOf(a), pointOf(b)];
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

function best(squares: readonly number[], merit: (square: number) => number): Point[] {
  const [first] = squares.toSorted((a, b) => merit(b) - merit(a));
  return first === undefined ? [] : [pointOf(first)];
}

/** An empty inland square at the edge of the town, out of the way of seams and roads. */
function spotForTown(town: Town): Point[] {
  const free = squaresWhere(town, (square, kind) => !kind && !isShore(square) && !town.seams[square]);
  return best(free, (square) => -distance(square, town.tiles.length - 1));
}

function troubleHint(town: Town, census: Census): Hint | undefined {
  const build = (tool: Kind, text: string): Hint => ({ text, tool, cells: spotForTown(town) });
  if (census.starving.bad) return build("market", "People are starving: build a market. It needs no road.");
  if (census.openings.bad || census.lostProfits.bad)
    return build("condos", "The town needs people: build condos, anywhere.");
  return census.unemployment.bad
    ? build("factory", "People need jobs: build a factory, or another mine.")
    : undefined;
}

export function harborHint(town: Town): Hint | undefined {
  const census = censusOf(town);
  const mines = squaresWhere(town, (_, kind) => isMine(kind));
  const depots = squaresWhere(town, (_, kind) => isDepot(kind));
  const freeShore = squaresWhere(town, (square, kind) => !kind && isShore(square));
  const seamHint = (text: string, goals: readonly number[]): Hint => {
    const seams = squaresWhere(town, (square, kind) => !kind && town.seams[square] !== 0);
    const merit = (seam: number): number =>
      (town.seams[seam] as number) - Math.min(...goals.map((goal) => distance(seam, goal)));
    return { text, tool: "mine", cells: best(seams, merit) };
  };

  const [firstMine] = mines;
  if (firstMine === undefined) return seamHint("Start with a mine on a rich coal seam.", freeShore);
  if (depots.length === 0) {
    return {
      text: "Coal is shipped from a port: build one on the shore.",
      tool: "port",
      cells: best(freeShore, (square) => -distance(square, firstMine)),
    };
  }
  const cutOff = mines.find((mine) => !isJoined(town, mine));
  if (cutOff !== undefined) {
    return {
      text: "A mine is cut off: it needs a road to a port or factory.",
      tool: "road",
      cells: wayToDepot(town, cutOff),
    };
  }
  const trouble = troubleHint(town, census);
  if (trouble || census.buildings > BEGINNER_BUILDINGS) return trouble;
  if (town.turn === 0) return { text: "That is a working town. Play a turn to haul coal." };
  return seamHint("More coal scores faster: put a mine on another seam.", depots);
}

export function harborInstructions(settings: HarborSettings): Section[] {
  const { medals, rates, relief, tiles } = settings;
  return [
    {
      title: "The goal",
      paragraphs: [
        `Dig coal, haul it by road to ports and factories, and spend it on a town. Reach ${grouped(settings.goal)} points by turn ${medals.gold} for gold, ${medals.silver} for silver or ${medals.bronze} for bronze.`,
        `Each building standing is worth ${settings.pointsPerBuilding} points, and every ${settings.creditPerPoint} credit is worth 1.`,
      ],
    },
    {
      title: "Tiles",
      paragraphs: [...PALETTE.slice(0, -2), ...(["ore", "stadium"] as const)].map(
        (kind) => `${tiles[kind].name}. ${aboutKind(settings, kind)}`,
      ),
    },
    {
      title: "Roads",
      paragraphs: [
        "Mines, plots, sites and stadiums need a road to a port or factory; touching one is not enough. Nothing else needs a road. Moving and rotating are free.",
      ],
    },
    {
      title: "A happy town scores faster",
      paragraphs: [
        `Each coal hauled earns ${rates[0]} credit while none of the four statistics is bad, ${rates[1]} with one bad, and ${rates[2]} with more.`,
        `Unemployment is bad from ${settings.badUnemployment}%, and openings above ${settings.openingsPerWorkplace} for each workplace. Any starving or lost profits are bad.`,
        `You cannot get stuck: a small town with under ${relief.underCoal} coal gets at least ${relief.coal} a turn, and a large one can trash something.`,
      ],
    },
  ];
}

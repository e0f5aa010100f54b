import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import type { Point } from "../core/grid.ts";
import type { Goal, Line, Stat } from "../core/view.ts";
import { refundFor } from "./actions.ts";
import { censusOf, intakeOf, medalFor, scoreOf, yieldOf } from "./figures.ts";
import { isJoined, networkOf } from "./roads.ts";
import { isDepot, isMine, needsRoad } from "./settings.ts";
import { makeSides } from "./sides.ts";
import { type HarborTile, isShore, squareAt, type Town } from "./state.ts";
import { aboutKind } from "./tools.ts";
import { forecastTurn } from "./turn.ts";

/** Staffing below this is shown as bad. Unlike the four statistics, it does not lower the credit for hauled coal. */
const LOW_STAFFING = 75;

const MEDAL_NAMES = { gold: "Gold", silver: "Silver", bronze: "Bronze" } as const;

export function harborStats(town: Town): Stat[] {
  const census = censusOf(town);
  const trouble = { better: "lower", preview: "now" } as const;
  return [
    { id: "coal", label: "Coal", value: town.coal, better: "higher", about: "What you have to spend." },
    {
      id: "score",
      label: "Score",
      value: scoreOf(town),
      better: "higher",
      preview: "next turn",
      about: "Points for buildings standing, and for coal hauled.",
    },
    {
      id: "haul",
      label: "Next haul",
      value: forecastTurn(town).hauled,
      better: "higher",
      preview: "now",
      about: "The coal that will be hauled next turn.",
    },
    {
      id: "staffing",
      label: "Staffing",
      value: census.staffing,
      unit: "%",
      better: "higher",
      bad: census.staffing < LOW_STAFFING,
      preview: "now",
      about: `The share of jobs that fed people fill. Mines dig that share of their yield. Under ${LOW_STAFFING}%, add homes and markets.`,
    },
    {
      id: "unemployment",
      label: "Unemployment",
      ...census.unemployment,
      unit: "%",
      ...trouble,
      about: "People with no job. Build a mine, port or factory.",
    },
    {
      id: "starving",
      label: "Starving",
      ...census.starving,
      ...trouble,
      about: "People whom no market feeds. Build a market.",
    },
    {
      id: "openings",
      label: "Openings",
      ...census.openings,
      ...trouble,
      about: "Jobs that nobody fills. A few are fine; for more, build homes.",
    },
    {
      id: "lostProfits",
      label: "Lost profits",
      ...census.lostProfits,
      ...trouble,
      about: "Customers that the markets lack. Build homes.",
    },
  ];
}

export function harborGoal(town: Town): Goal {
  const { goal } = town.settings;
  const progress = {
    label: counted(goal, "point"),
    value: scoreOf(town),
    target: goal,
    stat: "score",
  };
  if (town.wonOn === undefined) {
    const medal = medalFor(town, town.turn);
    if (medal === "no") return progress;
    return { ...progress, deadline: `${MEDAL_NAMES[medal]} by turn ${grouped(town.settings.medals[medal])}` };
  }
  const title = { gold: "Gold medal", silver: "Silver medal", bronze: "Bronze medal", no: "A busy harbor" };
  const detail = `${counted(goal, "point")} on turn ${grouped(town.wonOn)}.`;
  return { ...progress, won: { turn: town.wonOn, title: title[medalFor(town, town.wonOn)], detail } };
}

function detailLines(town: Town, square: number, tile: HarborTile): Line[] {
  const { settings } = town;
  if (isMine(tile.kind)) {
    const full = yieldOf(town, square);
    const { staffing } = censusOf(town);
    return [
      {
        text: `Digs ${Math.floor((full * staffing) / 100)} a turn; pile ${tile.amount} of ${settings.pileLimit}`,
      },
      { text: `${full} yield * ${staffing}% staffing`, style: "formula" },
    ];
  }
  if (isDepot(tile.kind)) {
    const mines = networkOf(town).links.filter(({ depot }) => depot === square).length;
    return [
      { text: `Takes ${intakeOf(town, square)} coal a turn` },
      { text: `Joined to ${counted(mines, "mine")}`, style: mines > 0 ? "good" : undefined },
    ];
  }
  if (tile.kind === "site") return [{ text: `Work ${tile.amount} of ${settings.tiles.site.work}` }];
  return [
    {
      text:
        tile.kind === "road"
          ? `Open on ${[...makeSides(tile.sides)].join(", ")}`
          : aboutKind(settings, tile.kind),
    },
  ];
}

export function inspectTown(town: Town, at: Point): Line[] {
  const square = squareAt(at);
  const tile = town.tiles[square];
  const richness = town.seams[square];
  if (!tile) {
    if (richness)
      return [{ text: "Coal seam", style: "title" }, { text: `A mine here yields ${richness} a turn` }];
    if (!isShore(square, town.island)) return [{ text: "Empty land", style: "title" }];
    return [
      { text: "Shore", style: "title" },
      { text: `A port here takes ${town.settings.tiles.port.takesOnShore} a turn` },
    ];
  }
  const link: Line = isJoined(town, square)
    ? { text: "Joined to a port or factory", style: "good" }
    : { text: "Cut off: no road to a port or factory", style: "bad" };
  const refund = refundFor(town.settings, tile);
  return [
    {
      text: town.settings.tiles[tile.kind].name + (richness ? ` on a seam of ${richness}` : ""),
      style: "title",
    },
    ...(needsRoad(tile.kind) ? [link] : []),
    ...detailLines(town, square, tile),
    ...(refund > 0 ? [{ text: `Trashing refunds ${refund}` }] : []),
  ];
}

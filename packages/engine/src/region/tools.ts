import { grouped } from "@simplecity/common/numbers";
import { counted, listed } from "@simplecity/common/phrases";
import { cellRect, rectBetween } from "../core/grid.ts";
import { type Drag, type Gesture, INSPECT, type Piece, removalTool, type Tool } from "../core/view.ts";
import type { RegionAction } from "./actions.ts";
import { indexAt } from "./land.ts";
import { regionPiece } from "./scene.ts";
import { CELLS, type Cell, CODE, type RegionSettings } from "./settings.ts";
import type { Region } from "./state.ts";

const MEASURE: Tool = {
  id: "measure",
  name: "Area totals",
  key: "a",
  about: "Mark out an area to see its population and pollution.",
  gesture: "area",
};

/** In the palette, roads and lines run from east to west. */
const ACROSS: Partial<Record<Cell, Partial<Piece>>> = {
  road: { sides: 10 },
  powerLine: { wires: 10 },
  poweredRoad: { sides: 10, wires: 5 },
};

export function aboutCell({ zones }: RegionSettings, cell: Cell): string {
  const { industrial, commercial } = zones;
  const shopNeeds = listed([counted(commercial.workers, "worker"), counted(commercial.goods, "good")], "and");
  return {
    empty: "Clears cells, and whoever lives there.",
    residential: "Homes. Everyone who lives here is a worker.",
    industrial: `Makes goods and pollutes. Each growth takes ${counted(industrial.workers, "worker")}.`,
    commercial: `Shops. Each growth takes ${shopNeeds}.`,
    road: "Divides zones. It carries no power.",
    powerLine: "Starts the empty zones around it, corners too.",
    poweredRoad: "A road that also powers the zones around it.",
    powerPlant: "A landmark: lines work without it.",
  }[cell];
}

function gestureOf(cell: Cell): Gesture {
  if (cell === "powerPlant") return "brush";
  return CODE[cell] >= CODE.road ? "line" : "area";
}

export function regionTools(region: Region): Tool[] {
  const { settings } = region.rules;
  const painters = CELLS.slice(1).map((cell): Tool => {
    const piece = { ...regionPiece(settings, CODE[cell]), ...ACROSS[cell] };
    return {
      id: cell,
      name: piece.name,
      key: String(CODE[cell]),
      about: aboutCell(settings, cell),
      gesture: gestureOf(cell),
      piece,
    };
  });
  return [INSPECT, ...painters, removalTool("Erase", "area", aboutCell(settings, "empty")), MEASURE];
}

/** Where a line and a road cross, both stay. */
function crossing(cell: Cell, under: number | undefined): Cell {
  const other = cell === "road" ? CODE.powerLine : cell === "powerLine" ? CODE.road : undefined;
  return other !== undefined && (under === other || under === CODE.poweredRoad) ? "poweredRoad" : cell;
}

export function interpretRegion(region: Region, tool: Tool, drag: Drag): RegionAction[] {
  const cell = tool.removes ? "empty" : CELLS.find((id) => id === tool.id);
  if (!cell) return [];
  if (tool.gesture === "area") return [{ type: "paint", cell, ...rectBetween(drag.from, drag.to) }];
  const strokes = drag.cells.map((at) => {
    const under = region.codes[indexAt(region, at.x, at.y)];
    return { under, action: { type: "paint", cell: crossing(cell, under), ...cellRect(at) } as const };
  });
  // Skip the cells that would not change. If none would, keep the first, so that its refusal says why.
  const changing = strokes.filter(({ under, action }) => under !== CODE[action.cell]);
  return (changing.length > 0 ? changing : strokes.slice(0, 1)).map(({ action }) => action);
}

export function describeRegion(region: Region, actions: readonly RegionAction[]): string {
  const [first] = actions;
  if (!first || first.type === "turn")
    return `Step ${grouped(region.step)}: ${counted(region.changed, "cell")} grew.`;
  const cells = counted(actions.length > 1 ? actions.length : region.changed, "cell");
  if (first.cell === "empty") return `Erased ${cells}.`;
  return `Painted ${cells}: ${regionPiece(region.rules.settings, CODE[first.cell]).name}.`;
}

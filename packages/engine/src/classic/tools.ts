import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import { dollars } from "../core/amounts.ts";
import { cellsToChange, type Drag, INSPECT, removalTool, type Tool } from "../core/view.ts";
import type { ClassicAction } from "./actions.ts";
import { statusOf } from "./figures.ts";
import { classicPiece } from "./scene.ts";
import {
  BUILDINGS,
  type Building,
  buildingCode,
  CATEGORY,
  type ClassicSettings,
  strengthOf,
} from "./settings.ts";
import { buildingIn, type City, cellAt } from "./state.ts";

export function aboutBuilding(settings: ClassicSettings, building: Building): string {
  const strength = grouped(strengthOf(settings, building));
  if (CATEGORY[building] === "health")
    return `Adds ${strength} to the growth rate, and draws people to homes beside it.`;
  if (CATEGORY[building] === "residential")
    return `Holds ${counted(strengthOf(settings, building), "person", "people")}, and ${strength} more for each home beside it.`;
  const harm = building === "goldMine" ? " Drives people from homes beside it." : "";
  return `Earns $${strength} a turn for each person, twice for those beside it.${harm}`;
}

export function classicTools(city: City): Tool[] {
  const { settings } = city.rules;
  const builders = BUILDINGS.map(
    (building): Tool => ({
      id: building,
      name: settings.buildings[building].name,
      key: String(buildingCode(building)),
      about: aboutBuilding(settings, building),
      gesture: "brush",
      price: settings.buildings[building].cost,
      piece: classicPiece(settings, building),
    }),
  );
  return [INSPECT, ...builders, removalTool("Demolish", "brush", "Free, but refunds nothing.")];
}

export function interpretClassic(city: City, tool: Tool, drag: Drag): ClassicAction[] {
  const building = BUILDINGS.find((id) => id === tool.id);
  if (!building && !tool.removes) return [];
  const open = cellsToChange(
    drag,
    (at) => (buildingIn(city, cellAt(city, at)) === undefined) === (building !== undefined),
  );
  return open.map(({ x, y }) => (building ? { type: "build", building, x, y } : { type: "demolish", x, y }));
}

export function describeClassic(city: City, actions: readonly ClassicAction[]): string {
  const last = actions.at(-1);
  if (!last || last.type === "turn") {
    const { population } = statusOf(city);
    return `Turn ${grouped(city.turn)}: ${counted(population, "person", "people")}, ${dollars(city.budget)}.`;
  }
  const where = actions.length > 1 ? `on ${actions.length} cells` : `at ${last.x},${last.y}`;
  return last.type === "build"
    ? `Built ${city.rules.settings.buildings[last.building].name} ${where}.`
    : `Demolished ${where}.`;
}

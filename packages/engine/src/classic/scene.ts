import type { Point } from "../core/grid.ts";
import { type Overlay, type Piece, type Scene, type Shade, type Tone, withShade } from "../core/view.ts";
import { growthRateOf, homeGrowth } from "./figures.ts";
import { type Building, CATEGORY, type Category, type ClassicSettings } from "./settings.ts";
import { buildingIn, type City, cellAt } from "./state.ts";
import { neighborTable, surveyOf } from "./survey.ts";

const TONES: Readonly<Record<Building, Tone>> = {
  clinic: "health",
  hospital: "health",
  silverMine: "stone",
  goldMine: "gold",
  house: "home",
  apartment: "home",
};

const CATEGORIES: Readonly<Record<Category, Shade>> = {
  residential: { label: "Homes", tone: "home", mark: "h" },
  health: { label: "Health", tone: "health", mark: "+" },
  revenue: { label: "Mines", tone: "gold", mark: "$" },
};
const HELPED: Shade = { label: "Helped by it", tone: "good", mark: "+" };
const HARMED: Shade = { label: "Harmed by it", tone: "bad", mark: "-" };
const UNAFFECTED: Shade = { label: "Unaffected", tone: "plain", mark: "=" };
const GROWING: Shade = { label: "Growing", tone: "good", mark: "+" };
const STEADY: Shade = { label: "Steady", tone: "plain", mark: "=" };
const SHRINKING: Shade = { label: "Shrinking", tone: "bad", mark: "-" };

export const CLASSIC_OVERLAYS: Overlay[] = [
  { id: "category", name: "Category", legend: Object.values(CATEGORIES) },
  { id: "neighbors", name: "Effect on neighbors", legend: [HELPED, HARMED, UNAFFECTED] },
  { id: "growth", name: "Growth", legend: [GROWING, STEADY, SHRINKING] },
];

export function classicPiece(settings: ClassicSettings, building: Building): Piece {
  const { name, letter } = settings.buildings[building];
  return { kind: building, name, glyph: letter, tone: TONES[building] };
}

function effectOn(neighbor: Building, of: Building): Shade {
  const target = CATEGORY[neighbor];
  const source = CATEGORY[of];
  if (target === "health") return source === "health" ? HARMED : UNAFFECTED;
  if (target === "revenue") return source === "residential" ? HELPED : UNAFFECTED;
  if (of === "goldMine") return HARMED;
  return source === "revenue" ? UNAFFECTED : HELPED;
}

export function classicScene(city: City, overlay?: string, focus?: Point): Scene {
  const { strength, appeal } = surveyOf(city);
  const rate = growthRateOf(city);
  const focusCell = focus ? cellAt(city, focus) : -1;
  const source = buildingIn(city, focusCell);

  const shadeOf = (cell: number, building: Building): Shade | undefined => {
    if (overlay === "category") return CATEGORIES[CATEGORY[building]];
    if (overlay === "neighbors") {
      return source && neighborTable(city)[focusCell]?.includes(cell)
        ? effectOn(building, source)
        : undefined;
    }
    if (overlay !== "growth" || CATEGORY[building] !== "residential") return undefined;
    const growth = homeGrowth(city, cell, rate);
    if (growth > 0) return GROWING;
    return growth < 0 && city.people[cell] !== 0 ? SHRINKING : STEADY;
  };

  return {
    tile(x, y) {
      const cell = cellAt(city, { x, y });
      const building = buildingIn(city, cell);
      if (!building) return { ground: "land" };
      const piece = classicPiece(city.rules.settings, building);
      if (CATEGORY[building] === "residential") {
        piece.fill = Math.min(1, (city.people[cell] as number) / (strength[cell] as number));
        if (piece.fill === 0 && (appeal[cell] as number) <= 0) piece.trouble = "nobody will move in";
      }
      return withShade({ ground: "land", piece }, shadeOf(cell, building));
    },
  };
}

import type { Starter } from "../core/game.ts";
import { regionRules } from "./rules.ts";
import { layoutOfRows } from "./schemas.ts";
import type { RegionSettings } from "./settings.ts";
import { type Region, startRegion } from "./state.ts";

function laidOut(rows: () => string[]): (settings: RegionSettings) => Region {
  return (settings) => startRegion(layoutOfRows(rows()), regionRules(settings));
}

const CROSSROADS = [
  "......-.......",
  ".RRRRR-RRRR...",
  ".RRRRR-RRRR...",
  ".RRRRR-RRRR...",
  ".RRRRT#TCCC...",
  "-----###------",
  ".CCCCT#TIIII..",
  ".RRRRR-TIIII..",
  ".RRRRR-TIIII..",
  ".RRRRR-TTTTTP.",
  ".RRRRR-.......",
  "......-.......",
];

const COMPANY_TOWN = [
  "............",
  ".RRR-IIIIII.",
  ".RRR-IIIIII.",
  ".RRT#TIIIII.",
  "----#-------",
  "....#TCC.II.",
  "....-TCC.II.",
  "....-TTTTTP.",
  "....-.......",
];

/** Blocks between avenues: shops in the middle, industry to the south-east, homes around. */
function metropolis(): string[] {
  const range = Array.from({ length: 49 }, (_, i) => i);
  const cell = (x: number, y: number): string => {
    if (x % 6 === 0 || y % 6 === 0) return x === 24 || y === 24 || (x % 12 === 0 && y % 12 === 0) ? "#" : "-";
    const column = Math.floor(x / 6);
    const row = Math.floor(y / 6);
    if (x === 43 && y === 43) return "P";
    if (Math.abs(column - 3.5) + Math.abs(row - 3.5) <= 2) return "C";
    return column + row >= 11 ? "I" : "R";
  };
  return range.map((y) => range.map((x) => cell(x, y)).join(""));
}

export const REGION_STARTERS: readonly Starter<RegionSettings, Region>[] = [
  {
    id: "crossroads",
    name: "Crossroads",
    about: "A balanced little town. Run it, then give it room to grow.",
    make: laidOut(() => CROSSROADS),
  },
  {
    id: "company-town",
    name: "Company town",
    about: "Too much industry and too few homes. Find it some workers.",
    make: laidOut(() => COMPANY_TOWN),
  },
  {
    id: "metropolis",
    name: "Metropolis",
    about: "Sixty-four blocks that wake from their crossings.",
    make: laidOut(metropolis),
  },
];

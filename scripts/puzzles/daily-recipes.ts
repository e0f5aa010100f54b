// The dailies take the games in turn, and grow from Monday to Sunday.
import { PUZZLE_GAMES, type PuzzleGameId } from "../../packages/engine/src/puzzles/registry.ts";
import type { Recipe } from "./draw.ts";

type Size = Pick<Recipe, "side" | "rocks" | "standing" | "hands">;

const homes = (count: number, ...others: string[]): string[] =>
  others.map((other) => "R".repeat(count) + other);
const roads = (count: number): string[] => ["+".repeat(count)];

/** Small, middling and large. */
const SIZES: Readonly<Record<PuzzleGameId, readonly [Size, Size, Size]>> = {
  classic: [
    {
      side: 4,
      rocks: 3,
      standing: ["SHE", "SGH", "SCA", "SSE", "GCE"],
      hands: ["CEES", "CCEA", "CEEG", "HEAS", "CEEE"],
    },
    {
      side: 5,
      rocks: 6,
      standing: ["SHEGA", "SSCEA", "GHEES", "SCEGE", "HSSAG"],
      hands: ["CEEES", "CCEEG", "CEEAS", "CEEHS", "CCEAG"],
    },
    {
      side: 5,
      rocks: 6,
      standing: ["SHEGAS", "SSCEAG", "GHEESC", "SCEGEA", "HSSAGE"],
      hands: ["CEEEGS", "CCEEHS", "CCEEEG", "CEEEAS", "CCEEAG"],
    },
  ],
  region: [
    { side: 5, rocks: 4, standing: homes(9, "T", "TI", "TC"), hands: ["CIR", "IRR", "IIR"] },
    { side: 6, rocks: 6, standing: homes(13, "TT", "TTI", "TTC"), hands: ["CIIR", "CIRR", "IIRR", "CCIR"] },
    {
      side: 6,
      rocks: 6,
      standing: homes(14, "TT", "TTI", "TTC"),
      hands: ["CIIRR", "CCIIR", "CIRRR", "IIIRR"],
    },
  ],
  harbor: [
    { side: 5, rocks: 4, standing: ["PF2345", "PF3345", "PF2245"], hands: roads(4) },
    { side: 6, rocks: 7, standing: ["PF223455", "PFF23445", "PFF233455"], hands: [...roads(5), ...roads(6)] },
    { side: 7, rocks: 12, standing: ["PFF2234455", "PFF2334455", "PPFF2344555"], hands: roads(7) },
  ],
};

const WEEK: readonly (Pick<Recipe, "level" | "mostSolutions"> & { size: 0 | 1 | 2 })[] = [
  { size: 0, level: "easy", mostSolutions: 8 },
  { size: 0, mostSolutions: 4 },
  { size: 1, level: "easy", mostSolutions: 8 },
  { size: 1, mostSolutions: 6 },
  { size: 1, level: "hard", mostSolutions: 4 },
  { size: 2, mostSolutions: 4 },
  { size: 2, level: "hard", mostSolutions: 4 },
];

/** Day 0 is a Monday. */
export function dailyRecipe(day: number): Recipe {
  const game = PUZZLE_GAMES[day % PUZZLE_GAMES.length] as PuzzleGameId;
  const { size, ...level } = WEEK[day % WEEK.length] as (typeof WEEK)[number];
  return { game, ...SIZES[game][size], ...level };
}

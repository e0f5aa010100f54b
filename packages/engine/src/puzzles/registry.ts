import { classicPuzzle } from "../classic/puzzle.ts";
import type { GameId } from "../core/game-id.ts";
import type { PuzzleRules } from "../core/puzzle-rules.ts";
import { harborPuzzle } from "../harbor/puzzle.ts";
import { regionPuzzle } from "../region/puzzle.ts";

/** The games that can be set as puzzles. Codes and the dailies' rotation hold this order, so a new one goes last. */
export const PUZZLE_GAMES = ["classic", "region", "harbor"] as const satisfies readonly GameId[];

export type PuzzleGameId = (typeof PUZZLE_GAMES)[number];

export const PUZZLE_RULES: Readonly<Record<PuzzleGameId, PuzzleRules>> = {
  classic: classicPuzzle,
  region: regionPuzzle,
  harbor: harborPuzzle,
};

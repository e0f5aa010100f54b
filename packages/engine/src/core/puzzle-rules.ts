// What a game gives so that it can be set as a puzzle. Its own rules do the scoring.
import type { Point } from "./grid.ts";
import type { Line, Piece, Scene } from "./view.ts";

export const FREE = ".";
export const ROCK = "X";

/** One moment of a finished board being played out. */
export interface Frame {
  scene: Scene;
  score: number;
  caption: string;
}

/** What came of playing a board to its end. */
export interface Outcome {
  score: number;
  /** From the start to the end. */
  frames: Frame[];
  /** The same parts for every board of a game. They add up to the score. */
  parts: { label: string; value: number }[];
  /** What the piece on a cell adds to the score, if it is of a kind that scores. These add up to the score too. */
  pointsAt(at: Point): number | undefined;
  /** Why, for a cell that has a piece. */
  explain(at: Point): Line[];
}

/** Scores a board with the hand's first pieces on these cells, which are numbered in reading order. */
export type Scorer = (cells: readonly number[]) => number;

export interface PuzzleRules {
  /** Each piece, by its letter on a board. A code holds their order, so it never changes. */
  pieces: ReadonlyMap<string, { piece: Piece; about: string }>;
  largestSide: number;
  /** Of a new board in the editor. */
  usualSide: number;
  /** What the score is, in a sentence. */
  aim: string;
  /** The rules that bear on it, a sentence each. */
  reminders: readonly string[];
  play(rows: readonly string[]): Outcome;
  /** The same score as `play` gives, without the rest, for trying millions of layouts. */
  scorer(rows: readonly string[], hand: string): Scorer;
  /** About how many microseconds the scorer takes for a layout on a slow machine. It reads no clock, so all machines agree. */
  effort(rows: readonly string[], hand: string): number;
}

/** Each letter of a board that is a piece. */
export function piecesOn(rows: readonly string[]): (Point & { letter: string })[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letter === FREE || letter === ROCK ? [] : { x, y, letter })),
  );
}

/** How many of these letters a board and its hand have between them. */
export function countLetters(rows: readonly string[], hand: string, letters: string): number {
  return [...rows.join(""), ...hand].filter((letter) => letters.includes(letter)).length;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

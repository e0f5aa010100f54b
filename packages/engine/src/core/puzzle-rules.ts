// What a game provides so that it can be played as a puzzle. The game's own rules do the scoring.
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

/** The result of playing a board to its end. */
export interface PuzzleOutcome {
  score: number;
  /** From the start to the end. */
  frames: Frame[];
  /** A breakdown of the score. Every board of a game has the same labels. */
  parts: { label: string; value: number }[];
  /** What the piece on a cell adds to the score, if it is of a kind that scores. These add up to the score too. */
  pointsAt(at: Point): number | undefined;
  /** Explains what the piece on this cell does. */
  explain(at: Point): Line[];
}

/** Scores a board with the hand's first pieces on these cells, which are numbered in reading order. */
export type Scorer = (cells: readonly number[]) => number;

export interface PuzzleRules {
  /** Each piece, by its letter on a board. Puzzle codes depend on the order, so never change it. */
  pieces: ReadonlyMap<string, { piece: Piece; about: string }>;
  largestSide: number;
  /** The side of a new board in the editor. */
  usualSide: number;
  /** What the score is, in a sentence. */
  aim: string;
  /** The rules that a player needs to know, one sentence each. */
  reminders: readonly string[];
  play(rows: readonly string[]): PuzzleOutcome;
  /** Returns a fast function that gives only the score of `play`. The solver calls it millions of times. */
  scorer(rows: readonly string[], hand: string): Scorer;
  /** Estimates the scorer's microseconds per layout on a slow machine. It uses no clock, so all machines agree. */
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

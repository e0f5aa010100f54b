// A game that is played in rounds: take a card and a pack, place the pack's pieces, and build to reach a target.
// Front ends draw these types on a screen of their own, and know nothing of the rules behind them.
import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import type { Point } from "./grid.ts";
import type { Line, Piece, Tone } from "./view.ts";

/** Changes a rule for the rest of the game. */
export interface Card {
  /** Also names its picture. */
  id: string;
  name: string;
  /** What it does, in one short sentence. */
  text: string;
  /** What it multiplies a zone by. A card that changes how zones grow has none. */
  factor?: number;
  /** That of the zones that it is about. */
  tone: Tone;
}

export interface CardView extends Card {
  /** The zones that it multiplies, and the free cells where it would multiply one. */
  cells: Point[];
}

export interface CardOffer extends CardView {
  isPicked: boolean;
  /** Whether to mark its cells while it is on offer. They say nothing if they are nearly all the land. */
  isMarked: boolean;
  /** What it adds to the city as that now stands. */
  gain: number;
}

export interface PackOffer {
  id: string;
  pieces: Piece[];
  /** As in "2 homes, 1 industry, 1 shop". */
  text: string;
  isPicked: boolean;
}

/** One kind of piece in the pack that was picked. */
export interface HandPiece {
  /** The id of the tool that places it. */
  id: string;
  piece: Piece;
  /** What it is worth, as in "3 points a worker". */
  worth: string;
  /** What it needs and gives, in a few words. */
  about: string;
  left: number;
  total: number;
}

/** Why a zone grows no further. */
export type StopCause = "full" | "no power" | "few neighbors" | "no workers" | "no goods";

export interface ZoneView {
  /** Its `fill` is as it will be once built. */
  piece: Piece;
  /** How many people it will have once the round is built, how many it has now, and how many it can hold. */
  people: number;
  peopleNow: number;
  mostPeople: number;
  /** It was placed in this round, so it can still be lifted. */
  isNew: boolean;
  /** What it will score. */
  points: number;
  /** The ids of the cards that multiply it. */
  cards: string[];
  /** `mark` is one ASCII character, `label` a few words, and `text` the reason with its numbers. */
  stop: { cause: StopCause; mark: string; label: string; text: string };
}

export interface CellView extends Point {
  /** As in "D4": a letter for the column, and the row counted from 1. */
  name: string;
  ground: "land" | "water" | "rock" | "tree" | "line";
  zone?: ZoneView;
  /** A piece can be put here. */
  isFree: boolean;
  /** A free cell with zones on all four sides. */
  isSquare: boolean;
  pollution: number;
  /** On a free cell: what the piece in hand would add to the score here, and whether anyone would move in. */
  ghost?: { gain: number; isBest: boolean; staysEmpty: boolean };
  /** On a free cell: the ids of the held or offered cards that would multiply the piece in hand, or with none any piece. */
  favoredBy: string[];
  /** All of the above in words, for a screen reader. */
  label: string;
}

/** How a game ended. Games rank by the rounds passed, and then by the last score. */
export interface Outcome {
  roundsPassed: number;
  score: number;
  isWon: boolean;
}

export interface Ending {
  outcome: Outcome;
  title: string;
  /** A few sentences. After a loss they say how far off it was, what came closest, and what held the city back. */
  lines: string[];
  /** The cells that those sentences name. */
  marks: Point[];
}

export interface Supply {
  id: string;
  label: string;
  value: number;
  about: string;
  /** How many zones have stopped for lack of it. */
  waiting: number;
}

export interface RoundView {
  /** What the game calls a card, in lower case. */
  cardName: string;
  width: number;
  height: number;
  /** In reading order. */
  cells: CellView[];
  /** From 1. Once the game is over, it is the last that was built. */
  round: number;
  /** Every round's target, and the score of each round that has been built. */
  targets: readonly number[];
  scores: number[];
  /** The rounds that offer cards, from 1. */
  cardRounds: readonly number[];
  target: number;
  /** What the city would score if it were built now. */
  score: number;
  /** As in "9 short", "12 over" or "On target". */
  gapText: string;
  /** What is to be done next. Earlier stages can still be changed until the round is built. */
  stage: "card" | "pack" | "place" | "build" | "over";
  /** One short sentence that says so. */
  prompt: string;
  /** What holds the city back most, if anything does. */
  advice?: string;
  /** From earlier rounds. */
  held: CardView[];
  cards: CardOffer[];
  packs: PackOffer[];
  hand: HandPiece[];
  supplies: Supply[];
  ending?: Ending;
}

/** One pass of the count: first what the zones are worth alone, and then what each card adds. */
export interface Pass {
  card?: Card;
  label: string;
  /** Each zone that it raises, with that zone's points afterwards. */
  gains: { at: Point; added: number; points: number }[];
  added: number;
  /** The score after this pass. */
  total: number;
}

/** What building the round would do, step by step. */
export interface BuildReport {
  /** Each cell's people, in reading order: before the first step of growth, and after each. */
  frames: number[][];
  passes: Pass[];
}

/** The part of a `Game` that one in rounds has. Its `nextTurn` is Build, which cannot be undone. */
export interface Rounds<State, Action> {
  pickCard(id: string): Action;
  pickPack(id: string): Action;
  place(tool: string, at: Point): Action;
  lift(at: Point): Action;
  /** `tool` is the piece in hand, which the ghosts are worked out for. */
  view(state: State, tool?: string): RoundView;
  /** Like the game's `inspect`, but a free cell also says what the piece in hand would do there. */
  inspect(state: State, at: Point, tool?: string): Line[];
  buildReport(state: State): BuildReport;
  /** Undefined until the game is over. */
  outcome(state: State): Outcome | undefined;
  /** The fewest actions that lead from the start to this state. */
  moves(state: State): Action[];
  /** The seed of a day's game, for a date such as "2031-03-04". */
  seedOn(date: string): number;
  /** Every card of the standard game. */
  cards: readonly Card[];
}

/** Positive if `a` ranks above `b`. */
export function compareOutcomes(a: Outcome, b: Outcome): number {
  return a.roundsPassed - b.roundsPassed || a.score - b.score;
}

/** As in "Won with 712 points" or "5 rounds, 211 points". */
export function outcomeText({ roundsPassed, score, isWon }: Outcome): string {
  return isWon
    ? `Won with ${grouped(score)} points`
    : `${counted(roundsPassed, "round")}, ${counted(score, "point")}`;
}

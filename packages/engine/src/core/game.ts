import type { Result } from "@simplecity/common/result";
import type { ZodMiniType } from "zod/mini";
import type { Point, Rect, Size } from "./grid.ts";
import type { Refusal } from "./refusal.ts";
import type { Rounds } from "./rounds.ts";
import type { Drag, Goal, Hint, Line, Overlay, Scene, Section, Stat, Tool } from "./view.ts";

/** One number that a new game asks for. */
export interface Choice {
  id: string;
  label: string;
  least: number;
  most: number;
  step: number;
  initial: number;
  /** Any value is as good as another, so a front end may pick one by chance. */
  isSeed?: boolean;
}

/** An answer to each choice, by its id. */
export type Setup = Readonly<Record<string, number>>;

export interface Starter<Settings, State> {
  id: string;
  name: string;
  about: string;
  make(settings: Settings): State;
}

interface Purse<State> {
  funds(state: State): number;
  /** Lets a preview try out a move that cannot be paid for yet. */
  lend(state: State, amount: number): void;
  format(amount: number): string;
}

/** Something read from a file, with what its author should know about how it was read. */
export interface Read<T> {
  content: T;
  warnings: string[];
}

export interface TextFile {
  name: string;
  text: string;
}

/** Reads a file that another file names, by a path as that file gives it. */
export type ReadNamed = (path: string) => Result<Uint8Array>;

export interface CourseFiles<Settings, State> {
  recognises(text: string, settings: Settings): boolean;
  read(file: TextFile, settings: Settings, readNamed: ReadNamed): Result<Read<State>>;
  /** The city's own file first, then any that the course's program needs beside it. */
  write(state: State, baseName: string): TextFile[];
  /** What this city has that those files cannot hold, as a noun phrase. */
  leavesOut?(state: State): string | undefined;
}

/** What a double-click does on a cell. */
export interface Shortcut<Action> {
  label: string;
  actions: Action[];
}

/** A refusal with this code would go away with more funds. */
export const TOO_DEAR = "too-dear";

/** All that history, saves, previews and front ends know of a game. */
export interface Game<Settings = unknown, State = unknown, Action = unknown> {
  id: string;
  title: string;
  summary: string;
  /** What it calls a turn. */
  turnName: string;
  /**
   * Set if new games go on a leaderboard: one for all of them, or one for each seed. A game with `rounds` is ranked by
   * its outcome, and any other by the turn on which it was won.
   */
  ranking?: "together" | "by seed";
  /** Why a game that began with this setup is not ranked, if it is not. It reads after "because". */
  whyUnranked?(setup: Setup): string | undefined;
  /** Set if it is played in rounds of offers. Front ends then play it on their screen for those. */
  rounds?: Rounds<State, Action>;

  standard: Settings;
  settingsSchema: ZodMiniType<Settings>;
  settingsOf(state: State): Settings;

  choices(settings: Settings): Choice[];
  starters: readonly Starter<Settings, State>[];
  /** The random generator is part of the state, so replays are exact. */
  start(setup: Setup, settings: Settings): State;
  /** Works in place, and refuses before it writes. */
  apply(state: State, action: Action): Refusal | undefined;
  copy(state: State): State;
  nextTurn: Action;
  /** About how many cells the action just applied had to visit. The same on every replay. */
  effort(state: State, action: Action): number;
  /** The least that `effort` can be in any game from this start, so that a hopeless history is refused unplayed. */
  leastEffort?(start: State, action: Action): number;

  size(state: State): Size;
  turn(state: State): number;
  purse?: Purse<State>;

  /** The first is the one in hand when a game opens. */
  tools(state: State): Tool[];
  /** What a click or drag means. */
  interpret(state: State, tool: Tool, drag: Drag): Action[];
  /** The id of the tool to hold after these actions, or after an undo, which has none. By default it stays the same. */
  toolAfter?(state: State, held: Tool, actions: readonly Action[]): string;
  shortcut?(state: State, at: Point): Shortcut<Action> | undefined;
  /** The cells that an action is aimed at. */
  targets(action: Action): Rect[];
  /** A harm that these actions would do and that no stat shows, as a sentence. */
  warning?(state: State, actions: readonly Action[]): string | undefined;
  /** What the actions just applied did, as a sentence. */
  describe(state: State, actions: readonly Action[]): string;

  overlays(state: State): Overlay[];
  scene(state: State, overlay?: string, focus?: Point): Scene;
  /** Always the same stats, in the same order. */
  stats(state: State): Stat[];
  goal(state: State): Goal;
  /** A cell's formula with its numbers filled in, or an area's totals. */
  inspect(state: State, area: Rect): Line[];
  hint(state: State): Hint | undefined;
  instructions(settings: Settings): Section[];

  actionSchema: ZodMiniType<Action>;
  /** The state as JSON, without what can be derived. Equal states give equal text. */
  encode(state: State): unknown;
  /** Whether a replay led to the saved state. Needed only if older saves lack part of what `encode` gives. */
  sameState?(a: State, b: State): boolean;
  /** `under` names where the JSON lies in its file. The error has no subject: the caller supplies one. */
  decode(json: unknown, settings: Settings, under: readonly string[]): Result<State>;
  courseFiles?: CourseFiles<Settings, State>;
}

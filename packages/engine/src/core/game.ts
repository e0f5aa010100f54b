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
  /** Set if this is a random seed, so a front end may pick a value at random. */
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

/** What was read from a file, with warnings for the user about how it was read. */
export interface WithWarnings<T> {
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
  read(file: TextFile, settings: Settings, readNamed: ReadNamed): Result<WithWarnings<State>>;
  /** The city's own file first, then any that the course's program needs beside it. */
  write(state: State, baseName: string): TextFile[];
  /** Names what these files cannot store of this city, as a noun phrase. Undefined if they store everything. */
  leavesOut?(state: State): string | undefined;
}

/** What a double-click does on a cell. */
export interface Shortcut<Action> {
  label: string;
  actions: Action[];
}

/** The code of a refusal that is only for lack of funds. */
export const TOO_DEAR = "too-dear";

/** All that history, saves, previews and front ends know of a game. */
export interface Game<Settings = unknown, State = unknown, Action = unknown> {
  id: string;
  title: string;
  summary: string;
  /** The game's word for a turn, such as "Step". */
  turnName: string;
  /**
   * Set if new games go on a leaderboard: one for all of them, or one for each seed. A game with `rounds` is ranked by
   * its outcome, and any other by the turn on which it was won.
   */
  ranking?: "together" | "by seed";
  /** Says why a game with this setup is not ranked, as a clause to follow "because". Undefined if it is ranked. */
  whyUnranked?(setup: Setup): string | undefined;
  /** Set if the game is played in rounds. Front ends then use `RoundController` in place of `Controller`. */
  rounds?: Rounds<State, Action>;

  standard: Settings;
  settingsSchema: ZodMiniType<Settings>;
  settingsOf(state: State): Settings;

  choices(settings: Settings): Choice[];
  starters: readonly Starter<Settings, State>[];
  /** The random generator is part of the state, so replays are exact. */
  start(setup: Setup, settings: Settings): State;
  /** Changes the state in place. If it returns a refusal, the state is unchanged. */
  apply(state: State, action: Action): Refusal | undefined;
  copy(state: State): State;
  nextTurn: Action;
  /** Estimates how many cells the action that was just applied had to visit. It must be the same on every replay. */
  effort(state: State, action: Action): number;
  /**
   * A lower bound on `effort` in any game from this start, so that a save that is too costly is refused without a
   * replay.
   */
  leastEffort?(start: State, action: Action): number;

  size(state: State): Size;
  turn(state: State): number;
  purse?: Purse<State>;

  /** The player's tools. The first is selected when a game opens. */
  tools(state: State): Tool[];
  /** Turns a click or a drag with a tool into actions. */
  interpret(state: State, tool: Tool, drag: Drag): Action[];
  /** The id of the tool to select after these actions. After an undo, `actions` is empty. By default the tool stays. */
  toolAfter?(state: State, held: Tool, actions: readonly Action[]): string;
  shortcut?(state: State, at: Point): Shortcut<Action> | undefined;
  /** The cells that an action is aimed at. */
  targets(action: Action): Rect[];
  /** A sentence about any harm from these actions that the stats would not show. */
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
  /**
   * Reads what `encode` wrote. `under` is the JSON's path in its file, for errors. The caller adds the file's name
   * to those.
   */
  decode(json: unknown, settings: Settings, under: readonly string[]): Result<State>;
  courseFiles?: CourseFiles<Settings, State>;
}

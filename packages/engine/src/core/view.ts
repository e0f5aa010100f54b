// The types in which a game describes itself to a front end, so that the front end needs to know no rule.
import type { Point } from "./grid.ts";

/** A color's meaning. Each front end has one color for each, so a thing looks alike in both. */
export type Tone =
  | "home"
  | "work"
  | "shop"
  | "health"
  | "stone"
  | "gold"
  | "road"
  | "water"
  | "nature"
  | "leisure"
  | "good"
  | "warning"
  | "bad"
  | "plain";

/** Something that stands on a cell. */
export interface Piece {
  /** Names its picture. A front end with no such picture draws `glyph` in `tone`. */
  kind: string;
  name: string;
  /** One or two ASCII characters. */
  glyph: string;
  tone: Tone;
  /** How full, grown or finished it is, from 0 to 1. */
  fill?: number;
  /** The sides that its road opens on: 1 north, 2 east, 4 south, 8 west. */
  sides?: number;
  /** Whether roads lead to it. */
  takesRoad?: boolean;
  /** The sides that its wires run to, in the same bits. */
  wires?: number;
  /** What keeps it from working, in a few words. */
  trouble?: string;
}

export interface Tile {
  /** Puzzles use `beach` in place of `shore`, because pieces stand all along it. */
  ground: "land" | "shore" | "beach" | "seam";
  /** A seam's richness. */
  richness?: number;
  piece?: Piece;
  /** The entry of the overlay's legend that applies here. */
  shade?: Shade;
  /** In a puzzle: the player put this piece here, and can lift it. */
  isMovable?: boolean;
  /** In a puzzle: what this piece adds to the score. */
  points?: number;
}

/** A map to draw. Tiles are worked out on demand, so a scene is valid only until the state next changes. */
export interface Scene {
  tile(x: number, y: number): Tile;
  /** The routes along which goods are moving, each from its source to its destination. */
  traffic?: readonly (readonly Point[])[];
}

/** An entry in an overlay's legend. */
export interface Shade {
  label: string;
  tone: Tone;
  /** One ASCII character, so that color is not the only signal. */
  mark: string;
}

export interface Overlay {
  id: string;
  name: string;
  legend: readonly Shade[];
}

export interface Stat {
  id: string;
  label: string;
  value: number;
  unit?: "$" | "%";
  about: string;
  better?: "higher" | "lower";
  bad?: boolean;
  /** When a preview should compare it: straight after the move, or after the turn that follows. */
  preview?: "now" | "next turn";
}

export interface Goal {
  label: string;
  value: number;
  target: number;
  /** The stat that a chart of this game starts on. */
  stat: string;
  /** The best prize still to be had and when it lapses, as in "Gold by turn 45". */
  deadline?: string;
  won?: { turn: number; title: string; detail: string };
}

export interface Line {
  text: string;
  style?: "title" | "formula" | "good" | "bad";
}

/** What to do next. Dragging `tool` through `cells` does what the text says; with no tool, play turns. */
export interface Hint {
  text: string;
  tool?: string;
  cells?: Point[];
  /** No move from here leads anywhere, so front ends offer undo. */
  deadEnd?: boolean;
}

export interface Section {
  title: string;
  paragraphs: string[];
}

/**
 * How a tool is used. `brush` acts on each cell that it passes; `area` on a rectangle; `line` along a
 * row and a column; `path` wherever the pointer goes; `carry` from one cell to another; `look` never.
 */
export type Gesture = "look" | "brush" | "area" | "line" | "path" | "carry";

export interface Tool {
  id: string;
  name: string;
  key: string;
  about: string;
  gesture: Gesture;
  /** The least that using it can cost. */
  price?: number;
  /** What it places. */
  piece?: Piece;
  removes?: boolean;
  /** In a puzzle: how many of its piece are still in the hand. */
  left?: number;
}

/** A click or a drag. `cells` holds a path, a line or a brush's stroke, and otherwise the two ends. */
export interface Drag {
  from: Point;
  to: Point;
  cells: readonly Point[];
}

/** Returns the cells of a stroke that can be changed. If none can, it returns the last, so that its refusal says why. */
export function cellsToChange({ cells, to }: Drag, canChange: (at: Point) => boolean): readonly Point[] {
  const open = cells.filter(canChange);
  return open.length > 0 ? open : [to];
}

export const INSPECT: Tool = {
  id: "inspect",
  name: "Inspect",
  key: "i",
  about: "Look at a cell without changing it.",
  gesture: "look",
};

export function removalTool(name: string, gesture: Gesture, about: string): Tool {
  return { id: "remove", name, key: "x", about, gesture, removes: true };
}

/** A tile with the overlay's shade, if one applies. */
export function withShade(tile: Tile, shade: Shade | undefined): Tile {
  return shade ? { ...tile, shade } : tile;
}

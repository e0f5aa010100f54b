// The commands of the course's menus, from which probes are put together.

import { encodeText } from "@simplecity/common/encoding";
import { makeCityFile } from "@simplecity/engine/classic/course-file";
import { classicRules } from "@simplecity/engine/classic/rules";
import { type Building, buildingCode, type ClassicSettings } from "@simplecity/engine/classic/settings";
import { type City, startCity } from "@simplecity/engine/classic/state";
import { EDGES, type Point } from "@simplecity/engine/core/grid";
import type { Folder } from "@simplecity/engine/dialogues";
import type { Rng } from "../../core/rng.ts";

export type CommandKind =
  "new" | "load" | "build" | "demolish" | "turn" | "save" | "short" | "long" | "status" | "map";

export interface ProbeCommand {
  kind: CommandKind;
  /** What to type, a line for each prompt. In a finished run, these are the lines that were really typed. */
  lines: string[];
  size?: number;
  at?: Point;
  building?: Building;
  file?: string;
  /** Whether every program asks exactly these questions, so that the answers can be typed without waiting. */
  isPlain?: boolean;
  /** Whether some of its lines are ones that the program must refuse. */
  hasBadAnswers?: boolean;
  /** Set in a finished run if the main menu came back before all the lines were typed. */
  isCutShort?: boolean;
  /** How many choices the main menu refuses first. Each brings the menu up again. */
  badChoices?: number;
}

export interface ClassicProbe {
  name: string;
  commands: ProbeCommand[];
  files: Folder;
}

const plain = (kind: CommandKind, ...lines: string[]): ProbeCommand => ({ kind, lines, isPlain: true });
export const SHOW_STATUS: ProbeCommand = plain("status", "5");
export const SHOW_MAP: ProbeCommand = plain("map", "6");
export const NEXT_TURN: ProbeCommand = plain("turn", "7");
export const QUIT = "9";

export function typedCell({ x, y }: Point): string {
  return `${x} ${y}`;
}

export function panels(cells: readonly Point[]): ProbeCommand[] {
  return cells.flatMap((at) => [
    { ...plain("short", "3", typedCell(at)), at },
    { ...plain("long", "4", typedCell(at)), at },
  ]);
}

export function cellsWithin(size: number): Point[] {
  return Array.from({ length: size * size }, (_, i) => ({ x: i % size, y: Math.floor(i / size) }));
}

/** The commands that print the status, the map and the panels of every cell with x and y below `size`. */
export function reportsWithin(size: number): ProbeCommand[] {
  return [SHOW_STATUS, SHOW_MAP, ...panels(cellsWithin(size))];
}

/** The commands that print the status, the map and the panels of one cell and its neighbors. */
export function reportsAround(at: Point, size: number): ProbeCommand[] {
  const near = [at, ...EDGES.map(({ x, y }) => ({ x: at.x + x, y: at.y + y }))];
  return [
    SHOW_STATUS,
    SHOW_MAP,
    ...panels(near.filter(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < size)),
  ];
}

export function buildCommand(
  building: Building,
  at: Point,
  bad?: { types: string[]; cells: string[] },
): ProbeCommand {
  const lines = [
    "1",
    ...(bad?.types ?? []),
    String(buildingCode(building)),
    ...(bad?.cells ?? []),
    typedCell(at),
  ];
  return { kind: "build", building, at, lines, hasBadAnswers: bad !== undefined };
}

export function demolishCommand(at: Point): ProbeCommand {
  return { ...plain("demolish", "2", typedCell(at)), at };
}

export function saveCommand(file: string): ProbeCommand {
  return { ...plain("save", "8", file), file };
}

export function newGameCommand(size: number, badSizes: number[] = []): ProbeCommand {
  return { kind: "new", size, lines: [1, ...badSizes, size].map(String), hasBadAnswers: badSizes.length > 0 };
}

/** A probe that begins by loading this city. */
export function loading(
  rng: Rng,
  name: string,
  city: City,
  commands: ProbeCommand[],
  otherFiles: Record<string, string> = {},
): ClassicProbe {
  const file = rng.fileName("txt");
  const texts = Object.entries({ ...otherFiles, [file]: makeCityFile(city) });
  return {
    name,
    files: new Map(texts.map(([path, text]) => [path, encodeText(text)])),
    commands: [{ kind: "load", file, lines: ["2", file] }, ...commands],
  };
}

export interface ClassicProbeSource {
  /** Inputs to add to the shared probes, for a rule that those do not show. Every rule judges them. */
  probes?(rng: Rng, settings: ClassicSettings): ClassicProbe[];
}

export function emptyCity(settings: ClassicSettings, size: number, budget: number): City {
  return { ...startCity({ size }, classicRules(settings)), budget: Math.max(0, budget) };
}

// Reads one line of a harbor transcript.

import type { Result } from "@simplecity/common/result";
import type { Point } from "../core/grid.ts";
import { MAX_SEED } from "../core/random.ts";
import { parseNumber, parsePoint, readCommand } from "../dialogue/command-lines.ts";
import type { HarborAction } from "./actions.ts";
import { PLACEABLE } from "./settings.ts";
import { makeSides, parseSides } from "./sides.ts";

const MOST_TURNS = 1000;

export type HarborCommand =
  | Exclude<HarborAction, { type: "turn" }>
  | { type: "new"; seed: number }
  | { type: "turn"; count: number }
  | ({ type: "info" } & Point)
  | { type: "status" | "map" | "quit" };

const FORMS = [
  "new SEED",
  "build KIND X Y",
  "road SIDES X Y",
  "rotate X Y",
  "move X Y X2 Y2",
  "trash X Y",
  "begin X Y",
  "turn [N]",
  "status",
  "map",
  "info X Y",
  "quit",
];

function commandOf(type: string, words: readonly string[]): HarborCommand | undefined {
  const at = parsePoint(type === "build" || type === "road" ? words.slice(1) : words);
  switch (type) {
    case "new": {
      const seed = parseNumber(words[0], 0, MAX_SEED);
      return seed === undefined ? undefined : { type, seed };
    }
    case "turn": {
      const count = parseNumber(words[0] ?? "1", 1, MOST_TURNS);
      return count === undefined ? undefined : { type, count };
    }
    case "build": {
      const kind = PLACEABLE.find((candidate) => candidate === words[0]);
      return kind && at && { type, kind, ...at };
    }
    case "road": {
      const sides = parseSides(words[0] ?? "");
      return sides === undefined ? undefined : at && { type, sides: makeSides(sides), ...at };
    }
    case "move": {
      const to = parsePoint(words.slice(2));
      return at && to && { type, ...at, to };
    }
    case "rotate":
    case "trash":
    case "begin":
    case "info":
      return at && { type, ...at };
    default:
      return type === "status" || type === "map" || type === "quit" ? { type } : undefined;
  }
}

export function parseCommand(words: readonly string[]): Result<HarborCommand> {
  return readCommand(words, FORMS, commandOf);
}

// Reads one line of a Charter transcript.
import type { Result } from "@simplecity/common/result";
import type { Point } from "../core/grid.ts";
import { MAX_SEED } from "../core/random.ts";
import { parseNumber, parsePoint, readCommand } from "../dialogue/command-lines.ts";
import type { CharterAction } from "./actions.ts";
import { LETTERS } from "./settings.ts";

export type CharterCommand =
  | CharterAction
  | { type: "new"; seed: number }
  | ({ type: "info" } & Point)
  | { type: "status" | "map" | "help" | "quit" };

export const FORMS = [
  "new SEED",
  "charter ID",
  "pack LETTERS",
  "place R|I|C X Y",
  "lift X Y",
  "build",
  "status",
  "map",
  "info X Y",
  "help",
  "quit",
];

function commandOf(type: string, words: readonly string[]): CharterCommand | undefined {
  const [first] = words;
  switch (type) {
    case "new": {
      const seed = parseNumber(first, 0, MAX_SEED);
      return seed === undefined ? undefined : { type, seed };
    }
    case "charter":
      return first ? { type, id: first } : undefined;
    case "pack":
      return first ? { type, letters: first.toUpperCase() } : undefined;
    case "place": {
      const zone = LETTERS.find((letter) => letter.toLowerCase() === first);
      const at = parsePoint(words.slice(1));
      return zone && at && { type, zone, ...at };
    }
    case "lift":
    case "info": {
      const at = parsePoint(words);
      return at && { type, ...at };
    }
    default:
      return { type } as CharterCommand;
  }
}

export function parseCommand(words: readonly string[]): Result<CharterCommand> {
  return readCommand(words, FORMS, commandOf);
}

// An entry point of its own: it brings in the whole engine, which a dialogue must start without.
import { fail, type Result } from "../core/result.ts";
import { type Opened, openFile } from "../saves/open.ts";
import { MAX_RULES_BYTES, parseRules, type Variant } from "../saves/rules-file.ts";
import { MAX_SAVE_BYTES } from "../saves/save-format.ts";
import { fileLabel } from "../text/wording.ts";
import { readFile } from "./disk.ts";

export function openPath(path: string, variant?: Variant): Result<Opened> {
  const bytes = readFile(path, MAX_SAVE_BYTES);
  if (!bytes.ok) return fail(`Could not open ${fileLabel(path)}: ${bytes.error}.`);
  return openFile(bytes.value, path, { variant, readNamed: (named) => readFile(named, MAX_SAVE_BYTES) });
}

/** `wanted` is the game that was asked for, if one was. */
export function readRules(path: string, wanted?: string): Result<Variant> {
  const bytes = readFile(path, MAX_RULES_BYTES);
  return bytes.ok
    ? parseRules(bytes.value, path, wanted)
    : fail(`Could not read ${fileLabel(path)}: ${bytes.error}.`);
}

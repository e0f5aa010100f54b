// This is a separate entry point because it imports every game and its schemas, which would slow a dialogue's start.

import { fileLabel } from "@simplecity/common/escaping";
import { readFile } from "@simplecity/common/node/files";
import { fail, type Result } from "@simplecity/common/result";
import { type Opened, openFile } from "../saves/open.ts";
import { MAX_SAVE_BYTES } from "../saves/save-format.ts";
import { MAX_VARIANT_BYTES, parseVariant, type Variant } from "../saves/variant.ts";

export function openPath(path: string, variant?: Variant): Result<Opened> {
  const bytes = readFile(path, MAX_SAVE_BYTES);
  if (!bytes.ok) return fail(`Could not open ${fileLabel(path)}: ${bytes.error}.`);
  return openFile(bytes.value, path, { variant, readNamed: (named) => readFile(named, MAX_SAVE_BYTES) });
}

/** `wanted` is the game that was asked for, if one was. */
export function readVariant(path: string, wanted?: string): Result<Variant> {
  const bytes = readFile(path, MAX_VARIANT_BYTES);
  return bytes.ok
    ? parseVariant(bytes.value, path, wanted)
    : fail(`Could not read ${fileLabel(path)}: ${bytes.error}.`);
}

// The seed that chooses a class's probes. It is private, so that a program cannot be written to know its probes.

import { randomInt } from "node:crypto";
import { join } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { parseJson } from "@simplecity/common/json";
import { BadInput } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import type { Result } from "@simplecity/common/result";
import { MOST_SEED, PUBLIC_SEED, seedSchema } from "@simplecity/grading/rubric-file";
import * as z from "zod/mini";
import type { Assignment } from "../assignment.ts";
import { mustRead, mustWrite } from "../files.ts";
import { warn } from "../messages.ts";
import { validateStored } from "./versioned.ts";

const FILE = "seed.json";
const SEED_HEADER = { format: "simplecity-seed", version: 1 };
/** Seeds that a person might try by hand are never drawn. */
const LEAST_DRAWN = 1_000_000;

export function drawSeed(): number {
  return randomInt(LEAST_DRAWN, MOST_SEED);
}

function readSeed(path: string): number {
  const usable = <Value>(result: Result<Value>): Value => {
    if (result.ok) return result.value;
    throw new BadInput(
      `${fileLabel(path)}, which keeps this class's seed, is damaged: ${result.error}. Put back a copy, or remove it to mark everyone again on new probes.`,
    );
  };
  const json = usable(parseJson(decodeText(mustRead(path, MEGABYTE))));
  return usable(validateStored(path, json, SEED_HEADER, z.object({ seed: seedSchema }))).seed;
}

/** The seed that a folder of results keeps. The first run there draws it. */
export function seedOfClass(out: string): number {
  const path = join(out, FILE);
  if (fs.existsSync(path)) return readSeed(path);
  const seed = drawSeed();
  // Without isolation, programs may run as another user, who must not read it.
  const mask = process.umask(0o027);
  try {
    mustWrite(path, `${JSON.stringify({ ...SEED_HEADER, seed }, null, 2)}\n`);
  } finally {
    process.umask(mask);
  }
  return seed;
}

/** The assignment with a private seed, unless its rubric file gives one. A suite has no probes to choose. */
export function withSeed(assignment: Assignment, privateSeed: () => number): Assignment {
  const { rubric, choices } = assignment;
  if (!rubric) return assignment;
  if (choices.seed === PUBLIC_SEED)
    warn(
      `The rubric file's seed is ${PUBLIC_SEED}, which gives the probes that students see in check. Remove "seed" from it, and a private one is drawn.`,
    );
  const seed = choices.seed ?? privateSeed();
  return { ...assignment, rubric: { ...rubric, seed }, choices: { ...choices, seed } };
}

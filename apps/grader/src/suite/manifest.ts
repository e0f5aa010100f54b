// suite.json, which says how a suite is run, and the rubric file, which says the same for a rubric.

import { join } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { parseJson, validate } from "@simplecity/common/json";
import { orRefuse } from "@simplecity/common/node/command";
import { readFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import { DIALOGUE_GAMES } from "@simplecity/engine/dialogues";
import { RUBRIC_KEYS, type RubricChoices } from "@simplecity/grading/rubric-file";
import { COMPARE_MODES } from "@simplecity/grading/suite/compare";
import * as z from "zod/mini";
import type { RunLimits } from "../run/program.ts";

const caseSchema = z.strictObject({
  points: z.optional(z.number().check(z.gte(0), z.lte(1e6))),
  hidden: z.optional(z.boolean()),
  sanitize: z.optional(z.boolean()),
});

const amount = z.optional(z.number().check(z.gt(0), z.lte(1e6)));

const limitsSchema = z.strictObject({
  timeout: amount,
  buildTimeout: amount,
  buildMemoryMb: amount,
  /** For one submission on Gradescope, from its start. */
  totalTimeout: amount,
  memoryMb: amount,
  outputMb: amount,
  unpackedMb: amount,
  processes: amount,
});

const manifestSchema = z.strictObject({
  game: z.optional(z.enum(DIALOGUE_GAMES)),
  /** A rules file in the suite's folder, or the rules themselves. */
  rules: z.optional(z.union([z.string(), z.record(z.string(), z.unknown())])),
  compare: z.optional(z.enum(COMPARE_MODES)),
  /** Under `facts`: the ones that count, or the weight of each. */
  facts: z.optional(
    z.union(
      [z.array(z.string()), z.record(z.string(), z.number().check(z.gte(0)))],
      "be a list of facts, or a weight for each",
    ),
  ),
  explain: z.optional(z.boolean()),
  /** Whether it was generated with `--strict`. */
  strict: z.optional(z.boolean()),
  build: z.optional(z.string()),
  run: z.optional(z.string()),
  sanitize: z.optional(z.boolean()),
  skeleton: z.optional(z.string()),
  submit: z.optional(z.array(z.string().check(z.minLength(1)))),
  limits: z.optional(limitsSchema),
  deadline: z.optional(
    z.union(
      [
        z.string(),
        z.strictObject({ due: z.string(), percentPerMinute: z.optional(z.number().check(z.gte(0))) }),
      ],
      'be a time such as 2031-03-04 23:59, or hold such a time as "due" and a number as "percentPerMinute"',
    ),
  ),
  cases: z.optional(z.record(z.string(), caseSchema)),
});

export type Manifest = z.infer<typeof manifestSchema>;

const rubricFileSchema = z.extend(
  z.omit(manifestSchema, { compare: true, facts: true, explain: true, strict: true, cases: true }),
  // A probe has no expected output to set that limit by.
  { ...RUBRIC_KEYS, limits: z.optional(z.omit(limitsSchema, { outputMb: true })) },
);

function readJson<Value>(path: string, schema: z.ZodMiniType<Value>): Value {
  const text = decodeText(orRefuse(readFile(path, 4 * MEGABYTE), `Could not read ${fileLabel(path)}`));
  const json = parseJson(text);
  return orRefuse(json.ok ? validate(schema, json.value) : json, fileLabel(path));
}

export function readManifest(folder: string): Manifest {
  const path = join(folder, "suite.json");
  return fs.existsSync(path) ? readJson(path, manifestSchema) : {};
}

export function readRubricFile(path: string): { manifest: Manifest; choices: RubricChoices } {
  const entries = Object.entries(readJson(path, rubricFileSchema));
  const isChoice = ([key]: [string, unknown]): boolean => Object.hasOwn(RUBRIC_KEYS, key);
  return {
    manifest: Object.fromEntries(entries.filter((entry) => !isChoice(entry))),
    choices: Object.fromEntries(entries.filter(isChoice)),
  };
}

export function limitsOf({ limits }: Manifest, timeout?: number): RunLimits {
  return {
    seconds: timeout ?? limits?.timeout ?? 5,
    memoryBytes: (limits?.memoryMb ?? 512) * MEGABYTE,
    processes: limits?.processes ?? 64,
  };
}

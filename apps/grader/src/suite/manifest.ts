// suite.json: what a suite says about itself.

import { join } from "node:path";
import { decodeText, fileLabel, MEGABYTE, parseJson, validate } from "@simplecity/engine";
import { DIALOGUE_GAMES } from "@simplecity/engine/dialogues";
import { BadInput, fs, orRefuse, readFile } from "@simplecity/engine/node";
import { COMPARE_MODES } from "@simplecity/grading/compare";
import * as z from "zod/mini";
import { parseTime, TIME_FORM } from "../class/times.ts";
import type { RunLimits } from "../run/program.ts";

const caseSchema = z.strictObject({
  points: z.optional(z.number().check(z.gte(0), z.lte(1e6))),
  hidden: z.optional(z.boolean()),
  sanitize: z.optional(z.boolean()),
});

const amount = z.optional(z.number().check(z.gt(0), z.lte(1e6)));
const time = z.string().check(z.refine((text) => parseTime(text) !== undefined, `be ${TIME_FORM}`));

const limitsSchema = z.strictObject({
  timeout: amount,
  buildTimeout: amount,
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
      [time, z.strictObject({ due: time, percentPerMinute: z.optional(z.number().check(z.gte(0))) })],
      `be ${TIME_FORM}`,
    ),
  ),
  cases: z.optional(z.record(z.string(), caseSchema)),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function readManifest(folder: string): Manifest {
  const path = join(folder, "suite.json");
  if (!fs.existsSync(path)) return {};
  const text = decodeText(orRefuse(readFile(path, 4 * MEGABYTE), `Could not read ${fileLabel(path)}`));
  const json = parseJson(text);
  const manifest = json.ok ? validate(manifestSchema, json.value) : json;
  if (!manifest.ok) throw new BadInput(`${fileLabel(path)}: ${manifest.error}.`);
  return manifest.value;
}

export interface Deadline {
  due: number;
  /** Of the maximum, for each minute that has started. */
  percentPerMinute: number;
}

export function deadlineOf({ deadline }: Manifest): Deadline | undefined {
  if (deadline === undefined) return undefined;
  const { due, percentPerMinute = 1 } = typeof deadline === "string" ? { due: deadline } : deadline;
  return { due: parseTime(due) as number, percentPerMinute };
}

export function limitsOf({ limits }: Manifest, timeout?: number): RunLimits {
  return {
    seconds: timeout ?? limits?.timeout ?? 5,
    memoryBytes: (limits?.memoryMb ?? 512) * MEGABYTE,
    processes: limits?.processes ?? 64,
  };
}

// suite.json: what a suite says about itself.
import { join } from "node:path";
import { decodeText, fileLabel, MEGABYTE, parseJson, validate } from "@simplecity/engine";
import { DIALOGUE_GAMES } from "@simplecity/engine/dialogues";
import { BadInput, fs, orRefuse, readFile } from "@simplecity/engine/node";
import * as z from "zod/mini";
import { COMPARE_MODES } from "../vocabulary.ts";

const caseSchema = z.strictObject({
  points: z.optional(z.number().check(z.gte(0), z.lte(1e6))),
  hidden: z.optional(z.boolean()),
  sanitize: z.optional(z.boolean()),
});

const manifestSchema = z.strictObject({
  game: z.optional(z.enum(DIALOGUE_GAMES)),
  /** A rules file in the suite's folder, or the rules themselves. */
  rules: z.optional(z.union([z.string(), z.record(z.string(), z.unknown())])),
  compare: z.optional(z.enum(COMPARE_MODES)),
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

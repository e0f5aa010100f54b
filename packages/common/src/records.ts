import type * as z from "zod/mini";
import { parseJson, validate } from "./json.ts";
import type { Result } from "./result.ts";

/** Texts by name, each stored apart, so that two tabs or two games never write over each other's. */
export interface Records {
  read(): string[];
  write(name: string, text: string): Result<void>;
  remove(name: string): void;
}

/** Passes over any record that is damaged. */
export function parseRecords<T>(records: readonly string[], schema: z.ZodMiniType<T>): T[] {
  return records.flatMap((record) => {
    const json = parseJson(record);
    const read = json.ok ? validate(schema, json.value) : json;
    return read.ok ? [read.value] : [];
  });
}

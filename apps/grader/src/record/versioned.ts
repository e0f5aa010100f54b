import { fileLabel } from "@simplecity/common/escaping";
import { validate } from "@simplecity/common/json";
import { BadInput } from "@simplecity/common/node/errors";
import type { Result } from "@simplecity/common/result";
import * as z from "zod/mini";

/** The first two fields of a JSON file that later releases must be able to read. */
export interface FileHeader {
  format: string;
  version: number;
}

/** Validates a stored file's JSON. A file from a newer release is not damaged, so that throws its own error. */
export function validateStored<Value>(
  path: string,
  json: unknown,
  { format, version }: FileHeader,
  schema: z.ZodMiniType<Value>,
): Result<Value> {
  const header = validate(z.object({ format: z.literal(format), version: z.int().check(z.gte(1)) }), json);
  if (!header.ok) return header;
  if (header.value.version > version)
    throw new BadInput(
      `${fileLabel(path)} was made by a newer version of the grader (version ${header.value.version}; this one reads ${version}). Update to use this folder.`,
    );
  return validate(schema, json);
}

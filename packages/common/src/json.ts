// JSON from outside: read, checked against a schema, and complained about in plain words.
import { type ParseError, printParseErrorCode, visit } from "jsonc-parser";
import { quote } from "./escaping.ts";
import { readJson } from "./json-text.ts";
import type { Result } from "./result.ts";

// These are apart so that a page can have them without the parser above.
export { strictJson } from "./json-text.ts";
export { validate } from "./validate.ts";

function syntaxComplaint(text: string, { error, offset, length }: ParseError): string {
  const before = text.slice(0, offset).split("\n");
  const whole = text.trimEnd();
  if (offset >= whole.length || (offset + length >= whole.length && !whole.endsWith("}")))
    return `it is cut short: the JSON stops at line ${before.length}`;
  const what = printParseErrorCode(error)
    .replace(/(?<!^)[A-Z]/g, " $&")
    .toLowerCase();
  const near = quote(text.slice(offset, offset + 20).split("\n")[0] ?? "");
  return `it is not valid JSON: ${what} at line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}, near ${near}`;
}

/** `JSON.parse` does not always say where it stopped, so the place is looked up. No values are built. */
function firstSyntaxError(text: string): string {
  let complaint = "it is not valid JSON";
  try {
    visit(text, {
      onError(error, offset, length) {
        complaint = syntaxComplaint(text, { error, offset, length });
        // The only way to stop the visit.
        throw new SyntaxError(complaint);
      },
    });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return complaint;
}

/** The error has no subject: the caller supplies one. */
export function parseJson(text: string): Result<unknown> {
  return readJson(text, firstSyntaxError);
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

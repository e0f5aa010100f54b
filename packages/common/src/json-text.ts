// Turns text into a JSON value, within limits on its size and depth.
import stripJsonComments from "strip-json-comments";
import { grouped } from "./numbers.ts";
import { fail, ok, type Result } from "./result.ts";

const MAX_DEPTH = 32;
/** Both are above what the longest history needs. */
const MAX_LIST = 250_000;
const MAX_VALUES = 3_000_000;

/** Parsers recurse, and a schema reports every bad entry of a list, so the shape is measured first. */
function excessIn(text: string): string | undefined {
  const commas: number[] = [];
  let values = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      else if (character === '"' || character === "\n") inString = false;
    } else if (character === '"') inString = true;
    else if (character === "[" || character === "{") {
      if (commas.push(0) > MAX_DEPTH) return `it is nested more than ${MAX_DEPTH} levels deep`;
    } else if (character === "]" || character === "}") commas.pop();
    else if (character === ",") {
      const seen = (commas.pop() ?? 0) + 1;
      commas.push(seen);
      if (seen >= MAX_LIST) return `it has a list of more than ${grouped(MAX_LIST)} entries`;
      if (++values >= MAX_VALUES) return `it has more than ${grouped(MAX_VALUES)} values`;
    }
  }
  return undefined;
}

/** Blanks out the comments and trailing commas that people type. */
export function strictJson(text: string): string {
  return /\/[/*]|,\s*[\]}]/.test(text) ? stripJsonComments(text, { trailingCommas: true }) : text;
}

const briefComplaint = (text: string): string =>
  /^\s*\{/.test(text) && !text.trimEnd().endsWith("}") ? "it is cut short" : "it is not valid JSON";

/** `complain` words a syntax error. The error has no subject: the caller supplies one. */
export function readJson(text: string, complain = briefComplaint): Result<unknown> {
  if (text.trim() === "") return fail("it is empty");
  const strict = strictJson(text);
  const excess = excessIn(strict);
  if (excess) return fail(excess);
  try {
    return ok(JSON.parse(strict));
  } catch {
    return fail(complain(strict));
  }
}

// JSON from outside: read, checked against a schema, and complained about in plain words.
import { type ParseError, printParseErrorCode, visit } from "jsonc-parser";
import stripJsonComments from "strip-json-comments";
import type * as z from "zod/mini";
import { printable, quote, shorten } from "./escaping.ts";
import { grouped } from "./numbers.ts";
import { listed } from "./phrases.ts";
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

/** Blanks out the comments and trailing commas that people type. */
export function strictJson(text: string): string {
  return /\/[/*]|,\s*[\]}]/.test(text) ? stripJsonComments(text, { trailingCommas: true }) : text;
}

/** The error has no subject: the caller supplies one. */
export function parseJson(text: string): Result<unknown> {
  if (text.trim() === "") return fail("it is empty");
  const strict = strictJson(text);
  const excess = excessIn(strict);
  if (excess) return fail(excess);
  try {
    return ok(JSON.parse(strict));
  } catch {
    return fail(firstSyntaxError(strict));
  }
}

const KINDS: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};

function demandOf(issue: z.core.$ZodIssue): string {
  const unit =
    "origin" in issue ? ({ array: " entries", string: " characters" }[issue.origin as string] ?? "") : "";
  const verb = unit === "" ? "be" : "have";
  switch (issue.code) {
    case "invalid_type":
      return `be ${KINDS[issue.expected] ?? issue.expected}`;
    case "too_small":
      return `${verb} ${issue.inclusive === false ? "more than" : "at least"} ${issue.minimum}${unit}`;
    case "too_big":
      return `${verb} at most ${issue.maximum}${unit}`;
    case "invalid_value":
      return `be ${listed(
        issue.values.map((value) => JSON.stringify(value)),
        "or",
      )}`;
    default:
      // A schema's own message is written to follow "must".
      return issue.message.startsWith("Invalid") ? "be one of the known forms" : issue.message;
  }
}

function complaintAbout(issue: z.core.$ZodIssue, root: unknown, under: readonly PropertyKey[]): string {
  const pathText = (path: readonly PropertyKey[]): string =>
    printable(shorten([...under, ...path].join("."), 100));
  if (issue.code === "unrecognized_keys")
    return `"${pathText([...issue.path, issue.keys[0] ?? ""])}" is not a known key`;
  const where = pathText(issue.path) || "the whole of it";
  const value = issue.path.reduce<unknown>(
    (inner, key) => (inner as Record<PropertyKey, unknown> | null)?.[key],
    root,
  );
  if (value === undefined) return `${where} is missing`;
  return `${where} is ${printable(shorten(JSON.stringify(value), 40))}, but must ${demandOf(issue)}`;
}

/** `under` is where the value lies in its file. The error has no subject: the caller supplies one. */
export function validate<T>(
  schema: z.ZodMiniType<T>,
  value: unknown,
  under: readonly PropertyKey[] = [],
): Result<T> {
  let checked: ReturnType<typeof schema.safeParse>;
  try {
    checked = schema.safeParse(value);
  } catch (error) {
    // The schema library spreads its complaints into a call, and some 100,000 of them overflow the stack.
    if (error instanceof RangeError)
      return fail(`${under.join(".") || "it"} has too many bad values to list`);
    throw error;
  }
  if (checked.success) return ok(checked.data);
  const [issue] = checked.error.issues;
  return fail(issue ? complaintAbout(issue, value, under) : "it is not valid");
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

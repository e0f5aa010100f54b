// Checks a value against a schema, and says in plain words what is wrong with it.
import type * as z from "zod/mini";
import { printable, shorten } from "./escaping.ts";
import { listed } from "./phrases.ts";
import { fail, ok, type Result } from "./result.ts";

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

function requirementOf(issue: z.core.$ZodIssue): string {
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

function messageFor(issue: z.core.$ZodIssue, root: unknown, under: readonly PropertyKey[]): string {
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
  return `${where} is ${printable(shorten(JSON.stringify(value), 40))}, but must ${requirementOf(issue)}`;
}

/** `under` is the value's path in its file. The caller puts the file's name before the error. */
export function validate<T>(
  schema: z.ZodMiniType<T>,
  value: unknown,
  under: readonly PropertyKey[] = [],
): Result<T> {
  try {
    const checked = schema.safeParse(value);
    if (checked.success) return ok(checked.data);
    const [issue] = checked.error.issues;
    return fail(issue ? messageFor(issue, value, under) : "it is not valid");
  } catch (error) {
    // The stack overflows when zod finds some 100,000 issues, or when a bad value is nested too deeply to print.
    if (error instanceof RangeError)
      return fail(`${under.join(".") || "it"} has too many bad values to list`);
    throw error;
  }
}

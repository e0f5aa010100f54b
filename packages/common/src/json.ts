// Reads JSON that people may have typed: comments and trailing commas are allowed, and an error gives its line and column.
import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { quote } from "./escaping.ts";
import { whyNotText } from "./file-errors.ts";
import { grouped } from "./numbers.ts";
import { fail, ok, type Result } from "./result.ts";

export { validate } from "./validate.ts";

// The parser recurses, and a schema reports every bad entry of a list, so both need limits. The longest history is within them.
const MAX_DEPTH = 32;
const MAX_LIST = 250_000;
const MAX_VALUES = 3_000_000;

/** Throwing is the only way to stop `visit`. */
function stop(problem: string): never {
  throw new SyntaxError(problem);
}

function syntaxProblem(
  text: string,
  code: ParseErrorCode,
  ...[offset, length, line, column]: [number, number, number, number]
): string {
  const whole = text.trimEnd();
  if (offset >= whole.length || (offset + length >= whole.length && !whole.endsWith("}")))
    return `it is cut short: the JSON stops at line ${line + 1}`;
  const what = printParseErrorCode(code)
    .replace(/(?<!^)[A-Z]/g, " $&")
    .toLowerCase();
  const near = quote(text.slice(offset, offset + 20).split("\n")[0] ?? "");
  return `it is not valid JSON: ${what} at line ${line + 1}, column ${column + 1}, near ${near}`;
}

/** Checks the syntax and the limits, and returns the text without comments and trailing commas. Throws a `SyntaxError`. */
export function strictJson(text: string): string {
  const removed: { offset: number; length: number }[] = [];
  /** For each list or object that is open, the number of commas so far. */
  const commas: number[] = [];
  let values = 0;
  /** The offset of a comma that no value has followed yet. */
  let lastComma: number | undefined;
  const countValue = (): void => {
    if (++values >= MAX_VALUES) stop(`it has more than ${grouped(MAX_VALUES)} values`);
  };
  const open = (): void => {
    lastComma = undefined;
    if (commas.push(0) > MAX_DEPTH) stop(`it is nested more than ${MAX_DEPTH} levels deep`);
  };
  const close = (): void => {
    if (lastComma !== undefined) removed.push({ offset: lastComma, length: 1 });
    lastComma = undefined;
    commas.pop();
  };
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue() {
        lastComma = undefined;
      },
      onSeparator(separator, offset) {
        if (separator !== ",") return;
        lastComma = offset;
        countValue();
        const count = (commas.pop() ?? 0) + 1;
        commas.push(count);
        if (count >= MAX_LIST) stop(`it has a list of more than ${grouped(MAX_LIST)} entries`);
      },
      onComment(offset, length) {
        countValue();
        removed.push({ offset, length });
      },
      onError: (...error) => stop(syntaxProblem(text, ...error)),
    },
    { allowTrailingComma: true },
  );
  let strict = "";
  let copied = 0;
  for (const { offset, length } of removed.sort((a, b) => a.offset - b.offset)) {
    strict += text.slice(copied, offset);
    copied = offset + length;
  }
  return strict + text.slice(copied);
}

/** The caller puts the file's name before the error. */
export function parseJson(text: string): Result<unknown> {
  const problem = text.trim() === "" ? "it is empty" : whyNotText(text);
  if (problem) return fail(problem);
  try {
    // jsonc-parser's own `parse` measured five times slower, and takes a "__proto__" key for the prototype.
    return ok(JSON.parse(strictJson(text)));
  } catch (error) {
    if (error instanceof SyntaxError) return fail(error.message);
    throw error;
  }
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

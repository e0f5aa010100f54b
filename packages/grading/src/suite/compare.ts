import { visibleLine } from "../visible.ts";

export const COMPARE_MODES = ["exact", "loose", "facts"] as const;
export type CompareMode = (typeof COMPARE_MODES)[number];

const CONTEXT_LINES = 2;

/** The first place where two texts differ. Its texts are safe to print. */
export interface Difference {
  /** In the expected text, from 1. */
  line: number;
  column: number;
  /** The lines just before, which both texts have. */
  before: string[];
  /** Null where that text has ended. */
  expected: string | null;
  actual: string | null;
  /** The position in `expected` and `actual` at which they first differ. */
  caret: number;
  /** Set when the texts would pass under `loose`. */
  onlySpacing?: true;
}

interface Line {
  number: number;
  /** One character a byte, so that any bytes compare exactly. */
  text: string;
}

const CHUNK_BYTES = 8192;

function bytesAsCharacters(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + CHUNK_BYTES));
  return text;
}

function isSame(one: Uint8Array, other: Uint8Array): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

function* linesOf(bytes: Uint8Array, mode: CompareMode): Generator<Line, undefined> {
  const text = bytesAsCharacters(bytes);
  const pattern = mode === "exact" ? /[^\n]*\n|[^\n]+/g : /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;
  let number = 0;
  for (const [line] of text.matchAll(pattern)) {
    number++;
    let end = line.length;
    while (mode !== "exact" && end > 0 && " \t\r\n".includes(line.charAt(end - 1))) end--;
    if (end > 0) yield { number, text: line.slice(0, end) };
  }
  return undefined;
}

function shown(text: string, column: number): { text: string; caret: number } {
  return visibleLine(
    Uint8Array.from(text, (byte) => byte.charCodeAt(0)),
    column,
  );
}

function describe(want: Line | undefined, got: Line | undefined, before: Line[]): Difference {
  let column = 0;
  while (want && got && want.text[column] === got.text[column]) column++;
  // Step back to the start of a character that takes several bytes.
  while (column > 0 && ((want?.text.charCodeAt(column) ?? 0) & 0xc0) === 0x80) column--;
  // A line feed is worth showing only when it is what differs.
  const bothEnd = [want, got].every((line) => !line || /(^|[^\r])\n$/.test(line.text.slice(-2)));
  const [expected, actual] = [want, got].map(
    (line) => line && shown(bothEnd ? line.text.slice(0, -1) : line.text, column),
  );
  return {
    line: want?.number ?? (before.at(-1)?.number ?? 0) + 1,
    column: column + 1,
    before: before.map((line) => shown(line.text.replace(/\r?\n$/, ""), 0).text),
    expected: expected?.text ?? null,
    actual: actual?.text ?? null,
    caret: (expected ?? actual)?.caret ?? 0,
  };
}

export function firstDifference(
  expected: Uint8Array,
  actual: Uint8Array,
  mode: CompareMode,
): Difference | undefined {
  if (isSame(expected, actual)) return undefined;
  const wanted = linesOf(expected, mode);
  const gotten = linesOf(actual, mode);
  let before: Line[] = [];
  for (;;) {
    const want = wanted.next().value;
    const got = gotten.next().value;
    if (want?.text !== got?.text) {
      const onlySpacing = mode === "exact" && !firstDifference(expected, actual, "loose");
      return { ...describe(want, got, before), ...(onlySpacing && { onlySpacing }) };
    }
    if (!want) return undefined;
    before = [...before, want].slice(-CONTEXT_LINES);
  }
}

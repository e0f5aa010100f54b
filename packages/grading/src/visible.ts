import { printable } from "@simplecity/common/escaping";

const WINDOW = 100;
const LEAD = 30;
/** Marks where text was left out. It is not "...", because programs print that themselves. */
const CUT = "[\u2026cut\u2026]";

export function cutLine(line: string, most: number): string {
  return line.length > most ? line.slice(0, most).replace(/[\ud800-\udbff]$/, "") + CUT : line;
}

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
const REPLACEMENT = "\ufffd";

/** Decodes UTF-8, and writes each invalid byte as `\xNN`. */
export function textOf(bytes: Uint8Array): string {
  const whole = utf8.decode(bytes);
  if (!whole.includes(REPLACEMENT)) return whole;
  let text = "";
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes[at] as number;
    // The first byte's leading ones count the bytes of its character.
    const length = Math.max(1, Math.clz32(~(lead << 24)));
    const character = lead < 0x80 ? String.fromCharCode(lead) : utf8.decode(bytes.subarray(at, at + length));
    const isValid = !character.includes(REPLACEMENT);
    text += isValid ? character : `\\x${lead.toString(16)}`;
    at += isValid ? length : 1;
  }
  return text;
}

/**
 * Escapes the control characters in a program's output but keeps its lines, so that it is safe to show
 * anywhere.
 */
export function safeLines(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => printable(line.replaceAll("\t", "    ")))
    .join("\n");
}

function revealed(bytes: Uint8Array): string {
  return printable(textOf(bytes)).replace(/[^\S ]|[\p{Cf}\ufffe\uffff]/gu, (space) => {
    return `\\u${space.codePointAt(0)?.toString(16).padStart(4, "0")}`;
  });
}

function withDottedEnd(text: string): string {
  const body = text.replace(/(\\r)?(\\n)?$/, "");
  const bare = body.trimEnd();
  return bare + "·".repeat(body.length - bare.length) + text.slice(body.length);
}

/**
 * Prepares a line for comparison by eye. It escapes control characters and unusual spaces, shows trailing
 * spaces as dots, and keeps only the part around `column`. `caret` is that column's position in the result.
 */
export function visibleLine(line: Uint8Array, column: number): { text: string; caret: number } {
  const from = column > WINDOW - LEAD ? column - LEAD : 0;
  const prefix = from > 0 ? CUT : "";
  const shown = revealed(line.subarray(from, from + WINDOW));
  return {
    text: prefix + (line.length > from + WINDOW ? shown + CUT : withDottedEnd(shown)),
    caret: prefix.length + revealed(line.subarray(from, column)).length,
  };
}

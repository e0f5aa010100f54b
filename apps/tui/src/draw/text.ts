import type { Rect } from "@simplecity/engine";
import stringWidth from "string-width";
import { restyle, type Style, type Theme, toAscii } from "./theme.ts";

export interface Span {
  text: string;
  style?: Style;
  click?: () => void;
}

export type Row = Span[];

/** A part of the screen. A later pane covers an earlier one. */
export interface Pane extends Rect {
  rows: Row[];
}

/** Latin letters, arrows, lines and blocks, each one column wide. */
const NARROW = /^[ -~\u00b7\u00c0-\u024f\u2026\u203a\u2190-\u2193\u2500-\u25cf]*$/;

export function span(text: string, style?: Style, click?: () => void): Span {
  return { text, style, click };
}

export function widthOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(text);
}

export function rowWidth(row: Row): number {
  return row.reduce((sum, { text }) => sum + widthOf(text), 0);
}

function head(text: string, width: number): string {
  if (NARROW.test(text)) return text.slice(0, Math.max(0, width));
  let kept = "";
  for (const character of text) {
    if (widthOf(kept + character) > width) break;
    kept += character;
  }
  return kept;
}

function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return width > 0 ? `${head(text, width - 1)}…` : "";
}

export function padded(text: string, width: number): string {
  const shown = clipped(text, width);
  return shown + " ".repeat(Math.max(0, width - widthOf(shown)));
}

/** One row with `left` and `right` at its ends. */
export function spread(left: Row, right: Row, width: number, filler: Span = span(" ")): Row {
  const room = width - rowWidth(right);
  const kept = fitted(left, room);
  return [...kept, { ...filler, text: filler.text.repeat(Math.max(0, room - rowWidth(kept))) }, ...right];
}

function fitted(row: Row, width: number): Row {
  let room = width;
  return row.flatMap((part) => {
    const text = clipped(part.text, room);
    room -= widthOf(text);
    return text === "" ? [] : [text === part.text ? part : { ...part, text }];
  });
}

/** Breaks a row at its spaces, and a word only if it is wider than a whole row. */
export function wrapped(row: Row, width: number): Row[] {
  const rows: Row[] = [[]];
  let used = 0;
  for (const part of row) {
    for (let word of part.text.split(/(?<= )(?! )/)) {
      while (word !== "") {
        if (used > 0 && used + widthOf(word.trimEnd()) > width) {
          rows.push([]);
          used = 0;
        }
        const text = widthOf(word.trimEnd()) > width ? head(word, width) || word : word;
        rows.at(-1)?.push({ ...part, text: head(text, width - used) });
        used += widthOf(text);
        word = word.slice(text.length);
      }
    }
  }
  return rows;
}

export function painted(row: Row, width: number, theme: Theme): string {
  let style: Style = {};
  let text = "";
  for (const part of fitted(row, width)) {
    text += restyle(style, part.style ?? {}, theme) + (theme.ascii ? toAscii(part.text) : part.text);
    style = part.style ?? {};
  }
  return text + restyle(style, {}, theme);
}

export function spanAt(pane: Pane, x: number, y: number): Span | undefined {
  let right = pane.x;
  return pane.rows[y - pane.y]?.find(({ text }) => {
    right += widthOf(text);
    return x < right;
  });
}

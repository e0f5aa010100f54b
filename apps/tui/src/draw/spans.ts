// Styled text that is laid out by hand, so that a panel knows how many rows it takes and what a click hits.
import { printable } from "@simplecity/common/escaping";
import stringWidth from "string-width";
import type { Glyph } from "./picture.ts";
import type { Style } from "./theme.ts";

export interface Span extends Glyph {
  /** The key that a click on it presses. */
  key?: string;
  /** The card that it describes, whose cells are marked while the pointer is on it. */
  cardId?: string;
}

export type Row = readonly Span[];

export const DIM: Style = { dimColor: true };
export const BOLD: Style = { bold: true };

export function span(text: string, style?: Style): Span {
  return { text: printable(text), style };
}

export function widthOf(row: Row): number {
  return row.reduce((width, { text }) => width + stringWidth(text), 0);
}

export function spanAt(row: Row, column: number): Span | undefined {
  return row.find((_, i) => column < widthOf(row.slice(0, i + 1)));
}

/** One row of exactly this width, with `right` at its right edge. `left` is cut short if both do not fit. */
export function justified(left: Row, right: Row, width: number, filler = span(" ")): Row {
  let room = width - widthOf(right);
  const kept = left.map((part) => {
    const characters = [...part.text];
    while (characters.length > 0 && stringWidth(characters.join("")) > room) characters.pop();
    room -= stringWidth(characters.join(""));
    return { ...part, text: characters.join("") };
  });
  return [...kept, { ...filler, text: filler.text.repeat(Math.max(0, room)) }, ...right];
}

/** A title with a line after it. */
export function heading(title: Row, width: number): Row {
  return justified([...title, span(" ")], [], width, span("─", DIM));
}

/** Fills rows with groups of spans, and never splits a group. Rows after the first are indented. */
export function flowed(groups: readonly Row[], width: number, gap: string, indent = 0): Row[] {
  const rows: Span[][] = [];
  for (const group of groups) {
    const last = rows.at(-1);
    if (last && widthOf(last) + gap.length + widthOf(group) <= width) last.push(span(gap), ...group);
    else rows.push([span(last ? " ".repeat(indent) : ""), ...group]);
  }
  return rows;
}

/** Wraps text between words. */
export function wrapped(text: Row, width: number, indent = 0): Row[] {
  const words = text.flatMap((part) =>
    part.text.split(" ").flatMap((word) => (word ? [[{ ...part, text: word }]] : [])),
  );
  return flowed(words, width, " ", indent);
}

/** The first layout that fits the height, or else the last, which should be the shortest. */
export function firstThatFits(layouts: readonly (() => Row[])[], height: number): Row[] {
  let rows: Row[] = [];
  for (const layout of layouts) {
    rows = layout();
    if (rows.length <= height) break;
  }
  return rows;
}

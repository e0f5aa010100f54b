import { clamp } from "@simplecity/common/numbers";
import { keyLabel, type Size } from "@simplecity/engine";
import { type Pane, type Row, rowWidth, span, spread } from "./text.ts";
import { BOLD, DIM, inked, KEY } from "./theme.ts";

const BLOCKS = "▁▂▃▄▅▆▇█";

export interface KeyHint {
  key: string;
  name: string;
  /** What a click on it does. */
  press?: () => void;
}

/** As many hints as fit, in order. Those in `last` always show, at the right. */
export function keyHints(hints: readonly KeyHint[], width: number, last: readonly KeyHint[] = []): Row {
  const drawn = ({ key, name, press }: KeyHint): Row => [
    span(` ${keyLabel(key)}`, KEY, press),
    span(` ${name} `, undefined, press),
  ];
  const right = last.flatMap(drawn);
  const left: Row = [];
  for (const hint of hints.map(drawn))
    if (rowWidth([...left, ...hint, ...right]) <= width) left.push(...hint);
  return spread(left, right, width);
}

/** Rows of blocks, top first, with a column for each value. */
export function chart(values: readonly number[], height: number): string[] {
  const low = Math.min(0, ...values);
  const high = Math.max(...values);
  const eighths = values.map(
    (value) => 1 + Math.round(((value - low) / (high - low || 1)) * (height * 8 - 1)),
  );
  return Array.from({ length: height }, (_, y) =>
    eighths.map((level) => BLOCKS[Math.min(7, level - (height - 1 - y) * 8 - 1)] ?? " ").join(""),
  );
}

/** From the least value to the greatest, and never a whole row high, so that one does not run into the next. */
export function sparkline(values: readonly number[]): string {
  const low = Math.min(...values);
  const high = Math.max(...values);
  return values.map((value) => BLOCKS[Math.round(((value - low) / (high - low || 1)) * 5)]).join("");
}

export function progressBar(share: number, width: number): Row {
  const done = clamp(Math.floor(share * width) || 0, 0, width);
  return [span("█".repeat(done), inked("good")), span("░".repeat(width - done), DIM)];
}

export function centered(row: Row, width: number): Row {
  return [span(" ".repeat(Math.max(0, (width - rowWidth(row)) >> 1))), ...row];
}

/** A box in the middle of the window, around rows that are `width` wide. */
export function boxed(title: string, rows: readonly Row[], width: number, window: Size): Pane {
  const edge = (text: string): Row => [span(text, inked("work"))];
  const line = span("─", inked("work"));
  const inner = [[], ...rows.slice(0, window.height - 4), []];
  const all = [
    spread([...edge("╭─"), span(title && ` ${title} `, BOLD)], edge("╮"), width + 6, line),
    ...inner.map((row) => spread([...edge("│  "), ...row], edge("  │"), width + 6)),
    spread(edge("╰"), edge("╯"), width + 6, line),
  ];
  return {
    x: (window.width - width - 6) >> 1,
    y: (window.height - all.length) >> 1,
    width: width + 6,
    height: all.length,
    rows: all,
  };
}

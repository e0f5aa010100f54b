// Maps are painted as one string a row: Ink is too slow at laying out a `Text` for each tile.
import chalk, { type ChalkInstance } from "chalk";
import type { Style } from "./theme.ts";

export interface Glyph {
  text: string;
  style?: Style;
}

const painters = new Map<string, ChalkInstance>();
const paletteIndex = (color: string): number => Number(color.replace(/^ansi256\(|\)$/g, ""));

function painterOf({
  color,
  backgroundColor,
  bold,
  dimColor,
  inverse,
  underline,
}: Style = {}): ChalkInstance {
  const key = [color, backgroundColor, bold, dimColor, inverse, underline].join();
  let painter = painters.get(key);
  if (painter) return painter;
  painter = color ? chalk.ansi256(paletteIndex(color)) : chalk;
  if (backgroundColor) painter = painter.bgAnsi256(paletteIndex(backgroundColor));
  if (bold) painter = painter.bold;
  if (dimColor) painter = painter.dim;
  if (inverse) painter = painter.inverse;
  if (underline) painter = painter.underline;
  painters.set(key, painter);
  return painter;
}

/** Joins glyphs into one string. Adjacent glyphs of the same style share their escape codes. */
export function painted(glyphs: readonly Glyph[]): string {
  const runs: { painter: ChalkInstance; text: string }[] = [];
  for (const { text, style } of glyphs) {
    const painter = painterOf(style);
    const last = runs.at(-1);
    if (last?.painter === painter) last.text += text;
    else runs.push({ painter, text });
  }
  return runs.map(({ painter, text }) => painter(text)).join("");
}

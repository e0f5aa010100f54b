import type { Line, Tone } from "@simplecity/engine";
import type { TextProps } from "ink";
import stringWidth from "string-width";

/** The style props of Ink's `Text`, so that one style serves both text and map tiles. */
export type Style = Pick<
  TextProps,
  "color" | "backgroundColor" | "bold" | "dimColor" | "inverse" | "underline"
>;

export interface Theme {
  color: boolean;
  ascii: boolean;
}

/**
 * Numbers from the 256-color palette. `text` is a middle shade that reads on light and dark backgrounds. `fills` go behind black text,
 * from empty to full.
 */
const TONES: Readonly<Record<Tone, { text: number; fills: readonly [number, number, number] }>> = {
  home: { text: 71, fills: [151, 114, 71] },
  work: { text: 172, fills: [223, 215, 172] },
  shop: { text: 68, fills: [153, 111, 69] },
  health: { text: 168, fills: [218, 218, 218] },
  stone: { text: 103, fills: [146, 146, 146] },
  gold: { text: 136, fills: [220, 220, 220] },
  road: { text: 244, fills: [248, 248, 248] },
  water: { text: 31, fills: [80, 80, 80] },
  nature: { text: 64, fills: [107, 107, 107] },
  leisure: { text: 134, fills: [177, 177, 177] },
  good: { text: 35, fills: [78, 78, 78] },
  warning: { text: 172, fills: [221, 221, 221] },
  bad: { text: 167, fills: [210, 210, 210] },
  plain: { text: 245, fills: [250, 250, 250] },
};

export const paletteColor = (index: number): string => `ansi256(${index})`;

export const KEY_STYLE: Style = textStyle("work", true);
export const SELECTED_STYLE: Style = { inverse: true, bold: true };

export const LINE_STYLES: Readonly<Record<NonNullable<Line["style"]>, Style>> = {
  title: { bold: true },
  formula: { dimColor: true },
  good: textStyle("good"),
  bad: textStyle("bad"),
};

export function textStyle(tone: Tone, bold = false): Style {
  return { color: paletteColor(TONES[tone].text), bold };
}

export function fillStyle(tone: Tone, fill = 0.5): Style {
  const [empty, half, full] = TONES[tone].fills;
  return {
    color: paletteColor(16),
    backgroundColor: paletteColor(fill * 3 < 1 ? empty : fill * 3 < 2 ? half : full),
  };
}

const SYMBOLS = "─│┌┐└┘├┤┬┴┼╭╮╰╯═║╔╗╚╝╠╣╦╩╬╪╫·…▁▂▃▄▅▆▇█░▀●◀▶▲▼←→↑↓›★☆✦×○◆■";
const ASCII_SYMBOLS = "-|+++++++++++++=|+++++++++##.~__..--=#.#o<>^v<>^v>*.*xo%#";
const COLOR = new RegExp(`${"\x1b"}\\[(?:[34]8;5;\\d+|[34]9)m`, "g");

/** A row as the terminal can show it. In ASCII, each known symbol becomes a look-alike, and any other a question mark. */
export function themed(row: string, { color, ascii }: Theme): string {
  const shown = color ? row : row.replace(COLOR, "");
  if (!ascii) return shown;
  return shown.replace(
    /\P{ASCII}/gu,
    (symbol) => ASCII_SYMBOLS[SYMBOLS.indexOf(symbol)] ?? "?".repeat(stringWidth(symbol)),
  );
}

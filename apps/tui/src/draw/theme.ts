import type { Tone } from "@simplecity/engine";
import type { TextProps } from "ink";
import stringWidth from "string-width";

/** What `Text` takes, so that words and tiles are styled alike. */
export type Style = Pick<
  TextProps,
  "color" | "backgroundColor" | "bold" | "dimColor" | "inverse" | "underline"
>;

export interface Theme {
  color: boolean;
  ascii: boolean;
}

/**
 * Numbers from the 256-color palette. `ink` is a middle shade that reads on light and dark backgrounds. `fills` go behind black text,
 * from empty to full.
 */
const TONES: Readonly<Record<Tone, { ink: number; fills: readonly [number, number, number] }>> = {
  home: { ink: 71, fills: [151, 114, 71] },
  work: { ink: 172, fills: [223, 215, 172] },
  shop: { ink: 68, fills: [153, 111, 69] },
  health: { ink: 168, fills: [218, 218, 218] },
  stone: { ink: 103, fills: [146, 146, 146] },
  gold: { ink: 136, fills: [220, 220, 220] },
  road: { ink: 244, fills: [248, 248, 248] },
  water: { ink: 31, fills: [80, 80, 80] },
  nature: { ink: 64, fills: [107, 107, 107] },
  leisure: { ink: 134, fills: [177, 177, 177] },
  good: { ink: 35, fills: [78, 78, 78] },
  warning: { ink: 172, fills: [221, 221, 221] },
  bad: { ink: 167, fills: [210, 210, 210] },
  plain: { ink: 245, fills: [250, 250, 250] },
};

export const paletteColor = (index: number): string => `ansi256(${index})`;

export const KEY: Style = inked("work", true);
export const CHOSEN: Style = { inverse: true, bold: true };

export function inked(tone: Tone, bold = false): Style {
  return { color: paletteColor(TONES[tone].ink), bold };
}

export function filled(tone: Tone, fill = 0.5): Style {
  const [empty, half, full] = TONES[tone].fills;
  return {
    color: paletteColor(16),
    backgroundColor: paletteColor(fill * 3 < 1 ? empty : fill * 3 < 2 ? half : full),
  };
}

const FANCY = "─│┌┐└┘├┤┬┴┼╭╮╰╯═║╔╗╚╝╠╣╦╩╬╪╫·…▁▂▃▄▅▆▇█░▀●◀▶▲▼←→↑↓›★☆✦";
const PLAIN = "-|+++++++++++++=|+++++++++##.~__..--=#.#o<>^v<>^v>*.*";
const COLOR = new RegExp(`${"\x1b"}\\[(?:[34]8;5;\\d+|[34]9)m`, "g");

/** A row as the terminal can show it. In ASCII, symbols become their nearest, and the rest question marks. */
export function themed(row: string, { color, ascii }: Theme): string {
  const shown = color ? row : row.replace(COLOR, "");
  if (!ascii) return shown;
  return shown.replace(
    /\P{ASCII}/gu,
    (symbol) => PLAIN[FANCY.indexOf(symbol)] ?? "?".repeat(stringWidth(symbol)),
  );
}

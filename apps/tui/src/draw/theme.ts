import type { Tone } from "@simplecity/engine";

/** Colors are numbers from the 256-color palette. */
export interface Style {
  color?: number;
  background?: number;
  bold?: boolean;
  dim?: boolean;
  inverse?: boolean;
  underline?: boolean;
}

export interface Theme {
  color: boolean;
  ascii: boolean;
}

/**
 * `ink` is a middle shade that reads on light and dark backgrounds. `fills` go behind black text,
 * from empty to full.
 */
export const TONES: Readonly<Record<Tone, { ink: number; fills: readonly [number, number, number] }>> = {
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

export const BOLD: Style = { bold: true };
export const DIM: Style = { dim: true };
export const KEY: Style = { color: TONES.work.ink, bold: true };
export const CHOSEN: Style = { inverse: true, bold: true };

export function inked(tone: Tone, bold = false): Style {
  return { color: TONES[tone].ink, bold };
}

export function filled(tone: Tone, fill = 0.5): Style {
  return { color: 16, background: TONES[tone].fills[Math.min(2, Math.floor(fill * 3))] };
}

/** The escape sequence that changes one style into another. */
export function restyle(from: Style, to: Style, theme: Theme): string {
  const codes: string[] = [];
  const toggle = (key: "inverse" | "underline", on: string, off: string): void => {
    if (!from[key] !== !to[key]) codes.push(to[key] ? on : off);
  };
  if (!from.bold !== !to.bold || !from.dim !== !to.dim) {
    if (from.bold || from.dim) codes.push("22");
    if (to.bold || to.dim) codes.push(to.bold ? "1" : "2");
  }
  toggle("inverse", "7", "27");
  toggle("underline", "4", "24");
  if (theme.color && from.color !== to.color) codes.push(to.color === undefined ? "39" : `38;5;${to.color}`);
  if (theme.color && from.background !== to.background)
    codes.push(to.background === undefined ? "49" : `48;5;${to.background}`);
  return codes.map((code) => `\x1b[${code}m`).join("");
}

const FANCY = "─│┌┐└┘├┤┬┴┼╭╮╰╯═║╔╗╚╝╠╣╦╩╬╪╫·…▁▂▃▄▅▆▇█░▀●◀▶▲▼←→↑↓›★✦";
const PLAIN = "-|+++++++++++++=|+++++++++##.~__..--=#.#o<>^v<>^v>**";

/** Symbols become their nearest ASCII, and anything else a question mark. */
export function toAscii(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => PLAIN[FANCY.indexOf(character)] ?? "?");
}

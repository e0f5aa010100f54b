// The pictures of an island's ground and buildings. The map paints its own background, so it looks the same on light and dark terminals.
import type { Size } from "@simplecity/engine";
import type { CellView } from "@simplecity/engine/islands";
import { paletteColor, type Style } from "../draw/theme.ts";

/** Numbers from the 256-color palette. */
export const COLORS = {
  land: 187,
  pollutedLand: 144,
  bestLand: 230,
  sea: 74,
  wave: 153,
  cliff: 137,
  tree: 28,
  rock: 242,
  pylon: 166,
  faint: 101,
  text: 16,
  gain: 22,
  loss: 124,
  favored: 90,
  cursor: 127,
  counted: 220,
  white: 231,
};

export function colored(text: number, background: number): Style {
  return { color: paletteColor(text), backgroundColor: paletteColor(background) };
}

interface Landmark {
  name: string;
  /** Stands for it in the legend. */
  symbol: string;
  style: Style;
  /** Its picture in a cell of two rows, and in a taller one. */
  small: readonly string[];
  large: readonly string[];
}

export const LANDMARKS: Readonly<Partial<Record<CellView["ground"], Landmark>>> = {
  line: {
    name: "Power line",
    symbol: "═╦═",
    style: { ...colored(COLORS.text, COLORS.counted), bold: true },
    small: ["═╦═", " ║ "],
    large: ["══╦══", " ═╬═ ", "  ║  "],
  },
  tree: {
    name: "Tree",
    symbol: "▲▲",
    style: colored(COLORS.tree, COLORS.land),
    small: [" ▲ ", "▲▲▲"],
    large: ["  ▲  ", " ▲▲▲ ", "▲▲▲▲▲"],
  },
  rock: {
    name: "Rock",
    symbol: "/_\\",
    style: { ...colored(COLORS.rock, COLORS.land), bold: true },
    small: [" _ ", "/_\\"],
    large: ["  _  ", " / \\ ", "/___\\"],
  },
};

/** By a piece's kind: how high its roof is, from 0 to 1, at `along` from its left edge (0) to its right (1). */
const ROOFS: Readonly<Record<string, (along: number) => number>> = {
  residential: (along) => 1 - 0.9 * Math.abs(along - 0.5),
  industrial: (along) => (along === 0 ? 1 : 0.4),
};
const FLAT_ROOF = (): number => 0.75;
const ASCII_ROOFS: Readonly<Record<string, string>> = { residential: "/^\\", industrial: "|__" };
const EIGHTHS = " ▁▂▃▄▅▆▇█";

/** The rows above a building's label, top first. It rises with `fill`, from 0 to 1. */
export function roofRows(kind: string, fill: number, { width, height }: Size, isAscii: boolean): string[] {
  const [left = "", middle = "", right = ""] = ASCII_ROOFS[kind] ?? "===";
  const roof = ROOFS[kind] ?? FLAT_ROOF;
  return Array.from({ length: height }, (_, row) => {
    const below = height - 1 - row;
    if (fill === 0 || (isAscii && below > 0)) return " ".repeat(width);
    if (isAscii) return left + middle.repeat(width - 2) + right;
    return Array.from({ length: width }, (_, x) => {
      const eighths = Math.round(roof(x / (width - 1)) * (0.2 + 0.7 * fill) * 8 * height);
      return EIGHTHS.charAt(Math.max(0, Math.min(8, eighths - 8 * below)));
    }).join("");
  });
}

/** One row of a cell of sea. Without color the waves are all that shows it, so there are more of them. */
export function waves(x: number, row: number, width: number, hasColor: boolean): string {
  return Array.from({ length: width }, (_, i) => {
    const column = x * width + i;
    return (hasColor ? (column + 4 * row) % 7 === 0 : (column + row) % 2 === 0) ? "~" : " ";
  }).join("");
}

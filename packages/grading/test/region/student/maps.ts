// Draws a town's maps in a style.

import type { MapStyle, Style } from "./style.ts";
import { type Lot, sum, type Town } from "./town.ts";

const GAPS = { space: " ", wide: "  ", tab: "\t", comma: ",", bar: " | ", brackets: "", none: "" };

/** The left, middle and right of the top, of a row, and of the bottom. */
const FRAMES = {
  dashes: ["---", "| |", "---"],
  plus: ["+-+", "| |", "+-+"],
  box: ["┌─┐", "│ │", "└─┘"],
  stars: ["***", "* *", "***"],
};

const COLORS = { residential: 32, industrial: 33, commercial: 34 };

function draw(town: Town, style: MapStyle, textOf: (lot: Lot) => string): string[] {
  const gap = GAPS[style.gap];
  const hasColumnNumbers = style.numbers === "columns" || style.numbers === "both";
  const columns = Array.from({ length: town.width }, (_, x) => String(style.gap === "none" ? x % 10 : x));
  const texts = [...town.lots.map(textOf), ...(hasColumnNumbers ? columns : [])];
  const isAligned = style.gap !== "tab" && style.gap !== "comma";
  const cellWidth = isAligned ? Math.max(...texts.map((text) => text.length)) : 0;
  const pad = (text: string): string =>
    style.gap === "wide" ? text.padStart(cellWidth) : text.padEnd(cellWidth);
  const cell = (lot: Lot, hasColor: boolean): string => {
    const text = pad(textOf(lot));
    const colored = hasColor && lot.zone ? `\x1b[1;${COLORS[lot.zone]}m${text}\x1b[0m` : text;
    return style.gap === "brackets" ? `[${colored}]` : colored;
  };
  const row = (lots: Lot[], hasColor: boolean): string => lots.map((lot) => cell(lot, hasColor)).join(gap);
  const width = style.gap === "tab" ? town.width * 8 : row(town.rows[0] ?? [], false).length;

  const frame = style.frame === "none" || style.frame === "rules" ? undefined : FRAMES[style.frame];
  const side = frame?.[1]?.[0] ?? "";
  const hasRowNumbers = style.numbers === "rows" || style.numbers === "both";
  const margin = hasRowNumbers ? "   " : "";
  const edge = ([left, middle = "", right]: string): string => margin + left + middle.repeat(width) + right;
  const rule = (mark: string): string => margin + mark.repeat(width + 2 * side.length);

  const lines = town.rows.flatMap((lots, y) => {
    const number = hasRowNumbers ? `${String(y).padStart(2)} ` : "";
    const line = number + side + row(lots, style.hasColor) + side;
    return style.hasRowRules && y > 0 ? [rule(style.frame === "box" ? "─" : "-"), line] : [line];
  });
  if (frame) lines.unshift(edge(frame[0] as string));
  if (frame) lines.push(edge(frame[2] as string));
  if (style.frame === "rules") lines.unshift(rule("="));
  if (style.frame === "rules") lines.push(rule("="));
  if (hasColumnNumbers) {
    const numbers = columns.map((text) => (style.gap === "brackets" ? ` ${pad(text)} ` : pad(text)));
    lines.unshift(margin + " ".repeat(side.length) + numbers.join(gap));
  }
  return lines;
}

function letterOf(lot: Lot, style: MapStyle): string {
  return lot.letter === " " ? style.blank : lot.letter;
}

export function letterMap(town: Town, { map }: Style): string[] {
  return draw(town, map, (lot) => letterOf(lot, map));
}

export function populationMap(town: Town, { map }: Style): string[] {
  return draw(town, map, (lot) => {
    const isShown = lot.people > 0 || (lot.zone && map.showsZero && map.cell !== "2");
    if (!isShown) return letterOf(lot, map);
    return map.cell.replace("2", String(lot.people)).replace("R", lot.letter);
  });
}

export function pollutionMap(town: Town, { map, clean }: Style): string[] {
  return draw(town, map, (lot) =>
    lot.pollution > 0
      ? String(lot.pollution)
      : { zero: "0", blank: " ", dot: ".", letter: letterOf(lot, map) }[clean],
  );
}

/** A map of digits that the handout does not ask for. */
export function extraMap(town: Town, style: Style): string[] {
  const happiness = (lot: Lot): number => (lot.zone ? 5 + lot.people - lot.pollution : 0);
  const traffic = (lot: Lot): number =>
    "-#".includes(lot.letter) ? sum(town.around(lot), ({ people }) => people) : 0;
  const value = style.extraMap === "happiness" ? happiness : traffic;
  return draw(town, style.map, (lot) => String(Math.max(0, Math.min(9, value(lot)))));
}

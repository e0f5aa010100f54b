// Words a step's figures and the totals in a style.

import type { Zone } from "@simplecity/engine/region/settings";
import type { Style, TotalsLayout } from "./style.ts";

type Figure = [label: string, value: number | string];

export interface StepFigures {
  step: number;
  workers: number;
  goods: number;
  /** Before any were taken. */
  gross: { workers: number; goods: number };
}

export type ZoneFigures = Record<Zone, { people: number; cells: number }>;

export function labelled(style: Style, [label, value]: Figure): string {
  return label ? `${label}${style.colon}${value}` : String(value);
}

function filled(sentence: string, values: Record<string, number>): string {
  return sentence.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

function oneLine(style: Style, figures: Figure[]): string {
  return figures.map((figure) => labelled(style, figure)).join(style.divider);
}

function table(style: Style, rows: (string | number)[][]): string[] {
  const isAligned = style.divider.includes(" ");
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column]).length));
  const cell = (value: string | number, column: number): string =>
    String(value).padStart(isAligned ? width(column) : 0);
  return rows.map((row) => row.map(cell).join(style.divider));
}

function across(style: Style, figures: Figure[]): string[] {
  const lines = table(style, [figures.map(([label]) => label), figures.map(([, value]) => value)]);
  return style.language === "none" ? lines.slice(1) : lines;
}

export function stepTitle(style: Style, step: number): string {
  return labelled(style, [style.words.step, step]);
}

/** `title` always goes before the step's map, and `figures` on the side that the style says. */
export function stepLines(
  style: Style,
  now: StepFigures,
  isFirst: boolean,
): { title: string[]; figures: string[] } {
  const { words } = style;
  const kinds = style.isGoodsFirst ? (["goods", "workers"] as const) : (["workers", "goods"] as const);
  const supplies = kinds.map((kind): Figure => [words[kind], now[kind]]);
  const all: Figure[] = [[words.step, now.step], ...supplies];
  const titled = (figures: string[]) => ({ title: [stepTitle(style, now.step)], figures });
  switch (style.step) {
    case "lines":
      return titled(supplies.map((figure) => labelled(style, figure)));
    case "number-first":
      return titled([supplies.map(([label, value]) => `${value} ${label.toLowerCase()}`).join(", ")]);
    case "gross-first":
      return titled(
        kinds.map((kind) =>
          labelled(style, [`${words[kind]} (${words.gross})`, `${now.gross[kind]}/${now[kind]}`]),
        ),
      );
    case "gross-last":
      return titled(
        kinds.map((kind) => labelled(style, [words[kind], `${now[kind]} ${words.of} ${now.gross[kind]}`])),
      );
    case "one-line":
      return { title: [], figures: [oneLine(style, all)] };
    case "sentence":
      return {
        title: [],
        figures: [filled(words.stepSentence, { step: now.step, workers: now.workers, goods: now.goods })],
      };
    case "table":
      return { title: [], figures: across(style, all) };
    case "table-headed-once":
      return { title: [], figures: across(style, all).slice(isFirst ? 0 : 1) };
    case "table-unheaded":
      return { title: [], figures: table(style, [all.map(([, value]) => value)]) };
  }
}

export function zoneLines(style: Style, layout: TotalsLayout, zones: ZoneFigures): string[] {
  const { words, extras, zoneOrder } = style;
  const everyone = zoneOrder.reduce((total, zone) => total + zones[zone].people, 0);
  const asides = (zone: Zone): string[] => [
    ...(extras.includes("percentages")
      ? [`${((100 * zones[zone].people) / (everyone || 1)).toFixed(1)}%`]
      : []),
    ...(extras.includes("cell-counts") ? [`${zones[zone].cells} ${words.cells}`] : []),
  ];
  const bracketed = (zone: Zone): string => (asides(zone).length > 0 ? ` (${asides(zone).join(", ")})` : "");
  const figure = (zone: Zone): Figure => [words[zone], zones[zone].people];
  const line = (zone: Zone): string => labelled(style, figure(zone)) + bracketed(zone);
  const layouts: Record<TotalsLayout, () => string[]> = {
    lines: () => zoneOrder.map(line),
    numbered: () => zoneOrder.map((zone, index) => `${index + 1}. ${line(zone)}`),
    "one-line": () => [oneLine(style, zoneOrder.map(figure))],
    "number-first": () => zoneOrder.map((zone) => `${zones[zone].people} ${words[zone]}${bracketed(zone)}`),
    "value-below": () => zoneOrder.flatMap((zone) => figure(zone).map(String)),
    "table-across": () => across(style, zoneOrder.map(figure)),
    "table-down": () =>
      table(
        style,
        zoneOrder.map((zone) => [...figure(zone), ...asides(zone)]),
      ),
    sentence: () => [
      filled(words.totalsSentence, Object.fromEntries(zoneOrder.map((zone) => [zone, zones[zone].people]))),
    ],
  };
  const grandTotal = extras.includes("grand-total") ? [labelled(style, [words.everyone, everyone])] : [];
  return [...layouts[layout](), ...grandTotal];
}

export function pollutionLines(style: Style, layout: TotalsLayout, pollution: number): string[] {
  const { words } = style;
  if (layout === "sentence") return [filled(words.pollutionSentence, { pollution })];
  if (layout === "number-first") return [`${pollution} ${words.pollution}`];
  if (layout === "value-below") return [words.pollution, String(pollution)];
  return [(layout === "numbered" ? "4. " : "") + labelled(style, [words.pollution, pollution])];
}

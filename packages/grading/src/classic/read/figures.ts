// Reads the figures in a status or a panel. A number with one of the course's labels is taken by its label. Any
// other number is taken to be the figure whose right value it keeps matching.

import { growthRateOf, homeGrowth, homeQuota, mineRevenue } from "@simplecity/engine/classic/figures";
import { type Building, CATEGORY, type Category } from "@simplecity/engine/classic/settings";
import type { City } from "@simplecity/engine/classic/state";
import { surveyOf } from "@simplecity/engine/classic/survey";
import { NONE } from "../../core/answers.ts";
import { memoized } from "../../core/memoized.ts";
import { labelKey } from "./label-key.ts";
import type { Step } from "./steps.ts";

export const LABELS = {
  turn: "Turn",
  budget: "Budget",
  revenue: "Revenue",
  capacity: "Max Population",
  population: "Population",
  change: "Population Change",
  rate: "Population Growth Rate",
  contribution: "Contribution to Population Growth Rate",
  growth: "Population Growth",
  quota: "Limited by Quota",
} as const;

export type FigureName = keyof typeof LABELS;
export type Figures = Partial<Record<FigureName, number>>;

export interface PrintedReport extends Figures {
  step: Step;
  /** The figures that the report should give, and that none of its numbers could be. */
  absent: FigureName[];
}

/** A report, with the figures that a right program would have printed. */
export interface ReportSample {
  step: Step;
  building?: Building;
  right: Figures;
}

/** Figures that could not be identified, with the numbers that they might be. */
export interface Unplaced {
  step: Step;
  names: FigureName[];
  slots: { key: string; line: string }[];
}

/** A number in a report. */
export interface PrintedFigure {
  step: Step;
  key: string;
  /** The number's line in the step's body, and its offsets in that line. */
  row: number;
  start: number;
  end: number;
  canBe: FigureName[];
  takenAs?: FigureName;
}

type Found = Pick<PrintedFigure, "row" | "start" | "end"> & { value: number; line: string };

/**
 * A slot is taken to be a figure if it equals it in more than this share of the reports where the figure is not
 * 0.
 */
const MIN_AGREEMENT = 0.25;

const STATUS: FigureName[] = ["turn", "budget", "revenue", "capacity", "population", "change", "rate"];
const PANEL: Record<Category, FigureName[]> = {
  health: ["contribution"],
  revenue: ["revenue"],
  residential: ["population", "capacity", "contribution", "growth"],
};

const NUMBER = /(-?)\$?(-?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?)/g;

/** What a right program says of a building. */
export function figuresAt(city: City, cell: number, building: Building): Figures {
  const strength = surveyOf(city).strength[cell] as number;
  const population = city.people[cell] as number;
  if (CATEGORY[building] === "health") return { contribution: strength };
  if (CATEGORY[building] === "revenue") return { revenue: mineRevenue(city, cell) };
  const growth = homeGrowth(city, cell, growthRateOf(city));
  return {
    population,
    capacity: strength,
    contribution: 0 - population,
    growth,
    quota: homeQuota(city, cell),
  };
}

export function isFormula(line: string): boolean {
  return /[*×/].*[()]|\).*[*×/]/.test(line);
}

/**
 * Finds a report's numbers by slot. A slot's key is the words before the number, with a count if those words
 * repeat.
 */
function slotsIn(body: string): Map<string, Found> {
  const slots = new Map<string, Found>();
  for (const [row, line] of body.split("\n").entries()) {
    let from = 0;
    for (const { index, 0: whole, 1: sign, 2: digits = "" } of line.matchAll(NUMBER)) {
      const before = line.slice(from, index);
      from = index + whole.length;
      if (isFormula(line.slice(index)) || (isFormula(line) && !/[:=]\s*$/.test(before))) continue;
      const words = labelKey(before) || "number";
      let key = words;
      for (let count = 2; slots.has(key) || key === NONE; count++) key = `${words}${count}`;
      slots.set(key, {
        value: Number(sign + digits.replaceAll(",", "")) + 0,
        line,
        row,
        start: index,
        end: from,
      });
    }
  }
  return slots;
}

/** Whether a panel has no number but its cell's coordinates, as when it says that nothing is there. */
export function isBlank({ body, at }: Step): boolean {
  const numbers = body.match(/\d+/g)?.join() ?? "";
  return numbers === "" || (numbers === `${at?.x},${at?.y}` && !body.includes(`: ${at?.x}\n`));
}

function figuresOf({ kind }: Step, building: Building | undefined): FigureName[] {
  if (kind === "status") return STATUS;
  const names = building ? PANEL[CATEGORY[building]] : [];
  return kind === "long" && names.includes("growth") ? [...names, "quota"] : names;
}

type Slotted = ReportSample & { slots: ReturnType<typeof slotsIn> };

/** Which slot holds each figure, in reports that all have the same slots. */
function place(
  names: readonly FigureName[],
  samples: readonly Slotted[],
  answers: Readonly<Record<string, string>>,
): Map<FigureName, string> {
  const keys = [...(samples[0] as Slotted).slots.keys()];
  const placed = new Map<FigureName, string>();
  const isFree = (key: string): boolean => ![...placed.values()].includes(key);
  const give = (name: FigureName, key = ""): void => {
    if (!placed.has(name) && keys.includes(key) && isFree(key)) placed.set(name, key);
  };
  for (const name of names) give(name, answers[name]);
  for (const name of names) give(name, labelKey(LABELS[name]));
  const matches = names
    .filter((name) => !placed.has(name))
    .flatMap((name) =>
      keys.flatMap((key) => {
        const agreeing = samples.filter(({ slots, right }) => slots.get(key)?.value === right[name]);
        const countNonZero = (some: readonly Slotted[]): number =>
          some.filter(({ right }) => right[name]).length;
        return countNonZero(agreeing) > MIN_AGREEMENT * countNonZero(samples)
          ? { name, key, count: agreeing.length }
          : [];
      }),
    );
  for (const { name, key } of matches.sort((a, b) => b.count - a.count)) give(name, key);
  // The remaining figures are identified by position, but only if the others are in the course's order.
  const left = names.filter((name) => !placed.has(name));
  const free = keys.filter(isFree);
  const isInOrder =
    placed.size > 0 &&
    left.length === free.length &&
    [...placed].every(([name, key]) => names.indexOf(name) === keys.indexOf(key));
  // If the report uses the course's labels, a label that shares no word with the figure's is probably something
  // else.
  const hasCourseLabels = [...placed].every(([name, key]) => key === labelKey(LABELS[name]));
  for (const [i, name] of isInOrder ? left.entries() : []) {
    const sharesWord = LABELS[name]
      .split(" ")
      .some((word) => word.length > 2 && free[i]?.includes(labelKey(word)));
    if (answers[name] !== NONE && (sharesWord || !hasCourseLabels)) give(name, free[i]);
  }
  return placed;
}

export function readReports(
  samples: readonly ReportSample[],
  answers: Readonly<Record<string, string>> = {},
): { reports: Map<Step, PrintedReport>; unplaced: Unplaced[]; figures(): PrintedFigure[] } {
  const forms = new Map<string, Slotted[]>();
  const slotsOf = memoized(slotsIn);
  for (const sample of samples) {
    const slots = slotsOf(sample.step.body);
    const form = [sample.step.kind, figuresOf(sample.step, sample.building), ...slots.keys()].join(" ");
    if (!forms.has(form)) forms.set(form, []);
    forms.get(form)?.push({ slots, ...sample });
  }
  const reports = new Map<Step, PrintedReport>();
  const unplaced: Unplaced[] = [];
  const placings: { alike: Slotted[]; names: FigureName[]; placed: Map<FigureName, string> }[] = [];
  for (const alike of forms.values()) {
    const first = alike[0] as Slotted;
    const names = figuresOf(first.step, first.building);
    const placed = place(names, alike, answers);
    placings.push({ alike, names, placed });
    const left = names.filter((name) => !placed.has(name));
    const free = [...first.slots].flatMap(([key, { line }]) =>
      [...placed.values()].includes(key) ? [] : { key, line },
    );
    const absent = left.filter((name) => free.length === 0 || answers[name] === NONE);
    if (absent.length < left.length)
      unplaced.push({ step: first.step, names: left.filter((name) => !absent.includes(name)), slots: free });
    for (const { step, slots } of alike) {
      const report: PrintedReport = { step, absent };
      for (const [name, key] of placed) report[name] = slots.get(key)?.value;
      reports.set(step, report);
    }
  }
  const figures = (): PrintedFigure[] =>
    placings.flatMap(({ alike, names, placed }) =>
      alike.flatMap(({ step, slots }) =>
        [...slots].map(([key, { row, start, end }]) => ({
          step,
          key,
          row,
          start,
          end,
          canBe: names,
          takenAs: names.find((name) => placed.get(name) === key),
        })),
      ),
    );
  return { reports, unplaced, figures };
}

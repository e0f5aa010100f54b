// Judges a student's maps and figures, however they are worded and laid out.

import { shorten } from "@simplecity/common/escaping";
import { type RegionSettings, ZONES, zoneOf } from "@simplecity/engine/region/settings";
import type { Judged } from "../core/gradable.ts";
import type { TestInput } from "../core/program.ts";
import type { Figure, Label } from "./find-figures.ts";
import type { StateMap } from "./find-maps.ts";
import { type Grid, planOf } from "./plan.ts";
import { type Reading as FullReading, readOutput } from "./read-output.ts";

/** Something that is printed at each step, with the step that it was printed under. */
interface Stepped {
  step?: number;
  value: string;
}

/** What was read, with each map spelled the same however it was drawn: rows parted by "/", and "?" for a wrong one. */
interface Reading extends Pick<FullReading, "totals" | "area"> {
  initial?: string;
  final?: string;
  maps: Stepped[];
  workers: Stepped[];
  goods: Stepped[];
  pollutionMaps: string[];
}

function spelled(output: string, grid: Grid, settings: RegionSettings): Reading {
  const reading = readOutput(output, grid, settings);
  const rowsOf = (cell: (i: number, code: number) => number | undefined): string[] =>
    grid.map((row, y) => row.flatMap((code, x) => cell(y * row.length + x, code) ?? []).join(" "));
  const cells = ({ people, flaws }: StateMap): string =>
    rowsOf((i, code) => (zoneOf(code) ? people[i] : undefined))
      .map((row, y) => (flaws.some((flaw) => flaw.y === y) ? "?" : row))
      .join("/");
  const supplies = (label: "workers" | "goods"): Stepped[] =>
    reading[label]
      .filter(({ step }) => step !== 0)
      .map(({ step, value }) => ({ step, value: String(value) }));
  return {
    ...reading,
    initial: reading.initial && cells(reading.initial),
    final: reading.final && cells(reading.final),
    maps: reading.along.map((map) => ({ step: map.step, value: cells(map) })),
    workers: supplies("workers"),
    goods: supplies("goods"),
    pollutionMaps: reading.pollutionMaps.map(({ levels }) => rowsOf((i) => levels[i] ?? 0).join("/")),
  };
}

/** Undefined where the expected output has no such fact. */
type Judge = (expected: Reading, actual: Reading) => Judged | undefined;

function wrong(right: string | number | undefined, found: string | number | undefined, where = ""): Judged {
  const [rows, others] = [right, found].map((value) => String(value ?? "nothing").split("/")) as [
    string[],
    string[],
  ];
  const y = Math.max(
    0,
    rows.findIndex((row, i) => row !== others[i]),
  );
  const shown = (row = "nothing"): string =>
    row === "?" ? "other cells than the layout's" : shorten(row.trim(), 80);
  return {
    verdict: "wrong",
    why: `${where}${rows.length > 1 ? `row ${y}: ` : ""}expected ${shown(rows[y])}, read ${shown(others[y])}`,
  };
}

/** However often it is printed, it must be right every time. */
function single(find: (reading: Reading) => readonly (string | number | undefined)[]): Judge {
  return (expected, actual) => {
    const [right] = find(expected);
    const found = find(actual).filter((value) => value !== undefined);
    if (right === undefined) return undefined;
    if (found.length === 0) return { verdict: "missing" };
    const other = found.find((value) => value !== right);
    return other === undefined ? { verdict: "right" } : wrong(right, other);
  };
}

/** `last` is what may follow the real ones: many programs also print the step in which nothing grew. */
function stepped(
  find: (reading: Reading) => readonly Stepped[],
  last: (expected: Reading) => string | undefined,
): Judge {
  return (expected, actual) => {
    const right = find(expected);
    let found = find(actual);
    // With no step numbers, a first 0 that makes one too many is the state before the first step.
    if (
      found.length > right.length &&
      found[0]?.step === undefined &&
      found[0]?.value === "0" &&
      found[1]?.value === right[0]?.value
    )
      found = found.slice(1);
    const lastStep = expected.workers.at(-1)?.step ?? 0;
    const extrasFit =
      found.length <= right.length + 2 &&
      found
        .slice(right.length)
        .every(({ step, value }) => value === last(expected) && (step ?? lastStep) >= lastStep);
    if (right.length === 0)
      return extrasFit ? undefined : { verdict: "wrong", why: "there should be no steps" };
    if (found.length === 0) return { verdict: "missing" };
    const i = right.findIndex(
      ({ step, value }, at) => found[at]?.value !== value || (found[at]?.step ?? step) !== step,
    );
    const want = right[i];
    const got = found[i];
    if (!want)
      return extrasFit ? { verdict: "right" } : { verdict: "wrong", why: "it goes on after the last step" };
    const step = `step ${want.step ?? i + 1}`;
    if (!got || (got.step ?? want.step) !== want.step)
      return { verdict: "wrong", why: `expected ${step}, read ${got ? `step ${got.step}` : "no more"}` };
    return wrong(want.value, got.value, `${step}, `);
  };
}

function figure(part: "totals" | "area", label: Label): Judge {
  // Pollution in a step's heading may be that step's own, and so is not taken for the closing total.
  const isSure = (each: Figure): boolean => !each.isLoose && !(each.isOfStep && label === "pollution");
  return single((reading) =>
    reading[part].filter((each) => each.label === label && isSure(each)).map(({ value }) => value),
  );
}

function supply(label: "workers" | "goods"): Judge {
  return stepped(
    (reading) => reading[label],
    (expected) => expected[label].at(-1)?.value ?? "0",
  );
}

const JUDGES: Readonly<Record<string, Judge>> = {
  "initial-map": single(({ initial }) => [initial]),
  "step-maps": stepped(
    ({ maps }) => maps,
    ({ final }) => final,
  ),
  workers: supply("workers"),
  goods: supply("goods"),
  "final-map": single(({ final }) => [final]),
  ...Object.fromEntries(ZONES.map((zone) => [`${zone}-total`, figure("totals", zone)])),
  "pollution-map": single(({ pollutionMaps }) => pollutionMaps),
  "pollution-total": figure("totals", "pollution"),
  ...Object.fromEntries(
    [...ZONES, "pollution" as const].map((label) => [`area-${label}`, figure("area", label)]),
  ),
};

export const FACT_NAMES = Object.keys(JUDGES);

export function judgeFacts(
  settings: RegionSettings,
  input: TestInput,
  expected: string,
  actual: string,
): Record<string, Judged> {
  const grid = planOf(settings, input)?.grid;
  if (!grid) return {};
  const right = spelled(expected, grid, settings);
  const found = actual === expected ? right : spelled(actual, grid, settings);
  const verdicts = Object.entries(JUDGES).map(([name, judge]) => [name, judge(right, found)]);
  return Object.fromEntries(verdicts.filter(([, verdict]) => verdict));
}

export function missedInput(settings: RegionSettings, input: TestInput, output: string): string | undefined {
  const grid = planOf(settings, input)?.grid;
  const { initial, final, maps } = spelled(output, grid ?? [], settings);
  const showsRegion = [initial, final, ...maps.map(({ value }) => value)].some(
    (cells) => cells !== undefined && !cells.includes("?"),
  );
  return showsRegion ? undefined : "it never shows the region that it was given";
}

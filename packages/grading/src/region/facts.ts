// Judges a program's maps and figures against the expected ones, for `--compare facts`.

import { shorten } from "@simplecity/common/escaping";
import { type RegionSettings, ZONES, zoneOf } from "@simplecity/engine/region/settings";
import type { FactResult } from "../core/gradable.ts";
import type { TestInput } from "../core/program.ts";
import { conversationOf } from "./conversation.ts";
import type { StateMap } from "./read/maps.ts";
import { readRuns, type Trace } from "./read/read.ts";
import type { SupplyName } from "./read/step-figures.ts";
import type { Total } from "./read/totals.ts";

/** Something that is printed at each step, with the step that it was printed under. */
interface StepValue {
  step?: number;
  value: string;
}

/**
 * The facts that were read from an output. Each map is in one standard form, with "/" between rows and "?" for
 * a row that does not match the layout.
 */
interface PrintedFacts extends Pick<Trace, "totals"> {
  initial?: string;
  final?: string;
  maps: StepValue[];
  workers: StepValue[];
  goods: StepValue[];
  pollution?: string;
}

function readFacts(settings: RegionSettings, input: TestInput, output: string): PrintedFacts | undefined {
  const conversation = conversationOf(settings, input, output);
  const trace = conversation && readRuns([conversation], settings).traces[0];
  if (!trace) return undefined;
  const { maps, pollution, totals, probe } = trace;
  const rowsOf = (cell: (i: number, code: number) => number | undefined): string[] =>
    probe.plan.grid.map((row, y) => row.flatMap((code, x) => cell(y * row.length + x, code) ?? []).join(" "));
  const cells = ({ people, flaws }: StateMap): string =>
    rowsOf((i, code) => (zoneOf(code) || people[i] ? people[i] : undefined))
      .map((row, y) => (flaws.some((flaw) => flaw.y === y) ? "?" : row))
      .join("/");
  const supplies = (supply: SupplyName): StepValue[] =>
    trace.supplies[supply].flatMap(({ step, value }) =>
      step?.value === 0 ? [] : { step: step?.value, value: String(value) },
    );
  const [first] = maps;
  const initial =
    first && !first.isFinal && (!first.label?.value || !first.people.some(Boolean)) ? first : undefined;
  const final = maps.findLast(({ isFinal }) => isFinal) ?? (maps.length > 1 ? maps.at(-1) : undefined);
  const along = maps.filter(
    (map) => map !== initial && !map.isFinal && (map.label?.value !== 0 || map.people.some(Boolean)),
  );
  return {
    totals,
    initial: initial && cells(initial),
    final: final && cells(final),
    maps: along.map((map) => ({ step: map.label?.value, value: cells(map) })),
    workers: supplies("workers"),
    goods: supplies("goods"),
    pollution: pollution && rowsOf((i) => pollution.levels[i] ?? 0).join("/"),
  };
}

/** Returns undefined if the expected output has no such fact. */
type FactJudge = (expected: PrintedFacts, actual: PrintedFacts) => FactResult | undefined;

function wrong(
  right: string | number | undefined,
  found: string | number | undefined,
  where = "",
): FactResult {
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

function single(find: (reading: PrintedFacts) => string | number | undefined): FactJudge {
  return (expected, actual) => {
    const right = find(expected);
    const found = find(actual);
    if (right === undefined) return undefined;
    if (found === undefined) return { verdict: "missing" };
    return found === right ? { verdict: "right" } : wrong(right, found);
  };
}

/**
 * Judges a fact that is printed at each step. `last` gives a value that may be repeated at the end, since many
 * programs also print the step in which nothing grew.
 */
function stepped(
  find: (reading: PrintedFacts) => readonly StepValue[],
  last: (expected: PrintedFacts) => string | undefined,
): FactJudge {
  return (expected, actual) => {
    const right = find(expected);
    let found = find(actual);
    // If steps are not numbered and there is one value too many, a first 0 is the state before the first step.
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

function figure(name: Total): FactJudge {
  return single(({ totals }) => totals[name]?.value);
}

function supply(label: "workers" | "goods"): FactJudge {
  return stepped(
    (reading) => reading[label],
    (expected) => expected[label].at(-1)?.value ?? "0",
  );
}

const JUDGES: Readonly<Record<string, FactJudge>> = {
  "initial-map": single(({ initial }) => initial),
  "step-maps": stepped(
    ({ maps }) => maps,
    ({ final }) => final,
  ),
  workers: supply("workers"),
  goods: supply("goods"),
  "final-map": single(({ final }) => final),
  ...Object.fromEntries(ZONES.map((zone) => [`${zone}-total`, figure(zone)])),
  "pollution-map": single(({ pollution }) => pollution),
  "pollution-total": figure("pollution"),
  ...Object.fromEntries(
    [...ZONES, "pollution" as const].map((label) => [`area-${label}`, figure(`area-${label}`)]),
  ),
};

export const FACT_NAMES = Object.keys(JUDGES);

export function judgeRegionFacts(
  settings: RegionSettings,
  input: TestInput,
  expected: string,
  actual: string,
): Record<string, FactResult> {
  const right = readFacts(settings, input, expected);
  const found = actual === expected ? right : readFacts(settings, input, actual);
  if (!right || !found) return {};
  const verdicts = Object.entries(JUDGES).map(([name, judge]) => [name, judge(right, found)]);
  return Object.fromEntries(verdicts.filter(([, verdict]) => verdict));
}

export function missedInput(settings: RegionSettings, input: TestInput, output: string): string | undefined {
  const { initial, final, maps = [] } = readFacts(settings, input, output) ?? {};
  const showsRegion = [initial, final, ...maps.map(({ value }) => value)].some(
    (cells) => cells !== undefined && !cells.includes("?"),
  );
  return showsRegion ? undefined : "it never shows the region that it was given";
}

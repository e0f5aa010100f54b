// A student's region program, in any style and with any faults. It is written without regard to how the grader reads.

import { decodeUtf8, encodeText } from "@simplecity/common/encoding";
import { type RegionSettings, STANDARD_REGION, ZONES } from "@simplecity/engine/region/settings";
import type { Program, RunFailure, RunRequest } from "../../../src/core/program.ts";
import { Rng } from "../../../src/core/rng.ts";
import { Console, NoMoreInput } from "./console.ts";
import { FAULTS, type FaultName, type HasFault } from "./faults.ts";
import { labelled, pollutionLines, stepLines, stepTitle, type ZoneFigures, zoneLines } from "./figures.ts";
import { extraMap, letterMap, pollutionMap, populationMap } from "./maps.ts";
import type { ClosingPart, Style } from "./style.ts";
import { type Lot, sum, Town } from "./town.ts";

interface Run {
  io: Console;
  style: Style;
  has: HasFault;
  town: Town;
}

class CannotOpen extends Error {}

function section({ io, style }: Run, heading: string, lines: string[], place = style.headings): void {
  const title =
    heading && place !== "absent" ? [`${style.ornament} ${heading} ${style.ornament}`.trim()] : [];
  io.print(place === "below" ? [...lines, ...title] : [...title, ...lines]);
  if (style.hasBlankLines) io.print([""]);
}

/** Returns whether it came to rest before the limit. */
function runSteps(run: Run, limit: number, rate: number): boolean {
  const { style, has, town } = run;
  const last = limit + (has("one-step-over") ? 1 : 0) - (has("one-step-short") ? 1 : 0);
  for (let step = 1; step <= last; step++) {
    const isAtRest = !town.step() && !has("never-rests");
    if (isAtRest && !has("prints-the-empty-step")) return true;
    const hasMap = has("rate-ignored") || (has("maps-on-multiples") ? step : step - 1) % rate === 0;
    const map = hasMap ? populationMap(town, style) : [];
    const number = has("steps-from-0") ? step - 1 : step;
    const gross = { workers: town.population("residential"), goods: town.population("industrial") };
    const workers = has("prints-residents-as-workers") ? gross.workers : town.workers;
    const { title, figures } = has("no-workers-or-goods")
      ? { title: [stepTitle(style, number)], figures: [] }
      : stepLines(style, { step: number, workers, goods: town.goods, gross }, step === 1);
    const body = style.figures === "before-map" ? [...figures, ...map] : [...map, ...figures];
    if (hasMap || !has("figures-only-with-maps")) section(run, "", [...title, ...body]);
    if (isAtRest) return true;
  }
  return false;
}

function zoneFigures(lots: Lot[], people: (lot: Lot) => number): ZoneFigures {
  const entries = ZONES.map((zone) => {
    const own = lots.filter((lot) => lot.zone === zone);
    return [zone, { people: sum(own, people), cells: own.length }];
  });
  return Object.fromEntries(entries);
}

function cornerPrompts({ corners, words: { column, row, corner } }: Style): string[] {
  if (corners === "pairs") return [1, 2].map((n) => `${corner} ${n} (${column} ${row}): `);
  const names = [`${column}1`, `${row}1`, `${column}2`, `${row}2`];
  return corners === "one-line" ? [`${names.join(" ")}: `] : names.map((name) => `${name}: `);
}

function askCorners({ io, style, has, town }: Run): number[] {
  const sides = has("area-x-is-the-row") ? [town.height, town.width] : [town.width, town.height];
  const isInside = (value: number, index: number): boolean =>
    Number.isInteger(value) &&
    (has("no-bounds-check") ||
      (value >= 0 && value < (sides[index % 2] ?? 0) + (has("bounds-one-too-wide") ? 1 : 0)));
  const bounds = style.extras.includes("bounds") ? ` (0-${town.width - 1}, 0-${town.height - 1})` : "";
  if (style.hasCornerPrompts && style.words.askArea) io.print([style.words.askArea + bounds]);
  const prompts = cornerPrompts(style);
  const each = 4 / prompts.length;
  const numbers: number[] = [];
  while (numbers.length < 4) {
    if (style.hasCornerPrompts) io.write(prompts[numbers.length / each] ?? "");
    for (let count = 0; count < each; count++) numbers.push(Number(io.word()));
    if ((style.asksAgain === "last" || numbers.length === 4) && !numbers.every(isInside)) {
      io.print([style.words.outside]);
      numbers.length -= style.asksAgain === "last" ? each : 4;
    }
  }
  return numbers;
}

function analyzeArea(run: Run): void {
  const { io, style, has, town } = run;
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = askCorners(run);
  const between = (value: number, a: number, b: number): boolean =>
    value >= Math.min(a, b) && value <= Math.max(a, b) - (has("area-leaves-out-its-far-edges") ? 1 : 0);
  const lots = town.lots.filter(({ x, y }) =>
    has("area-x-is-the-row")
      ? between(y, x1, x2) && between(x, y1, y2)
      : between(x, x1, x2) && between(y, y1, y2),
  );
  const pollution = sum(has("area-pollution-is-the-region's") ? town.lots : lots, (lot) => lot.pollution);
  if (style.hasBlankLines) io.print([""]);
  if (style.extras.includes("corners")) io.print([`(${x1}, ${y1}) - (${x2}, ${y2})`]);
  const zones = zoneFigures(lots, (lot) => lot.people);
  const lines = [
    ...zoneLines(style, style.areaTotals, zones),
    ...pollutionLines(style, style.areaTotals, pollution),
  ];
  section(run, style.words.area, lines, style.headings === "absent" ? "absent" : "above");
}

function close(run: Run, part: ClosingPart): void {
  const { style, has, town } = run;
  const { words } = style;
  if (part === "final") {
    section(run, words.final, (has("final-map-shows-letters") ? letterMap : populationMap)(town, style));
  } else if (part === "pollution-map" && !has("no-pollution-map")) {
    section(run, words.pollutionMap, pollutionMap(town, style));
  } else if (part === "extra-map") {
    section(
      run,
      words[style.extraMap],
      extraMap(town, style),
      style.headings === "below" ? "below" : "above",
    );
  } else if (part === "totals" && !has("no-zone-totals")) {
    const lots = town.lots.filter(({ y }) => y < town.height - 1 || !has("totals-skip-the-last-row"));
    const zones = zoneFigures(lots, ({ people }) =>
      has("totals-count-cells") ? Math.min(people, 1) : people,
    );
    section(
      run,
      words.region,
      zoneLines(style, style.totals, zones),
      style.headings === "absent" ? "absent" : "above",
    );
  } else if (part === "pollution-total" && !has("no-pollution-total")) {
    const lots = town.lots.filter(
      ({ zone }) => zone === "industrial" || !has("pollution-total-counts-only-industry"),
    );
    section(
      run,
      "",
      pollutionLines(
        style,
        style.totals,
        sum(lots, (lot) => lot.pollution),
      ),
    );
  } else if (part === "area" && !has("no-area")) {
    analyzeArea(run);
  }
}

function main(
  io: Console,
  { files }: RunRequest,
  style: Style,
  has: HasFault,
  settings: RegionSettings,
): void {
  const { words, extras } = style;
  const read = (name: string): string => {
    const bytes = files.get(name);
    if (!bytes) throw new CannotOpen();
    return decodeUtf8(bytes);
  };
  if (extras.includes("greeting")) io.print([words.greeting]);
  io.write(words.askFile);
  const configuration = read(io.line()).split("\n");
  const [layout = "", limit = "", rate = ""] = configuration.map((line) =>
    line.slice(line.indexOf(":") + 1).trim(),
  );
  const town = new Town(read(layout), settings, has);
  const run = { io, style, has, town };
  // Typed input is not echoed, so without this a map's first row would follow the prompt on its line.
  if (style.hasBlankLines || style.headings !== "above" || !words.initial) io.print([""]);
  if (extras.includes("settings")) {
    const echoed = { layout, limit, rate, size: `${town.width} x ${town.height}` };
    const keys = ["layout", "limit", "rate", "size"] as const;
    section(
      run,
      "",
      keys.map((key) => labelled(style, [words[key], echoed[key]])),
    );
  }
  if (extras.includes("legend")) {
    section(run, "", [ZONES.map((zone) => `${settings.zones[zone].letter} = ${words[zone]}`).join(", ")]);
  }
  if (has("no-initial-map")) io.print([""]);
  else section(run, words.initial, populationMap(town, style));
  const isAtRest = runSteps(run, Number(limit), Number(rate));
  if (isAtRest && extras.includes("settled")) io.print([words.settled]);
  if (isAtRest && has("closes-only-at-the-limit")) return;
  for (const part of style.closing) close(run, part);
}

/** Under a variant, a program calls a zone by its new name. */
function renamed(style: Style, { zones }: RegionSettings): Style {
  const changed = ZONES.filter((zone) => zones[zone].name !== STANDARD_REGION.zones[zone].name);
  if (style.language !== "english") return style;
  return {
    ...style,
    words: { ...style.words, ...Object.fromEntries(changed.map((zone) => [zone, zones[zone].name])) },
  };
}

export function studentProgram(
  style: Style,
  faults: readonly FaultName[] = [],
  settings: RegionSettings = STANDARD_REGION,
): Program {
  if (new Set(faults.map((name) => FAULTS[name].group)).size < faults.length) {
    throw new Error(`Two of these faults are of one group: ${faults.join(", ")}`);
  }
  const switches = new Set(faults);
  // As a real clock would, this gives another time on each run of the same input.
  const clock = new Rng(style.seed);
  return async (request) => {
    const io = new Console(request, style.lineEnd);
    let fault: RunFailure | undefined;
    try {
      main(io, request, renamed(style, settings), (name) => switches.has(name), settings);
      const elapsed = `${clock.between(1, 999) / 100} ms`;
      if (style.extras.includes("elapsed")) io.print([labelled(style, [style.words.elapsed, elapsed])]);
      if (style.extras.includes("farewell")) io.print([style.words.farewell]);
    } catch (error) {
      if (error instanceof CannotOpen)
        fault = { verdict: "crash", message: "exited with status 1", status: 1 };
      else if (!(error instanceof NoMoreInput)) throw error;
    }
    return { stdout: encodeText(io.output), left: request.files, fault };
  };
}

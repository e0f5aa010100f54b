// Words and pictures for what a program printed.

import { printable, shorten } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import type { Point } from "@simplecity/engine/core/grid";
import { applyToRegion } from "@simplecity/engine/region/actions";
import { rowOf } from "@simplecity/engine/region/land";
import { lettersOf, type Zone } from "@simplecity/engine/region/settings";
import { copyRegion, type Region } from "@simplecity/engine/region/state";
import type { Cause, Picture, Violation } from "../../core/old-rubric.ts";
import type { Figure } from "../find-figures.ts";
import type { CellMove, Move, Site } from "./moves.ts";
import type { Trace } from "./trace.ts";

const NOUNS: Readonly<Record<Zone, string>> = {
  residential: "home",
  industrial: "factory",
  commercial: "shop",
};

export function cellName({ zone, x, y }: Pick<Site, "zone" | "x" | "y">): string {
  return `the ${NOUNS[zone]} at ${x},${y}`;
}

function when({ kind, before, after }: Move): string {
  if (kind === "step") return `In step ${after.step}`;
  if (kind === "stop")
    return before.step === undefined ? "At the end" : `After step ${before.step}, its last,`;
  return after.step === undefined ? "By the final map" : `By step ${after.step}`;
}

export function neighborsWith(count: number, people: number): string {
  return `${count === 0 ? "no neighbor" : counted(count, "neighbor")} with ${people > 1 ? `${people} or more people` : "people"}`;
}

/** The line that a figure was read from, so that a misreading can be seen. */
export function lineOf({ reading }: Trace, { line }: Figure): string {
  return `"${printable(shorten((reading.lines[line] ?? "").trim(), 70))}"`;
}

export function rowsOf(region: Region): string[][] {
  const letters = lettersOf(region.rules.settings);
  return Array.from({ length: region.height }, (_, y) => {
    const people = rowOf(region, region.people, y);
    return Array.from(rowOf(region, region.codes, y), (code, x) => String(people[x] || letters[code]));
  });
}

export function gridRows(values: readonly (number | string | undefined)[], width: number): string[][] {
  return Array.from({ length: values.length / width }, (_, y) =>
    values.slice(y * width, (y + 1) * width).map((value) => String(value ?? ".")),
  );
}

function movePicture({ kind, before, after }: Move, marked: readonly Point[]): Picture {
  const right = copyRegion(before.region);
  const steps =
    kind !== "steps" ? 1 : after.step === undefined ? right.codes.length : after.step - (before.step ?? 0);
  for (let step = 0; step < steps && !applyToRegion(right, { type: "turn" }); ) step++;
  const panels = [
    ...(kind === "stop" ? [] : [{ title: "Before", rows: rowsOf(before.region) }]),
    { title: "Yours", rows: rowsOf(after.region) },
    { title: kind === "stop" ? "Next step" : "Right", rows: rowsOf(right) },
  ];
  return { panels, marked: marked.map(({ x, y }) => ({ x, y })) };
}

/** A violation in one move, at these cells. `text` follows the words that say when. */
export function inMove(
  move: Move,
  sites: readonly Point[],
  text: () => string,
  causes?: readonly Cause[],
): Violation {
  return {
    causes,
    evidence: () => ({
      text: `${when(move)} ${text()}`,
      picture: movePicture(move, sites),
      run: move.trace.run,
      step: move.after.step,
    }),
  };
}

export function atCell(cell: CellMove, text: () => string, causes?: readonly Cause[]): Violation {
  return inMove(cell.move, [cell.site], () => `${cellName(cell.site)} ${text()}`, causes);
}

export function inRun(
  { run }: Trace,
  text: string,
  causes?: readonly Cause[],
  picture?: () => Picture,
): Violation {
  return { causes, evidence: () => ({ text, run, picture: picture?.() }) };
}

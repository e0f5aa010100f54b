// Helpers that classic's rules share, for declaring a rule and for making observations of a checkpoint.

import { buildingIn, type City, type ClassicRules, pointOf } from "@simplecity/engine/classic/state";
import type { Evidence, Picture } from "../../core/evidence.ts";
import { memoizedByObject } from "../../core/memoized.ts";
import type { Mistake, Observation } from "../../core/rule.ts";
import { type ClassicProbeSource, type ProbeCommand, QUIT } from "../converse/commands.ts";
import type { ClassicCauseId, ClassicRuleId } from "../ids.ts";
import type { Checkpoint } from "../read/checkpoints.ts";
import type { FigureName } from "../read/figures.ts";
import { mapLetters } from "../read/map.ts";
import { openedBy, played } from "../read/play.ts";
import type { ClassicReading } from "../read/read.ts";
import type { Step } from "../read/steps.ts";

export type ClassicObservation<Part extends string = string> = Observation<ClassicRules, ClassicRuleId> & {
  part: Part;
};
export type Assumption = readonly [rule: ClassicRuleId, part?: string];

/** How a rule is judged. */
export interface RuleCheck<Part extends string = string> extends ClassicProbeSource {
  dependsOn: readonly ClassicRuleId[];
  /** Each part's weight, and the mistakes that must be ruled out before it is taken to hold. */
  parts: Readonly<
    Record<Part, readonly [weight: number, ...mistakes: Mistake<ClassicRules, ClassicCauseId>[]]>
  >;
  observe(reading: ClassicReading): ClassicObservation<NoInfer<Part>>[];
  /** Says what the program never prints, if that is certain. missing.ts has helpers for it. */
  missing?(reading: ClassicReading): string | undefined;
}

/** Infers the parts' names, so that a misspelt one does not compile. */
export function ruleCheck<Part extends string>(declared: RuleCheck<Part>): RuleCheck<Part> {
  return declared;
}

export const PEOPLE_LEAVE = "a home's people go with it";

export interface Claim {
  holds(model: ClassicRules): boolean;
  /** Why it is a breach. */
  text(model: ClassicRules): string;
  /** The reports that show it, after the checkpoint's changes. */
  shownBy?: readonly (Step | undefined)[];
  picture?(): Picture;
  assumes?: readonly Assumption[];
  /** Set if even a program that did nothing would pass. The claim then counts only if it fails. */
  isTrivial?: boolean;
}

function changesUpTo(checkpoint: Checkpoint | undefined): Step[] {
  return checkpoint ? [...changesUpTo(checkpoint.previous), ...checkpoint.changes] : [];
}

/** Returns the input that makes the changes up to a checkpoint, runs these commands and quits. */
export function shortInput(checkpoint: Checkpoint | undefined, commands: readonly ProbeCommand[]): string {
  return `${[...[...changesUpTo(checkpoint), ...commands].flatMap(({ lines }) => lines), QUIT].join("\n")}\n`;
}

export function observation<Part extends string>(
  checkpoint: Checkpoint,
  part: Part,
  claim: Claim,
): ClassicObservation<Part>[] {
  const { holds, text, shownBy = [], picture, assumes = [], isTrivial } = claim;
  if (isTrivial && holds(checkpoint.city.rules)) return [];
  const { run } = checkpoint.trace;
  const evidence = (model: ClassicRules): Evidence => {
    const steps = shownBy.filter((step) => step !== undefined);
    const { index, offset } = steps[0] ?? (checkpoint.changes.at(-1) as Step);
    return {
      text: text(model).replace(/^./, (letter) => letter.toUpperCase()),
      picture: picture?.(),
      shortInput: shortInput(
        checkpoint,
        steps.filter((step) => checkpoint.reports.includes(step)),
      ),
      step: index,
      line: run.output.slice(0, offset).split("\n").length - 1,
    };
  };
  // If a demolished home's people are wrongly kept, every later figure is off, so those figures assume that
  // they are not.
  const afterDemolishing: Assumption[] = [...checkpoint.edits.values()].includes("demolish")
    ? [["demolish", PEOPLE_LEAVE]]
    : [];
  return [{ part, run, holds, evidence, assumes: [...assumes, ...afterDemolishing] }];
}

/**
 * Caches a city by checkpoint and model, since every observation of a checkpoint is tested against the same few
 * models.
 */
function cachedCity(make: (checkpoint: Checkpoint, model: ClassicRules) => City): typeof make {
  const cachesOf = memoizedByObject((checkpoint: Checkpoint) =>
    memoizedByObject((model: ClassicRules) => make(checkpoint, model)),
  );
  return (checkpoint, model) => cachesOf(checkpoint)(model);
}

/** The program's own city, with its figures worked out by a model. */
export const ownCity = cachedCity(({ city }, model) => played(city, model));

/**
 * Plays the first `count` of a checkpoint's changes under a model, starting from the program's own previous
 * city.
 */
export function replayed(
  { previous, trace, changes, expected }: Checkpoint,
  model: ClassicRules,
  count = changes.length,
): City {
  const start = previous?.city ?? openedBy(model, trace.files, changes[0] as Step) ?? expected;
  return played(start, model, changes.slice(0, count));
}

export const expectedCity = cachedCity(replayed);

export function cellText(city: City, cell: number): string {
  const { x, y } = pointOf(city, cell);
  return `${x},${y}`;
}

export function buildingName(city: City, cell: number): string {
  const building = buildingIn(city, cell);
  return `the ${building ? city.rules.settings.buildings[building].name : "empty cell"} at ${cellText(city, cell)}`;
}

export function letterRows({ rules, size, codes }: City): string[][] {
  const letters = mapLetters(rules.settings);
  return Array.from({ length: size }, (_, y) =>
    [...codes.subarray(y * size, (y + 1) * size)].map((code) => letters[code] as string),
  );
}

export function markedCity(city: City, cell: number): Picture {
  return { panels: [{ title: "The city", rows: letterRows(city) }], marked: [pointOf(city, cell)] };
}

export function comparedPicture(own: string[][], right: City): Picture {
  const rows = letterRows(right);
  const marked = rows.flatMap((row, y) =>
    row.flatMap((letter, x) => (own[y]?.[x] === letter ? [] : { x, y })),
  );
  return {
    panels: [
      { title: "Yours", rows: own },
      { title: "Right", rows },
    ],
    marked,
  };
}

/** The values that a cell's panels give for a figure. */
export function printedAt(checkpoint: Checkpoint, cell: number, name: FigureName): number[] {
  return (checkpoint.panels.get(cell) ?? [])
    .map((panel) => panel[name])
    .filter((value) => value !== undefined);
}

export function panelStep(checkpoint: Checkpoint, cell: number): Step | undefined {
  return checkpoint.panels.get(cell)?.[0]?.step;
}

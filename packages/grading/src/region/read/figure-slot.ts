// Measures how closely the numbers in a slot match a figure, such as the available workers.
import type { ProbeRun } from "../../core/evidence.ts";
import type { PrintedNumber } from "./numbers.ts";
import type { ParsedOutput } from "./parsed-output.ts";
import { shareThat, sumOfKnown } from "./slots.ts";
import { OTHER_FIGURE, QUALIFIED, type Subject } from "./words.ts";

/** One number in a slot, with what each figure would be there by the program's own map. */
export interface FigureSample<Name extends string> {
  value: number;
  /** The values that each figure may have, the right one first. A list is empty if the figure is not known. */
  expected: Readonly<Record<Name, readonly number[]>>;
  /** The values of other things that programs print, such as the time limit. */
  otherValues(): readonly number[];
}

export interface FigureSlot<Name extends string> {
  key: string;
  samples: readonly FigureSample<Name>[];
  label: string;
  subjects: readonly Subject[];
  /** How the slot looks in one run, and that run. */
  sample: string;
  run: ProbeRun;
  occurrences: readonly { parsed: ParsedOutput; number: PrintedNumber }[];
  /** The figures that staff could say it is, the likeliest first. It is empty if the slot is printed too seldom. */
  canBe: readonly Name[];
  /**
   * Whether it is where this figure is expected. A slot elsewhere can be identified by its values, but not by
   * its words.
   */
  liesFor(name: Name): boolean;
  /** Whether it is printed often enough, and in the right part of the output, to be one of the figures. */
  isRegular: boolean;
}

export const MIN_HITS = 3;
const MIN_OTHER_VALUE_SHARE = 0.8;

/** Describes a slot by the words around one of its numbers. */
export function describe(
  { lines, conversation }: ParsedOutput,
  { value, label, line }: PrintedNumber,
  subjectsOf: (label: string) => Subject[],
): Pick<FigureSlot<string>, "label" | "subjects" | "sample" | "run"> {
  return {
    label,
    subjects: subjectsOf(label),
    sample: `${value} in "${lines[line]?.trim().replace(/\s+/g, " ")}"`,
    run: conversation.run,
  };
}

export function matchesFigure<Name extends string>(
  { value, expected }: FigureSample<Name>,
  name: Name,
): boolean {
  return expected[name].includes(value);
}

export function valuesOf({ samples }: Pick<FigureSlot<string>, "samples">): Set<number> {
  return new Set(samples.map(({ value }) => value));
}

/** Returns the share of a slot's numbers that are exactly the figure's right value. */
export function exactness<Name extends string>({ samples }: FigureSlot<Name>, name: Name): number {
  return shareThat(samples, ({ value, expected }) => value === expected[name][0]);
}

/**
 * Whether a slot is exactly right for several values. A count that drifts during a run is still right at its
 * start, which a stale copy of it is not.
 */
export function isSometimesRight<Name extends string>({ samples }: FigureSlot<Name>, name: Name): boolean {
  const hits = samples.filter(({ value, expected }) => value > MIN_HITS && value === expected[name][0]);
  return valuesOf({ samples: hits }).size >= MIN_HITS;
}

/**
 * Scores how often a slot equals a figure. It is 0 unless the slot matches often enough, where no other figure
 * has the same value, to rule out coincidence.
 */
export function likeness<Name extends string>(
  slot: FigureSlot<Name>,
  name: Name,
  names: readonly Name[],
  isOneRun: boolean,
): number {
  const { samples } = slot;
  const distinctive = samples.filter(({ expected }) => {
    const [own = 0] = expected[name];
    return own !== 0 && names.every((other) => other === name || expected[other][0] !== own);
  });
  const hits = distinctive.filter((sample) => sample.value !== 0 && matchesFigure(sample, name));
  const isVaried = new Set(hits.map(({ value }) => value)).size >= (isOneRun ? 1 : 2);
  const isEnough =
    hits.length >= (isOneRun ? distinctive.length : Math.max(MIN_HITS, distinctive.length / 2));
  // An exact match wins a tie against a match that holds only if the program made a known mistake.
  const exact = exactness(slot, name);
  // A single number that matches only under a known mistake may well be a coincidence.
  if (samples.length === 1 && exact === 0) return 0;
  return isVaried && isEnough ? shareThat(samples, (sample) => matchesFigure(sample, name)) + exact / 100 : 0;
}

/** Scores from 0 to 1 how near a slot's numbers are to a figure. */
export function nearness<Name extends string>({ samples }: FigureSlot<Name>, name: Name): number {
  const near = samples.map(({ value, expected }) =>
    Math.max(
      0,
      ...expected[name].map(
        (right) => 1 - Math.abs(value - right) / (Math.abs(value) + Math.abs(right) || 1),
      ),
    ),
  );
  return sumOfKnown(near) / Math.max(1, near.length);
}

/**
 * Whether a slot's label names just this subject. "Industrial pollution" does not name industry's total, but
 * "industrial workers" does.
 */
export function isNamed(
  { subjects, label }: Pick<FigureSlot<string>, "subjects" | "label">,
  subject: Subject,
): boolean {
  const others = subjects.filter(
    (each) => each !== subject && (each !== "workers" || subject === "goods" || subject === "pollution"),
  );
  return (
    subjects.includes(subject) && others.length === 0 && !OTHER_FIGURE.test(label) && !QUALIFIED.test(label)
  );
}

export function slotWords({ label }: Pick<FigureSlot<string>, "label">): string[] {
  return label.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/**
 * Whether a slot is known to be something else that programs print. A slot that repeats an identified figure
 * counts only if its words say what it is, since it could be another figure printed wrongly.
 */
export function isExplained<Name extends string>(slot: FigureSlot<Name>, placed: readonly Name[]): boolean {
  const { samples, label } = slot;
  const otherValues = [...(samples[0]?.otherValues().keys() ?? [])];
  return (
    QUALIFIED.test(label) ||
    samples.some(({ value }) => !Number.isInteger(value)) ||
    otherValues.some(
      (i) =>
        shareThat(samples, (sample) => sample.value === sample.otherValues()[i]) >= MIN_OTHER_VALUE_SHARE,
    ) ||
    (slot.subjects.length > 0 &&
      placed.some(
        (name) => shareThat(samples, (sample) => matchesFigure(sample, name)) >= MIN_OTHER_VALUE_SHARE,
      ))
  );
}

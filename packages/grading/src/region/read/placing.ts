// Says which slot holds which figure: by behavior first, and by words second.
import { ZONES } from "@simplecity/engine/region/settings";
import type { PrintedNumber } from "./numbers.ts";
import type { Page } from "./page.ts";
import { type Candidate, NONE, nameOfSlot, shareThat, sum } from "./slots.ts";
import { OTHER_FIGURE, type Subject } from "./words.ts";

/** One number in a slot, with what each figure would be there by the program's own map. */
export interface Sample<Name extends string> {
  value: number;
  /** A figure may be right in more than one way. Empty where it is not known. */
  expected: Readonly<Record<Name, readonly number[]>>;
  /** Other things that programs print, such as the time limit. */
  decoys(): readonly number[];
}

export interface Slot<Name extends string> {
  key: string;
  samples: readonly Sample<Name>[];
  label: string;
  subjects: readonly Subject[];
  /** How it looks in one run. */
  sample: string;
  /** Whether it lies where this figure is to be expected. Behavior can place it elsewhere, but words cannot. */
  liesFor(name: Name): boolean;
  /** Whether it is printed often enough, and in the right part of the output, to be one of the figures. */
  isRegular: boolean;
}

export interface Placement<Name extends string, S extends Slot<Name>> {
  /** For each figure that was found: its slots, the surest first. */
  placed: Map<Name, S[]>;
  /** For each figure that was not: the slots that could be it. With none, it is not printed. */
  couldBe: Map<Name, Candidate[]>;
}

export interface PlacingRequest<Name extends string, S extends Slot<Name>> {
  subjects: ReadonlyMap<Name, Subject>;
  slots: readonly S[];
  /** With only one run to go by, one equal number has to do. */
  isOneRun: boolean;
  answers: Readonly<Record<string, string>>;
}

const FEWEST_HITS = 3;
/** A second slot for one figure, such as its line in the singular, must nearly always be right. */
const SECOND_SLOT = 0.95;
const KNOWN_DECOY = 0.8;

/** What a slot's words say, from one of its numbers. */
export function describe(
  { lines }: Page,
  { value, label, line }: PrintedNumber,
  subjectsOf: (label: string) => Subject[],
): Pick<Slot<string>, "label" | "subjects" | "sample"> {
  return {
    label,
    subjects: subjectsOf(label),
    sample: `${value} in "${lines[line]?.trim().replace(/\s+/g, " ")}"`,
  };
}

function isHit<Name extends string>({ value, expected }: Sample<Name>, name: Name): boolean {
  return expected[name].includes(value);
}

/** How often a slot is a figure where nothing else would be that number. 0 unless that is past coincidence. */
function likeness<Name extends string>(
  { samples }: Slot<Name>,
  name: Name,
  names: readonly Name[],
  isOneRun: boolean,
): number {
  const telling = samples.filter(({ expected }) => {
    const [own = 0] = expected[name];
    return own !== 0 && names.every((other) => other === name || expected[other][0] !== own);
  });
  const hits = telling.filter((sample) => sample.value !== 0 && isHit(sample, name));
  const isVaried = new Set(hits.map(({ value }) => value)).size >= (isOneRun ? 1 : 2);
  const isEnough = hits.length >= (isOneRun ? telling.length : Math.max(FEWEST_HITS, telling.length / 2));
  // What is right by the handout goes before what is right after a slip.
  const exact = shareThat(samples, ({ value, expected }) => value === expected[name][0]);
  // One number that only a slip would give is as likely to be a coincidence.
  if (samples.length === 1 && exact === 0) return 0;
  return isVaried && isEnough ? shareThat(samples, (sample) => isHit(sample, name)) + exact / 100 : 0;
}

/** From 0 to 1: how near a slot's numbers come to a figure. */
function nearness<Name extends string>({ samples }: Slot<Name>, name: Name): number {
  const near = samples.map(({ value, expected }) =>
    Math.max(
      0,
      ...expected[name].map(
        (right) => 1 - Math.abs(value - right) / (Math.abs(value) + Math.abs(right) || 1),
      ),
    ),
  );
  return sum(near) / Math.max(1, near.length);
}

/** In "industrial pollution" or "industrial goods" a zone has a share of something. Its workers are its people. */
function isNamed({ subjects, label }: Pick<Slot<string>, "subjects" | "label">, subject: Subject): boolean {
  const others = subjects.filter(
    (each) => each !== subject && (each !== "workers" || subject === "goods" || subject === "pollution"),
  );
  return subjects.includes(subject) && others.length === 0 && !OTHER_FIGURE.test(label);
}

function wordsOf({ label }: Pick<Slot<string>, "label">): string[] {
  return label.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Whether a slot is something else that programs print. One that repeats a figure may be a wrong one, unless its words say what it is. */
function isExplained<Name extends string>(slot: Slot<Name>, placed: readonly Name[]): boolean {
  const { samples, label } = slot;
  const decoys = [...(samples[0]?.decoys().keys() ?? [])];
  return (
    OTHER_FIGURE.test(label) ||
    samples.some(({ value }) => !Number.isInteger(value)) ||
    decoys.some((i) => shareThat(samples, (sample) => sample.value === sample.decoys()[i]) >= KNOWN_DECOY) ||
    (slot.subjects.length > 0 &&
      placed.some((name) => shareThat(samples, (sample) => isHit(sample, name)) >= KNOWN_DECOY))
  );
}

export function place<Name extends string, S extends Slot<Name>>(
  request: PlacingRequest<Name, S>,
): Placement<Name, S> {
  const { subjects, slots, isOneRun, answers } = request;
  const names = [...subjects.keys()];
  const placed = new Map<Name, S[]>();
  const taken = new Set<string>();
  const open = (): Name[] => names.filter((name) => !placed.has(name) && answers[name] !== NONE);
  const subjectOf = (name: Name): Subject => subjects.get(name) as Subject;
  const isContradicted = (slot: S, name: Name): boolean =>
    slot.subjects.some((each) => each !== "population") && !slot.subjects.includes(subjectOf(name));
  /** Gives each figure that is still open the slots with the most merit. */
  const pass = (meritOf: (slot: S, name: Name) => number, secondFrom = Number.POSITIVE_INFINITY): void => {
    for (const name of open()) {
      const ranked = slots
        .flatMap((slot) => (taken.has(slot.key) ? [] : { slot, merit: meritOf(slot, name) }))
        .filter(({ merit }) => merit > 0)
        .sort((a, b) => b.merit - a.merit || b.slot.samples.length - a.slot.samples.length);
      const chosen = ranked.flatMap(({ slot, merit }, i) =>
        i === 0 || (merit >= secondFrom && slot.samples.length !== ranked[0]?.slot.samples.length)
          ? slot
          : [],
      );
      if (chosen.length > 0) placed.set(name, chosen);
      for (const { key } of chosen) taken.add(key);
    }
  };
  const byBehavior = (slot: S, name: Name): number => likeness(slot, name, names, isOneRun);
  const isWorded = (slot: S, name: Name): boolean => slot.liesFor(name) && isNamed(slot, subjectOf(name));

  pass((slot, name) => Number(nameOfSlot(slot.key) === answers[name]));
  if (isOneRun)
    pass((slot, name) =>
      Number(
        slot.samples.length > 0 &&
          isWorded(slot, name) &&
          slot.samples.every(({ value, expected }) => value === expected[name][0]),
      ),
    );
  pass(
    (slot, name) =>
      isContradicted(slot, name) || (isOneRun && OTHER_FIGURE.test(slot.label)) ? 0 : byBehavior(slot, name),
    isOneRun ? undefined : SECOND_SLOT,
  );
  pass((slot, name) => (isWorded(slot, name) ? 1 + Number(slot.isRegular) + nearness(slot, name) : 0));
  // Such as "available residents", once the residential total has been found elsewhere.
  pass((slot, name) => (slot.isRegular ? byBehavior(slot, name) : 0));
  // Where two figures are always equal, no run tells them apart, and it does not matter which is which.
  pass((slot, name) => {
    const isVaried = new Set(slot.samples.map(({ value }) => value)).size >= FEWEST_HITS;
    const isEqual =
      isVaried && !isContradicted(slot, name) && slot.samples.every((sample) => isHit(sample, name));
    return isEqual ? 1 + Number(slot.liesFor(name)) : 0;
  });
  // The program's own word for a subject, as its other figure of that subject shows it.
  pass((slot, name) => {
    const labelled = (isOwn: boolean): string[] =>
      [...placed].flatMap(([other, [first]]) =>
        first && (subjectOf(other) === subjectOf(name)) === isOwn ? wordsOf(first) : [],
      );
    const own = labelled(true).filter((word) => !labelled(false).includes(word));
    const isAlike =
      slot.liesFor(name) &&
      slot.isRegular &&
      !isContradicted(slot, name) &&
      own.some((word) => wordsOf(slot).includes(word));
    return isAlike ? 1 + nearness(slot, name) : 0;
  });

  const couldBe = (slot: S, name: Name): boolean => {
    const values = new Set(slot.samples.map(({ value }) => value));
    const isAlwaysZero = values.has(0) && slot.samples.every((sample) => isHit(sample, name));
    // Where two figures are always equal, a slot with no words that was taken for one may be the other.
    const isEither =
      slot.subjects.length === 0 && values.size > 1 && slot.samples.every((sample) => isHit(sample, name));
    return (
      (!taken.has(slot.key) || isEither) &&
      slot.isRegular &&
      slot.liesFor(name) &&
      // A bare "population" may be that of the zone in the heading above it.
      slot.subjects.every(
        (each) =>
          each === subjectOf(name) ||
          (each === "population" && ZONES.some((zone) => zone === subjectOf(name))),
      ) &&
      (isAlwaysZero || ((values.size > 1 || isOneRun) && !isExplained(slot, [...placed.keys()])))
    );
  };
  return {
    placed,
    couldBe: new Map(
      open().map((name) => [
        name,
        [
          ...new Map(
            slots.flatMap((slot) =>
              couldBe(slot, name)
                ? [[slot.key, { name: nameOfSlot(slot.key), sample: slot.sample }] as const]
                : [],
            ),
          ).values(),
        ],
      ]),
    ),
  };
}

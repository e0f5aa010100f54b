// Says which slot holds which figure: by behavior first, and by words second.

import { ZONES } from "@simplecity/engine/region/settings";
import { NONE } from "../../core/answers.ts";
import type { PrintedNumber } from "./numbers.ts";
import type { Page } from "./page.ts";
import { type Candidate, nameOfSlot, shareThat, sum } from "./slots.ts";
import { OTHER_FIGURE, QUALIFIED, type Subject } from "./words.ts";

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
  /** All that the staff could point at. */
  slotNames: string[];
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

function valuesOf({ samples }: Pick<Slot<string>, "samples">): Set<number> {
  return new Set(samples.map(({ value }) => value));
}

/** How often a slot is a figure by the handout, with no slip. */
function exactness<Name extends string>({ samples }: Slot<Name>, name: Name): number {
  return shareThat(samples, ({ value, expected }) => value === expected[name][0]);
}

/** A count that goes wrong as a run goes on is still right at its start, which a stale copy of it is not. */
function isSometimesRight<Name extends string>({ samples }: Slot<Name>, name: Name): boolean {
  const hits = samples.filter(({ value, expected }) => value > FEWEST_HITS && value === expected[name][0]);
  return valuesOf({ samples: hits }).size >= FEWEST_HITS;
}

/** How often a slot is a figure where nothing else would be that number. 0 unless that is past coincidence. */
function likeness<Name extends string>(
  slot: Slot<Name>,
  name: Name,
  names: readonly Name[],
  isOneRun: boolean,
): number {
  const { samples } = slot;
  const telling = samples.filter(({ expected }) => {
    const [own = 0] = expected[name];
    return own !== 0 && names.every((other) => other === name || expected[other][0] !== own);
  });
  const hits = telling.filter((sample) => sample.value !== 0 && isHit(sample, name));
  const isVaried = new Set(hits.map(({ value }) => value)).size >= (isOneRun ? 1 : 2);
  const isEnough = hits.length >= (isOneRun ? telling.length : Math.max(FEWEST_HITS, telling.length / 2));
  // What is right by the handout goes before what is right after a slip.
  const exact = exactness(slot, name);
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
  return (
    subjects.includes(subject) && others.length === 0 && !OTHER_FIGURE.test(label) && !QUALIFIED.test(label)
  );
}

function wordsOf({ label }: Pick<Slot<string>, "label">): string[] {
  return label.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Whether a slot is something else that programs print. One that repeats a figure may be a wrong one, unless its words say what it is. */
function isExplained<Name extends string>(slot: Slot<Name>, placed: readonly Name[]): boolean {
  const { samples, label } = slot;
  const decoys = [...(samples[0]?.decoys().keys() ?? [])];
  return (
    QUALIFIED.test(label) ||
    samples.some(({ value }) => !Number.isInteger(value)) ||
    decoys.some((i) => shareThat(samples, (sample) => sample.value === sample.decoys()[i]) >= KNOWN_DECOY) ||
    (slot.subjects.length > 0 &&
      placed.some((name) => shareThat(samples, (sample) => isHit(sample, name)) >= KNOWN_DECOY))
  );
}

class Placer<Name extends string, S extends Slot<Name>> {
  readonly placed = new Map<Name, S[]>();
  private readonly taken = new Set<string>();
  private readonly names: Name[];

  constructor(private readonly request: PlacingRequest<Name, S>) {
    const { isOneRun, answers } = request;
    this.names = [...request.subjects.keys()];
    const isAlways = (slot: S, name: Name): boolean => slot.samples.every((sample) => isHit(sample, name));
    this.pass((slot, name) => nameOfSlot(slot.key) === answers[name]);
    // One run may have no number that tells two figures apart.
    if (isOneRun)
      this.pass(
        (slot, name) => this.isWorded(slot, name) && slot.samples.length > 0 && exactness(slot, name) === 1,
      );
    this.pass(
      (slot, name) =>
        !this.isContradicted(slot, name) &&
        !(isOneRun && this.mayBeChance(slot, name)) &&
        this.likeness(slot, name),
      !isOneRun,
    );
    this.pass(
      (slot, name) =>
        this.isWorded(slot, name) &&
        1 + 2 * Number(slot.isRegular) + Number(isSometimesRight(slot, name)) + nearness(slot, name),
    );
    // Such as "available residents", once the residential total has been found elsewhere.
    this.pass((slot, name) => slot.isRegular && this.likeness(slot, name));
    // Where two figures are always equal, no run tells them apart, and it does not matter which is which.
    this.pass(
      (slot, name) =>
        valuesOf(slot).size >= FEWEST_HITS &&
        !this.isContradicted(slot, name) &&
        isAlways(slot, name) &&
        1 + Number(slot.liesFor(name)),
    );
    this.pass((slot, name) => this.hasOwnWord(slot, name) && 1 + nearness(slot, name));
  }

  open(): Name[] {
    return this.names.filter((name) => !this.placed.has(name) && this.request.answers[name] !== NONE);
  }

  couldBe(slot: S, name: Name): boolean {
    const subject = this.subjectOf(name);
    const values = valuesOf(slot);
    const isAlways = slot.samples.every((sample) => isHit(sample, name));
    // A slot with no words that was taken for one figure may be another that is always equal to it.
    const isFree = !this.taken.has(slot.key) || (slot.subjects.length === 0 && values.size > 1 && isAlways);
    // A bare "population" may be that of the zone in the heading above it.
    const isOpenTo = slot.subjects.every(
      (each) => each === subject || (each === "population" && ZONES.some((zone) => zone === subject)),
    );
    // "Pollution rate" may be a student's word for the total. An average seldom comes out whole.
    const isOther =
      OTHER_FIGURE.test(slot.label) &&
      !(slot.subjects.includes(subject) && [...values].every(Number.isInteger));
    if (!isFree || !isOpenTo || !slot.isRegular || isOther) return false;
    if (slot.subjects.includes(subject) && !name.startsWith("area-")) return true;
    const isVaried = values.size > 1 || this.request.isOneRun;
    return (
      slot.liesFor(name) &&
      ((values.has(0) && isAlways) || (isVaried && !isExplained(slot, [...this.placed.keys()])))
    );
  }

  /** Gives each figure that is still open the slot with the most merit, and if asked any other wordings of it. */
  private pass(meritOf: (slot: S, name: Name) => number | boolean, takesSeconds = false): void {
    for (const name of this.open()) {
      const [first, ...others] = this.request.slots
        .flatMap((slot) => (this.taken.has(slot.key) ? [] : { slot, merit: Number(meritOf(slot, name)) }))
        .filter(({ merit }) => merit > 0)
        .sort((a, b) => b.merit - a.merit || b.slot.samples.length - a.slot.samples.length);
      if (!first) continue;
      // One that is printed exactly as often is a figure of its own.
      const seconds = others.filter(
        ({ slot, merit }) =>
          takesSeconds && merit >= SECOND_SLOT && slot.samples.length !== first.slot.samples.length,
      );
      const chosen = [first, ...seconds].map(({ slot }) => slot);
      this.placed.set(name, chosen);
      for (const { key } of chosen) this.taken.add(key);
    }
  }

  private subjectOf(name: Name): Subject {
    return this.request.subjects.get(name) as Subject;
  }

  private likeness(slot: S, name: Name): number {
    return likeness(slot, name, this.names, this.request.isOneRun);
  }

  private isContradicted(slot: S, name: Name): boolean {
    return (
      slot.subjects.some((each) => each !== "population") && !slot.subjects.includes(this.subjectOf(name))
    );
  }

  /** In one run a single right number, with no word for it, is weaker than a line that names the figure. */
  private mayBeChance(slot: S, name: Name): boolean {
    const isBare = slot.samples.length === 1 && slot.subjects.length === 0;
    return (
      OTHER_FIGURE.test(slot.label) ||
      (isBare && this.request.slots.some((each) => this.isWorded(each, name)))
    );
  }

  private isWorded(slot: S, name: Name): boolean {
    return slot.liesFor(name) && isNamed(slot, this.subjectOf(name));
  }

  /** Whether a slot has the program's own word for a subject, as its other figure of that subject shows it. */
  private hasOwnWord(slot: S, name: Name): boolean {
    if (!slot.liesFor(name) || !slot.isRegular || this.isContradicted(slot, name)) return false;
    const wordsFor = (isOwn: boolean): string[] =>
      [...this.placed].flatMap(([other, [first]]) =>
        first && (this.subjectOf(other) === this.subjectOf(name)) === isOwn ? wordsOf(first) : [],
      );
    return wordsFor(true).some((word) => wordsOf(slot).includes(word) && !wordsFor(false).includes(word));
  }
}

export function place<Name extends string, S extends Slot<Name>>(
  request: PlacingRequest<Name, S>,
): Placement<Name, S> {
  const placer = new Placer(request);
  const candidatesFor = (name: Name): Candidate[] =>
    request.slots.flatMap((slot) =>
      placer.couldBe(slot, name) ? { name: nameOfSlot(slot.key), sample: slot.sample } : [],
    );
  return {
    placed: placer.placed,
    couldBe: new Map(placer.open().map((name) => [name, candidatesFor(name)])),
    slotNames: request.slots.map(({ key }) => nameOfSlot(key)),
  };
}

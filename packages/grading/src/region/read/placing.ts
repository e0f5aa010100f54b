// Decides which slot holds which figure: by its values first, and by its words second.

import { ZONES } from "@simplecity/engine/region/settings";
import { NONE } from "../../core/answers.ts";
import {
  exactness,
  type FigureSlot,
  isExplained,
  isNamed,
  isSometimesRight,
  likeness,
  MIN_HITS,
  matchesFigure,
  nearness,
  slotWords,
  valuesOf,
} from "./figure-slot.ts";
import type { PrintedNumber } from "./numbers.ts";
import type { AnswerableSlot } from "./slot-places.ts";
import { type Candidate, namesOfSlot, slotNamer } from "./slots.ts";
import { OTHER_FIGURE, type Subject } from "./words.ts";

export interface SlotAssignment<Name extends string, S extends FigureSlot<Name>> {
  /** The slots of each figure that was found, the surest first. */
  placed: Map<Name, S[]>;
  /** The slots that could be each figure that was not found. If there are none, the figure is not printed. */
  couldBe: Map<Name, Candidate[]>;
  /** Every name that an answer could have for one of the slots. */
  slotNames: string[];
  offers(): AnswerableSlot<PrintedNumber>[];
}

export interface PlacingRequest<Name extends string, S extends FigureSlot<Name>> {
  subjects: ReadonlyMap<Name, Subject>;
  slots: readonly S[];
  /** With only one run, a single matching number has to be enough. */
  isOneRun: boolean;
  /** Returns the slots that seem to be something else, given the ones that have been identified. */
  others?(placed: ReadonlyMap<Name, readonly S[]>): readonly S[];
  answers: Readonly<Record<string, string>>;
}

/** A second slot for one figure, such as its line in the singular, must match it at least this well. */
const SECOND_SLOT = 0.95;

class Placer<Name extends string, S extends FigureSlot<Name>> {
  readonly placed = new Map<Name, S[]>();
  private readonly taken = new Set<string>();
  private readonly names: Name[];

  constructor(private readonly request: PlacingRequest<Name, S>) {
    const { isOneRun, answers } = request;
    this.names = [...request.subjects.keys()];
    const isAlways = (slot: S, name: Name): boolean =>
      slot.samples.every((sample) => matchesFigure(sample, name));
    // The staff may give one slot as two figures.
    for (const name of this.names.filter((each) => answers[each] !== undefined)) {
      const [slot] = request.slots
        .filter(({ key }) => namesOfSlot(key).includes(answers[name] as string))
        .sort((a, b) => b.samples.length - a.samples.length);
      if (slot) this.placed.set(name, [slot]);
      if (slot) this.taken.add(slot.key);
    }
    // In one run, two figures may always be equal, so a slot with the right words and the right values goes
    // first.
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
    // Values now win over misleading words, as in "available residents" once the residential total has been
    // found.
    this.pass((slot, name) => slot.isRegular && this.likeness(slot, name));
    // Where two figures are always equal, no run tells them apart, and it does not matter which is which.
    this.pass(
      (slot, name) =>
        valuesOf(slot).size >= MIN_HITS &&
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
    const isAlways = slot.samples.every((sample) => matchesFigure(sample, name));
    // A slot with no words that was taken for one figure may be another that is always equal to it.
    const isFree = !this.taken.has(slot.key) || (slot.subjects.length === 0 && values.size > 1 && isAlways);
    // A plain "population" may be that of the zone in the heading above it.
    const isOpenTo = slot.subjects.every(
      (each) => each === subject || (each === "population" && ZONES.some((zone) => zone === subject)),
    );
    // A label such as "pollution rate" may still be the total if its values are whole, which an average's
    // seldom are.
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

  /**
   * Gives each unidentified figure its fittest slot. With `takesSeconds`, it also takes other wordings of that
   * figure.
   */
  private pass(fitnessOf: (slot: S, name: Name) => number | boolean, takesSeconds = false): void {
    for (const name of this.open()) {
      const [first, ...others] = this.request.slots
        .flatMap((slot) => (this.taken.has(slot.key) ? [] : { slot, fitness: Number(fitnessOf(slot, name)) }))
        .filter(({ fitness }) => fitness > 0)
        .sort((a, b) => b.fitness - a.fitness || b.slot.samples.length - a.slot.samples.length);
      if (!first) continue;
      // A slot that is printed exactly as often as the first is a different figure, not another wording.
      const seconds = others.filter(
        ({ slot, fitness }) =>
          takesSeconds && fitness >= SECOND_SLOT && slot.samples.length !== first.slot.samples.length,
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

  /** In one run, a single right number with no label may be chance if another line names the figure. */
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

  /**
   * Whether a slot uses the program's own word for a subject, as learned from its other figure about that
   * subject.
   */
  private hasOwnWord(slot: S, name: Name): boolean {
    if (!slot.liesFor(name) || !slot.isRegular || this.isContradicted(slot, name)) return false;
    const wordsFor = (isOwn: boolean): string[] =>
      [...this.placed].flatMap(([other, [first]]) =>
        first && (this.subjectOf(other) === this.subjectOf(name)) === isOwn ? slotWords(first) : [],
      );
    return wordsFor(true).some((word) => slotWords(slot).includes(word) && !wordsFor(false).includes(word));
  }
}

export function place<Name extends string, S extends FigureSlot<Name>>(
  request: PlacingRequest<Name, S>,
): SlotAssignment<Name, S> {
  const placer = new Placer(request);
  const nameOf = slotNamer(request.slots.map(({ key }) => key));
  const others = new Set(placer.open().length > 0 ? request.others?.(placer.placed) : []);
  const isUnlikely = (slot: S): boolean => others.has(slot) && slot.subjects.length === 0;
  const offerOf = (slot: S): AnswerableSlot<PrintedNumber> => {
    const takenAs = [...placer.placed].find(([, slots]) => slots.includes(slot))?.[0];
    const open = placer.open().filter((name) => placer.couldBe(slot, name));
    // A number that never changes, such as one in a prompt, is not offered to staff.
    const isFixed = valuesOf(slot).size === 1 && !valuesOf(slot).has(0);
    return {
      name: nameOf(slot.key),
      canBe: [
        ...new Set([...(takenAs ? [takenAs] : []), ...open, ...(isFixed && !takenAs ? [] : slot.canBe)]),
      ],
      takenAs,
      places: slot.occurrences.map(({ parsed, number }) => ({ parsed, where: number })),
    };
  };
  const candidatesFor = (name: Name): Candidate[] =>
    request.slots.flatMap((slot) =>
      placer.couldBe(slot, name)
        ? { name: nameOf(slot.key), sample: slot.sample, run: slot.run, isUnlikely: isUnlikely(slot) }
        : [],
    );
  return {
    placed: placer.placed,
    couldBe: new Map(placer.open().map((name) => [name, candidatesFor(name)])),
    slotNames: request.slots.flatMap(({ key }) => namesOfSlot(key)),
    offers: () => request.slots.map(offerOf).filter(({ canBe }) => canBe.length > 0),
  };
}

// Names the slots of an output. A slot is a place that has the same thing from step to step and from run to
// run.
import type { ProbeRun } from "../../core/evidence.ts";

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The share of some items that pass a test, or 0 if there are none. */
export function shareThat<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function sumOfKnown(values: readonly (number | undefined)[]): number {
  return values.reduce<number>((total, value) => total + (value ?? 0), 0);
}

/**
 * Returns a slot's short name, and a long one for when two slots share the short one. Both are a hash of its
 * key.
 */
export function namesOfSlot(key: string): [short: string, long: string] {
  const hash = [...key].reduce(
    (so, character) => (Math.imul(so, 31) + (character.codePointAt(0) as number)) >>> 0,
    7,
  );
  const letter = "bcdfghjkmpqrstvwxz"[hash % 18];
  return [`${letter}${Math.floor(hash / 18) % 1000}`, `${letter}${Math.floor(hash / 18)}`];
}

/** Gives the name by which the staff can point at each of these slots and no other. */
export function slotNamer(keys: readonly string[]): (key: string) => string {
  const byShortName = groupBy(keys, (key) => namesOfSlot(key)[0]);
  return (key) => {
    const [short, long] = namesOfSlot(key);
    return byShortName.get(short)?.length === 1 ? short : long;
  };
}

/** Something that was left unread, and could be what a rule asks for. */
export interface Candidate {
  /** The name that staff can answer with. It is empty if there is no slot to point at. */
  name: string;
  /** How it looks in one run, and that run. */
  sample: string;
  run: ProbeRun;
  /**
   * Set if it seems to be something else. It still prevents a `missing` verdict, but is not offered as a
   * choice.
   */
  isUnlikely?: boolean;
}

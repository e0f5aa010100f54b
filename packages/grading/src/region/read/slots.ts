// What is the same place in the output, from step to step and from run to run.

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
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

export function sum(values: readonly (number | undefined)[]): number {
  return values.reduce<number>((total, value) => total + (value ?? 0), 0);
}

/** A short name for a slot, by which the staff can point at it. It is the same on every run. */
export function nameOfSlot(key: string): string {
  const hash = [...key].reduce(
    (so, character) => (Math.imul(so, 31) + (character.codePointAt(0) as number)) >>> 0,
    7,
  );
  return `${"bcdfghjkmpqrstvwxz"[hash % 18]}${Math.floor(hash / 18) % 1000}`;
}

/** Something that was left unread, and could be what a rule asks for. */
export interface Candidate {
  name: string;
  /** How it looks in one run. */
  sample: string;
}

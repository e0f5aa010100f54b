import { draw } from "@simplecity/engine/core/random";

/** A seeded random generator, for making test cases. */
export class Rng {
  constructor(public random: number) {}

  /** Returns a whole number in this range, including both ends. */
  between(least: number, most: number): number {
    return least + (draw(this) % (most - least + 1));
  }

  chance(percent: number): boolean {
    return this.between(0, 99) < percent;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0] as T);
  }

  /** Returns a random file name, so that a program cannot pass by having the name written into it. */
  fileName(extension: string): string {
    return `${this.pick(["town", "city", "map", "plan", "north", "harbour", "valley", "test"])}${this.between(1, 99)}.${extension}`;
  }
}

/** The generator for one of a seed's two sets of probes. */
export function probeRng(seed: number, isFresh: boolean): Rng {
  return new Rng(Math.imul(2 * seed + Number(isFresh), 0x9e3779b1) >>> 0);
}

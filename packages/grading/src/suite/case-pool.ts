import type { CaseOptions, PlayableMistake } from "../core/gradable.ts";
import type { TestInput } from "../core/program.ts";
import { Rng } from "../core/rng.ts";
import type { Simulator } from "./simulator.ts";

/**
 * How many cases are searched. A mistake that none of them shows is taken to have no effect under these
 * settings.
 */
const SEARCHED = { small: 500, long: 40 };
const TRIES_FOR_A_FAIR_CASE = 20;

/** Random cases, drawn as they are needed, and the same for the same seed. */
export class CasePool {
  private readonly drawn = { small: [] as (TestInput | undefined)[], long: [] as (TestInput | undefined)[] };

  constructor(
    private readonly simulator: Simulator,
    private readonly seed: number,
    readonly strict: boolean,
  ) {}

  caseOptions(stream: number): CaseOptions<unknown> {
    const rng = new Rng((Math.imul(this.seed, 0x9e3779b1) + Math.imul(stream, 0x85ebca6b)) >>> 0);
    return { settings: this.simulator.settings, strict: this.strict, rng };
  }

  /**
   * Yields the cases among the first `count` that `Simulator.isFair` accepts. Under extreme settings, some always
   * overflow 32 bits.
   */
  *cases(size: "small" | "long", count: number): Generator<TestInput> {
    const { gradable } = this.simulator;
    const drawn = this.drawn[size];
    for (let index = 0; index < count; index++) {
      if (index === drawn.length) {
        const options = this.caseOptions(2 * index + (size === "small" ? 1 : 2));
        let fair: TestInput | undefined;
        for (let tries = 0; !fair && tries < TRIES_FOR_A_FAIR_CASE; tries++) {
          const input =
            size === "small" ? gradable.smallCase(options) : gradable.longCase(options, index + tries);
          if (this.simulator.isFair(input)) fair = input;
        }
        drawn.push(fair);
      }
      const input = drawn[index];
      if (input) yield input;
    }
  }

  /** A case that shows a mistake, if any does. */
  caseShowing(
    mistake: PlayableMistake,
    shows = (input: TestInput): boolean => this.simulator.separates(input, [mistake]),
  ): TestInput | undefined {
    for (const size of ["small", "long"] as const)
      for (const input of this.cases(size, SEARCHED[size])) if (shows(input)) return input;
    return undefined;
  }
}

import { decodeUtf8 } from "@simplecity/common/encoding";
import type { Gradable, PlayableMistake } from "../core/gradable.ts";
import { type Simulated, simulate, type TestInput } from "../core/program.ts";

function traceOf({ output, written }: Simulated): string {
  return [output, ...[...written].flatMap(([name, bytes]) => [name, decodeUtf8(bytes)])].join("\0");
}

/** Plays cases under the right rules, or under any set of mistakes. */
export class Simulator {
  private readonly ruleSets = new Map<string, unknown>();
  /** A number for each mistake that has been used, from which the keys of `ruleSets` are made. */
  private readonly numbers = new Map<PlayableMistake, number>();
  private readonly rightRuns = new WeakMap<TestInput, Simulated>();

  constructor(
    readonly gradable: Gradable,
    readonly settings: unknown,
  ) {}

  run(input: TestInput, mistakes: readonly PlayableMistake[] = []): Simulated {
    const known = mistakes.length === 0 ? this.rightRuns.get(input) : undefined;
    if (known) return known;
    const key = mistakes.map((mistake) => this.numberOf(mistake)).join();
    const rules =
      this.ruleSets.get(key) ??
      mistakes.reduce((so, mistake) => mistake.apply(so), this.gradable.rules(this.settings));
    this.ruleSets.set(key, rules);
    const run = simulate(this.gradable.dialogue(rules), input);
    if (mistakes.length === 0) this.rightRuns.set(input, run);
    return run;
  }

  /**
   * Whether a case is fair to set: it plays to the end, with no warning about its files and no overflow of 32
   * bits.
   */
  isFair(input: TestInput): boolean {
    const { ending, overflow, warnings } = this.run(input);
    return ending.status === "finished" && !overflow && warnings.length === 0;
  }

  /** Whether two sets of mistakes give different results on a case. By default, `other` is the right game. */
  separates(
    input: TestInput,
    one: readonly PlayableMistake[],
    other: readonly PlayableMistake[] = [],
  ): boolean {
    return traceOf(this.run(input, one)) !== traceOf(this.run(input, other));
  }

  /** Shrinks a case as far as it can while `shows` stays true of it. */
  shrunk(input: TestInput, strict: boolean, shows: (candidate: TestInput) => boolean): TestInput {
    const shrinking = this.gradable.shrink(this.settings, input, strict);
    let step = shrinking.next(false);
    while (!step.done) step = shrinking.next(this.isFair(step.value) && shows(step.value));
    return step.value;
  }

  private numberOf(mistake: PlayableMistake): number {
    const number = this.numbers.get(mistake) ?? this.numbers.size;
    this.numbers.set(mistake, number);
    return number;
  }
}

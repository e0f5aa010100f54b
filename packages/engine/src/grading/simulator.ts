import { type Folder, MemoryFiles } from "../dialogue/memory-files.ts";
import { type Replay, replayTranscript } from "../dialogue/transcript.ts";
import { decodeUtf8 } from "../text/encoding.ts";
import type { Gradable, Mistake, TestInput } from "./gradable.ts";

export interface Simulated extends Replay {
  written: Folder;
}

function traceOf({ output, written }: Simulated): string {
  return [output, ...[...written].flatMap(([name, bytes]) => [name, decodeUtf8(bytes)])].join("\0");
}

/** Plays cases under the right rules, or under any set of mistakes. */
export class Simulator {
  private readonly ruleSets = new Map<string, unknown>();
  private readonly rightRuns = new WeakMap<TestInput, Simulated>();

  constructor(
    readonly gradable: Gradable,
    readonly settings: unknown,
  ) {}

  run(input: TestInput, mistakes: readonly Mistake[] = []): Simulated {
    const known = mistakes.length === 0 ? this.rightRuns.get(input) : undefined;
    if (known) return known;
    const key = mistakes.map((mistake) => this.gradable.mistakes.indexOf(mistake)).join();
    const rules =
      this.ruleSets.get(key) ??
      mistakes.reduce((so, mistake) => mistake.apply(so), this.gradable.rules(this.settings));
    this.ruleSets.set(key, rules);
    const files = new MemoryFiles(input.files);
    const run = {
      ...replayTranscript(this.gradable.dialogue(rules), input.stdin, files),
      written: files.written,
    };
    if (mistakes.length === 0) this.rightRuns.set(input, run);
    return run;
  }

  /** Whether a case is fair to set: it plays to the end, in clean files, within 32 bits. */
  isFair(input: TestInput): boolean {
    const { ending, overflow, warnings } = this.run(input);
    return ending.status === "finished" && !overflow && warnings.length === 0;
  }

  /** Whether a case tells two rule sets apart. */
  separates(input: TestInput, one: readonly Mistake[], other: readonly Mistake[] = []): boolean {
    return traceOf(this.run(input, one)) !== traceOf(this.run(input, other));
  }

  /** The simplest form of a case that still shows these mistakes. */
  shrunk(input: TestInput, strict: boolean, shows: (candidate: TestInput) => boolean): TestInput {
    const shrinking = this.gradable.shrink(this.settings, input, strict);
    let step = shrinking.next(false);
    while (!step.done) step = shrinking.next(this.isFair(step.value) && shows(step.value));
    return step.value;
  }
}

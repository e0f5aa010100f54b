// What explaining needs from the engine, made once for a suite and shared by a whole class.
import { encodeText } from "@simplecity/engine";
import {
  findGradable,
  type Mistake,
  type Outcome,
  Pool,
  type Simulated,
  Simulator,
} from "@simplecity/engine/grading";
import { firstDifference } from "./compare.ts";
import { judgeFacts } from "./facts.ts";
import type { Assignment, PreparedSuite, TestCase } from "./suite.ts";
import { textOf } from "./visible.ts";

/** Any seed that a suite is unlikely to have been generated with. */
const FRESH_SEED = 0x5eed_c17e;

export interface DiagnosisContext {
  simulator: Simulator;
  /** Fresh cases that keep to the settled rules, and ones that do not. */
  settled: Pool;
  strict: Pool;
}

const contexts = new WeakMap<Assignment, DiagnosisContext>();

/** Undefined for a game with no known mistakes. */
export function contextFor(suite: Assignment): DiagnosisContext | undefined {
  const gradable = findGradable(suite.game);
  if (gradable && !contexts.has(suite)) {
    const simulator = new Simulator(gradable, suite.settings);
    contexts.set(suite, {
      simulator,
      settled: new Pool(simulator, FRESH_SEED, false),
      strict: new Pool(simulator, FRESH_SEED, true),
    });
  }
  return contexts.get(suite);
}

/** Whether an outcome is what the engine did, under the suite's way of comparing. */
export function agrees(
  suite: PreparedSuite,
  test: TestCase,
  run: Simulated,
  { stdout, left }: Outcome,
): boolean {
  const { mode } = suite;
  if (mode === "facts") {
    const verdicts = Object.values(judgeFacts(suite, test, run.output, textOf(stdout)).facts);
    return verdicts.includes("right") && !verdicts.includes("wrong");
  }
  const difference = firstDifference(encodeText(run.output), stdout, mode);
  // A wrong rule can put a transcript out of step, or a figure past 32 bits. From there on a program may do anything.
  if (run.ending.status !== "finished" || run.overflow) {
    return !difference || difference.line >= run.output.slice(0, run.overflowAt).split("\n").length;
  }
  if (difference) return false;
  return [...test.written.keys()].every((name) => {
    const [want, got] = [run.written.get(name) ?? test.files.get(name), left.get(name)];
    return want && got ? !firstDifference(want, got, mode) : want === got;
  });
}

export type RuleSet = readonly Mistake[];

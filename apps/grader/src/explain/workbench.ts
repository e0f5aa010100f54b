// What explaining needs from the engine, made once for a suite and shared by a whole class.
import { encodeText } from "@simplecity/engine";
import {
  findGradable,
  type Mistake,
  Pool,
  type Simulated,
  Simulator,
  type TestInput,
} from "@simplecity/engine/grading";
import { firstDifference } from "../check/compare.ts";
import type { Exam, Question } from "../check/exam.ts";
import { judgeFacts } from "../check/facts.ts";
import type { Outcome } from "../check/judge.ts";
import { textOf } from "../check/visible.ts";
import type { Suite } from "../suite/suite.ts";

/** Any seed that a suite is unlikely to have been generated with. */
const FRESH_SEED = 0x5eed_c17e;

export interface Workbench {
  simulator: Simulator;
  /** Fresh cases that keep to the settled rules, and ones that do not. */
  settled: Pool;
  strict: Pool;
}

const benches = new WeakMap<Suite, Workbench>();

/** Undefined for a game with no known mistakes. */
export function workbenchFor(suite: Suite): Workbench | undefined {
  const gradable = findGradable(suite.game);
  if (gradable && !benches.has(suite)) {
    const simulator = new Simulator(gradable, suite.settings);
    benches.set(suite, {
      simulator,
      settled: new Pool(simulator, FRESH_SEED, false),
      strict: new Pool(simulator, FRESH_SEED, true),
    });
  }
  return benches.get(suite);
}

/** An input as a question whose answer is the reference game's. */
export function questionFrom(
  simulator: Simulator,
  input: TestInput,
  like: Pick<Question, "name" | "hidden" | "sanitize">,
): Question {
  const reference = simulator.run(input);
  const { name, hidden, sanitize } = like;
  return {
    ...input,
    name,
    hidden,
    sanitize,
    points: 1,
    reference,
    stdout: encodeText(reference.output),
    written: reference.written,
    stdoutPath: "",
  };
}

/** Whether an outcome is what the engine did, under the suite's way of comparing. */
export function agrees(
  { suite, mode }: Pick<Exam, "suite" | "mode">,
  question: Question,
  run: Simulated,
  { stdout, left }: Outcome,
): boolean {
  if (mode === "facts") {
    const verdicts = Object.values(judgeFacts(suite, question, run.output, textOf(stdout)).facts);
    return verdicts.includes("right") && !verdicts.includes("wrong");
  }
  const difference = firstDifference(encodeText(run.output), stdout, mode);
  // A wrong rule can put a transcript out of step, or a figure past 32 bits. From there on a program may do anything.
  if (run.ending.status !== "finished" || run.overflow) {
    return !difference || difference.line >= run.output.slice(0, run.overflowAt).split("\n").length;
  }
  if (difference) return false;
  return [...question.written.keys()].every((name) => {
    const [want, got] = [run.written.get(name) ?? question.files.get(name), left.get(name)];
    return want && got ? !firstDifference(want, got, mode) : want === got;
  });
}

export type RuleSet = readonly Mistake[];

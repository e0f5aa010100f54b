// Cuts a failing case down to the smallest on which the program and the engine still disagree.

import { compareLists } from "../core/compare-lists.ts";
import type { Program, TestInput } from "../core/program.ts";
import type { Cause } from "../core/rule.ts";
import type { Minimal, RunResults } from "../report.ts";
import { textOf } from "../visible.ts";
import { contextFor, type DiagnosisContext } from "./context.ts";
import { type CaseResult, judgeCase } from "./judge.ts";
import { caseFrom, type PreparedSuite, referenceOf, requestFor, type TestCase } from "./suite.ts";

const BUDGET = { runs: 700, chargedSeconds: 20, freshSmallCases: 120 };

/** These verdicts count as the same kind of failure, since one fault can give any of them. */
const WRONG = new Set(["wrong-output", "wrong-file", "output-limit"]);

class Shrinker {
  private runs = 0;
  private chargedSeconds = 0;
  private readonly seen = new Map<string, CaseResult | undefined>();

  constructor(
    private readonly suite: PreparedSuite,
    private readonly program: Program,
    private readonly context: DiagnosisContext,
    private readonly source: { test: TestCase; result: CaseResult },
  ) {}

  /** Runs the program on an input. Returns its result only if it fails in the same way as on the original case. */
  async failure(input: TestInput, withinBudget = true): Promise<CaseResult | undefined> {
    const key = JSON.stringify(textsOf(input));
    if (this.seen.has(key)) return this.seen.get(key);
    const isSpent = this.runs >= BUDGET.runs || this.chargedSeconds >= BUDGET.chargedSeconds;
    const { ending, overflow } = this.context.simulator.run(input);
    if (
      (withinBudget && isSpent) ||
      ending.status !== "finished" ||
      (overflow && !referenceOf(this.suite, this.source.test).overflow)
    )
      return undefined;
    this.runs++;
    const test = caseFrom(input, this.context.simulator.run(input), this.source.test);
    const outcome = await this.program(requestFor(this.suite, test));
    this.chargedSeconds += outcome.chargedSeconds ?? 0;
    if (outcome.fault?.verdict === "grader-error") this.runs = BUDGET.runs;
    const result = judgeCase(this.suite, test, outcome);
    const { verdict, facts = {} } = this.source.result;
    const sameKind = result.verdict === verdict || (WRONG.has(verdict) && WRONG.has(result.verdict));
    // If the original had a wrong fact, so must this. Otherwise shrinking would settle on a fact that is never
    // printed.
    const sameFacts =
      !Object.values(facts).includes("wrong") || Object.values(result.facts ?? {}).includes("wrong");
    this.seen.set(key, sameKind && sameFacts ? result : undefined);
    return this.seen.get(key);
  }

  async shrunk(input: TestInput): Promise<TestInput> {
    const { gradable, settings } = this.context.simulator;
    const shrinking = gradable.shrink(settings, input, this.suite.strict);
    let step = shrinking.next(false);
    while (!step.done) step = shrinking.next((await this.failure(step.value)) !== undefined);
    return step.value;
  }
}

function textsOf({ stdin, files }: TestInput): Pick<Minimal, "stdin" | "files"> {
  return {
    stdin: textOf(stdin),
    files: Object.fromEntries([...files].map(([name, bytes]) => [name, textOf(bytes)])),
  };
}

/**
 * Chooses the failed case to shrink. It prefers a visible case, then a wrong fact to a missing one, then any
 * failure to a timeout, then the shortest output.
 */
function chooseSource(
  { cases }: PreparedSuite,
  { report }: RunResults,
): { test: TestCase; result: CaseResult } | undefined {
  const failed = cases.flatMap((test, i) => {
    const result = report.cases[i];
    return result && result.verdict !== "pass" && result.verdict !== "grader-error" ? [{ test, result }] : [];
  });
  const penalties = ({ test, result }: (typeof failed)[number]): (number | boolean)[] => [
    test.hidden,
    !Object.values(result.facts ?? {}).includes("wrong"),
    result.verdict === "timeout",
    test.stdout.length,
  ];
  return failed.sort((a, b) => compareLists(penalties(a), penalties(b)))[0];
}

export async function minimalCase(
  suite: PreparedSuite,
  program: Program,
  results: RunResults,
  causes: readonly Cause[],
): Promise<Minimal | null> {
  const context = contextFor(suite);
  const source = chooseSource(suite, results);
  if (!context || !source) return null;
  const { simulator } = context;
  // The engine can stand in for the program only if it can play all of its mistakes.
  const known = causes.flatMap(
    ({ id }) => simulator.gradable.mistakes.find((mistake) => mistake.id === id) ?? [],
  );
  const diagnosis = known.length === causes.length ? known : [];
  const shrinker = new Shrinker(suite, program, context, source);
  const pool =
    suite.strict || diagnosis.some(({ unsettled }) => unsettled) ? context.strict : context.settled;
  const isSmall = (input: TestInput): boolean => simulator.gradable.isSmall(simulator.settings, input);
  const predicts = (input: TestInput): boolean =>
    diagnosis.length === 0 || simulator.separates(input, diagnosis);

  // With a diagnosis, the case can be shrunk on the engine, which uses none of the program's runs.
  const guess = diagnosis.length > 0 ? simulator.shrunk(source.test, pool.strict, predicts) : undefined;
  let smallest = guess && (await shrinker.failure(guess)) ? guess : await shrinker.shrunk(source.test);
  // Shrinking can get stuck on a large case, so small random cases are tried too.
  for (const input of isSmall(smallest)
    ? []
    : pool.cases("small", BUDGET.freshSmallCases * (diagnosis.length > 0 ? 4 : 1))) {
    if (!predicts(input) || !(await shrinker.failure(input))) continue;
    const other = await shrinker.shrunk(input);
    if (isSmall(other)) smallest = other;
    if (isSmall(other)) break;
  }
  const result = await shrinker.failure(smallest, false);
  return result ? { ...textsOf(smallest), result } : null;
}

// Cuts a failing case down to the smallest on which the program and the engine still disagree.
import type { TestInput } from "@simplecity/engine/grading";
import { type Exam, type Examinee, type Question, trialOf } from "../check/exam.ts";
import type { Sitting } from "../check/examine.ts";
import { type CaseResult, judge } from "../check/judge.ts";
import type { Minimal } from "../check/report.ts";
import { textOf } from "../check/visible.ts";
import { questionFrom, type RuleSet, type Workbench, workbenchFor } from "./workbench.ts";

const BUDGET = { runs: 700, milliseconds: 20_000, freshSmallCases: 120 };

/** Failures that are one fault seen in different ways. */
const WRONG = new Set(["wrong-output", "wrong-file", "output-limit"]);

class Shrinker {
  private runs = 0;
  private readonly deadline = performance.now() + BUDGET.milliseconds;
  private readonly seen = new Map<string, CaseResult | undefined>();

  constructor(
    private readonly exam: Exam,
    private readonly examinee: Examinee,
    private readonly bench: Workbench,
    private readonly source: { question: Question; result: CaseResult },
  ) {}

  /** How the program fails an input, if it fails it as it failed the original. */
  async failure(input: TestInput, withinBudget = true): Promise<CaseResult | undefined> {
    const key = JSON.stringify(textsOf(input));
    if (this.seen.has(key)) return this.seen.get(key);
    const isSpent = this.runs >= BUDGET.runs || performance.now() > this.deadline;
    const { ending, overflow } = this.bench.simulator.run(input);
    if (
      (withinBudget && isSpent) ||
      ending.status !== "finished" ||
      (overflow && !this.source.question.reference.overflow)
    )
      return undefined;
    this.runs++;
    const question = questionFrom(this.bench.simulator, input, this.source.question);
    const result = judge(this.exam, question, await this.examinee(trialOf(this.exam, question)));
    const { verdict, facts = {} } = this.source.result;
    const sameKind = result.verdict === verdict || (WRONG.has(verdict) && WRONG.has(result.verdict));
    // A fact that is always missing would hide the one that is wrong.
    const sameFacts =
      !Object.values(facts).includes("wrong") || Object.values(result.facts ?? {}).includes("wrong");
    this.seen.set(key, sameKind && sameFacts ? result : undefined);
    return this.seen.get(key);
  }

  async shrunk(input: TestInput): Promise<TestInput> {
    const { gradable, settings } = this.bench.simulator;
    const shrinking = gradable.shrink(settings, input, this.exam.suite.manifest.strict ?? false);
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

/** A visible case before a hidden one, a wrong fact before a missing one, and a short case before a long one. */
function chooseSource(
  { questions }: Exam,
  { report }: Sitting,
): { question: Question; result: CaseResult } | undefined {
  const failed = questions.flatMap((question, i) => {
    const result = report.cases[i];
    return result && result.verdict !== "pass" && result.verdict !== "grader-error"
      ? [{ question, result }]
      : [];
  });
  const cost = ({ question, result }: (typeof failed)[number]): number =>
    Number(question.hidden) * 1e12 +
    Number(!Object.values(result.facts ?? {}).includes("wrong")) * 1e11 +
    Number(result.verdict === "timeout") * 1e10 +
    question.stdout.length;
  return failed.sort((a, b) => cost(a) - cost(b))[0];
}

export async function minimalCase(
  exam: Exam,
  examinee: Examinee,
  sitting: Sitting,
  diagnosis: RuleSet,
): Promise<Minimal | null> {
  const [bench, source] = [workbenchFor(exam.suite), chooseSource(exam, sitting)];
  if (!bench || !source) return null;
  const { simulator } = bench;
  const shrinker = new Shrinker(exam, examinee, bench, source);
  const pool =
    exam.suite.manifest.strict || diagnosis.some(({ unsettled }) => unsettled) ? bench.strict : bench.settled;
  const isSmall = (input: TestInput): boolean => simulator.gradable.isSmall(simulator.settings, input);
  const predicts = (input: TestInput): boolean =>
    diagnosis.length === 0 || simulator.separates(input, diagnosis);

  // With a diagnosis the engine can stand in for the program, at no cost in runs.
  const guess = diagnosis.length > 0 ? simulator.shrunk(source.question, pool.strict, predicts) : undefined;
  let smallest = guess && (await shrinker.failure(guess)) ? guess : await shrinker.shrunk(source.question);
  // Cutting can get stuck on a large case even though the fault shows in some small one.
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

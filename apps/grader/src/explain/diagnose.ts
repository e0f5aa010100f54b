// Names the mistakes behind a program's output, or names none: a wrong diagnosis is worse than none.
import { findGame } from "@simplecity/engine";
import type { Mistake, TestInput } from "@simplecity/engine/grading";
import { type Exam, type Examinee, trialOf } from "../check/exam.ts";
import type { Sitting } from "../check/examine.ts";
import { showsStandardRules, standardRules } from "./standard-rules.ts";
import { agrees, questionFrom, type RuleSet, type Workbench, workbenchFor } from "./workbench.ts";

const FRESH = { small: 60, long: 6 };
/** Fresh cases on which the diagnosis, and not the right rules, must predict the program. */
const CONFIRMATIONS = 16;

/** No mistake, then each alone, then each pair. */
function ruleSets(mistakes: readonly Mistake[]): RuleSet[] {
  const pairs = mistakes.flatMap((first, i) =>
    mistakes.slice(i + 1).flatMap((second) => (first.id === second.id ? [] : [[first, second]])),
  );
  return [[], ...mistakes.map((mistake) => [mistake]), ...pairs];
}

function fittingSuite(exam: Exam, { simulator }: Workbench, { report, outcomes }: Sitting): RuleSet[] {
  // Short failing cases rule out the most for the least work.
  const cost = (i: number): number =>
    (report.cases[i]?.verdict === "pass" ? 1e9 : 0) + (exam.questions[i]?.stdout.length ?? 0);
  const evidence = [...exam.questions.entries()].sort(([a], [b]) => cost(a) - cost(b));
  const isVariant = simulator.settings !== findGame(exam.suite.game)?.standard;
  const standard =
    isVariant && exam.questions.some((question) => showsStandardRules(simulator, question))
      ? [[standardRules(simulator)]]
      : [];
  // The simplest explanations come first.
  return [...ruleSets(simulator.gradable.mistakes), ...standard]
    .sort((a, b) => a.length - b.length)
    .filter((set) =>
      evidence.every(
        ([i, question]) => outcomes[i] && agrees(exam, question, simulator.run(question, set), outcomes[i]),
      ),
    );
}

function freshCases(
  exam: Exam,
  bench: Workbench,
  best: RuleSet,
  candidates: readonly RuleSet[],
): TestInput[] {
  const pool =
    exam.suite.manifest.strict || best.some(({ unsettled }) => unsettled) ? bench.strict : bench.settled;
  const involved = new Set(candidates.flat().filter(({ unsettled }) => pool.strict || !unsettled));
  const witnesses = [...involved].flatMap((mistake) => pool.witness(mistake) ?? []);
  return [...new Set([...pool.cases("long", FRESH.long), ...witnesses, ...pool.cases("small", FRESH.small)])];
}

const nameOf = (set: RuleSet): string => set.map(({ id }) => id).join();

export async function diagnose(exam: Exam, examinee: Examinee, sitting: Sitting): Promise<RuleSet> {
  const bench = workbenchFor(exam.suite);
  let candidates: RuleSet[] = bench ? fittingSuite(exam, bench, sitting) : [];
  if (!bench || !candidates[0]?.length) return [];
  const { simulator } = bench;
  let confirmations = 0;
  for (const input of freshCases(exam, bench, candidates[0], candidates)) {
    const best: RuleSet | undefined = candidates[0];
    const rivals = candidates.slice(1);
    if (!best) return [];
    const confirms = confirmations < CONFIRMATIONS && simulator.separates(input, best);
    if (
      !confirms &&
      !rivals.some((rival) => rival.length <= best.length && simulator.separates(input, best, rival))
    )
      continue;
    const question = questionFrom(simulator, input, { name: "fresh", hidden: false, sanitize: false });
    const outcome = await examinee(trialOf(exam, question));
    candidates = candidates.filter((set) => agrees(exam, question, simulator.run(input, set), outcome));
    if (candidates[0] !== best) confirmations = 0;
    if (!agrees(exam, question, question.reference, outcome)) confirmations++;
  }
  const [best, ...rivals] = candidates;
  const isAmbiguous = rivals.some((rival) => rival.length === best?.length && nameOf(rival) !== nameOf(best));
  return best && confirmations > 0 && !isAmbiguous ? best : [];
}

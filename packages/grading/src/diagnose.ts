// Names the mistakes behind a program's output, or names none: a wrong diagnosis is worse than none.
import { findGame } from "@simplecity/engine";
import type { Mistake, Program, TestInput } from "@simplecity/engine/grading";
import { agrees, contextFor, type DiagnosisContext, type RuleSet } from "./context.ts";
import type { RunResults } from "./report.ts";
import { showsStandardRules, standardRules } from "./standard-rules.ts";
import { caseFrom, type PreparedSuite, requestFor } from "./suite.ts";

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

function fittingSuite(
  suite: PreparedSuite,
  { simulator }: DiagnosisContext,
  { report, outcomes }: RunResults,
): RuleSet[] {
  // Short failing cases rule out the most for the least work.
  const cost = (i: number): number =>
    (report.cases[i]?.verdict === "pass" ? 1e9 : 0) + (suite.cases[i]?.stdout.length ?? 0);
  const evidence = [...suite.cases.entries()].sort(([a], [b]) => cost(a) - cost(b));
  const isVariant = simulator.settings !== findGame(suite.game)?.standard;
  const standard =
    isVariant && suite.cases.some((test) => showsStandardRules(simulator, test))
      ? [[standardRules(simulator)]]
      : [];
  // The simplest explanations come first.
  return [...ruleSets(simulator.gradable.mistakes), ...standard]
    .sort((a, b) => a.length - b.length)
    .filter((set) =>
      evidence.every(
        ([i, test]) => outcomes[i] && agrees(suite, test, simulator.run(test, set), outcomes[i]),
      ),
    );
}

function freshCases(
  suite: PreparedSuite,
  context: DiagnosisContext,
  best: RuleSet,
  candidates: readonly RuleSet[],
): TestInput[] {
  const pool = suite.strict || best.some(({ unsettled }) => unsettled) ? context.strict : context.settled;
  const involved = new Set(candidates.flat().filter(({ unsettled }) => pool.strict || !unsettled));
  const witnesses = [...involved].flatMap((mistake) => pool.witness(mistake) ?? []);
  return [...new Set([...pool.cases("long", FRESH.long), ...witnesses, ...pool.cases("small", FRESH.small)])];
}

const nameOf = (set: RuleSet): string => set.map(({ id }) => id).join();

export async function diagnose(
  suite: PreparedSuite,
  program: Program,
  results: RunResults,
): Promise<RuleSet> {
  const context = contextFor(suite);
  let candidates: RuleSet[] = context ? fittingSuite(suite, context, results) : [];
  if (!context || !candidates[0]?.length) return [];
  const { simulator } = context;
  let confirmations = 0;
  for (const input of freshCases(suite, context, candidates[0], candidates)) {
    const best: RuleSet | undefined = candidates[0];
    const rivals = candidates.slice(1);
    if (!best) return [];
    const confirms = confirmations < CONFIRMATIONS && simulator.separates(input, best);
    if (
      !confirms &&
      !rivals.some((rival) => rival.length <= best.length && simulator.separates(input, best, rival))
    )
      continue;
    const test = caseFrom(input, simulator.run(input));
    const outcome = await program(requestFor(suite, test));
    candidates = candidates.filter((set) => agrees(suite, test, simulator.run(input, set), outcome));
    if (candidates[0] !== best) confirmations = 0;
    if (!agrees(suite, test, simulator.run(input), outcome)) confirmations++;
  }
  const [best, ...rivals] = candidates;
  const isAmbiguous = rivals.some((rival) => rival.length === best?.length && nameOf(rival) !== nameOf(best));
  return best && confirmations > 0 && !isAmbiguous ? best : [];
}

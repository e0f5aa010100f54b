import { fail, ok, type Result } from "@simplecity/common/result";
import type { NamedInput, PlayableMistake } from "../core/gradable.ts";
import type { TestInput } from "../core/program.ts";
import { CasePool } from "./case-pool.ts";
import type { Simulator } from "./simulator.ts";

const DEFAULT_CASES = 50;
/** Long random games catch mistakes that nobody listed, so they get at least this share of even a small suite. */
const LONG_SHARE = 0.2;

export function mistakesToCatch(simulator: Simulator, strict: boolean): PlayableMistake[] {
  return simulator.gradable.mistakes.filter(({ unsettled }) => strict || !unsettled);
}

/** For each mistake that can show, the smallest case that shows it, named for its rule. */
function ruleCases(
  simulator: Simulator,
  pool: CasePool,
): { candidates: NamedInput[]; showing: PlayableMistake[] } {
  const candidates: NamedInput[] = [];
  const showing: PlayableMistake[] = [];
  for (const mistake of mistakesToCatch(simulator, pool.strict)) {
    // The mistake must show in the output, not only in a saved file, for courses that compare only the output.
    const inOutput = (input: TestInput): boolean =>
      simulator.run(input, [mistake]).output !== simulator.run(input).output;
    const caseShowing = pool.caseShowing(mistake, inOutput);
    if (!caseShowing) continue;
    showing.push(mistake);
    if (candidates.some((candidate) => candidate.name === mistake.rule && inOutput(candidate))) continue;
    candidates.push({ ...simulator.shrunk(caseShowing, pool.strict, inOutput), name: mistake.rule });
  }
  return { candidates, showing };
}

/** Greedily chooses a few of the candidates that together show every mistake. */
function cover(
  simulator: Simulator,
  candidates: readonly NamedInput[],
  mistakes: readonly PlayableMistake[],
): NamedInput[] {
  const shown = new Map(
    candidates.map((candidate) => [
      candidate,
      mistakes.filter((mistake) => simulator.separates(candidate, [mistake])),
    ]),
  );
  const left = new Set(mistakes);
  const gain = (candidate: NamedInput): number =>
    shown.get(candidate)?.filter((mistake) => left.has(mistake)).length ?? 0;
  const chosen: NamedInput[] = [];
  while (left.size > 0) {
    const best = candidates.reduce((a, b) => (gain(b) > gain(a) ? b : a));
    chosen.push(best);
    for (const mistake of shown.get(best) ?? []) left.delete(mistake);
  }
  return chosen;
}

/** Generates a suite that catches every known mistake: small cases for one rule each, then long random games. */
export function generateSuite(
  simulator: Simulator,
  seed: number,
  strict: boolean,
  count = DEFAULT_CASES,
): Result<NamedInput[]> {
  const pool = new CasePool(simulator, seed, strict);
  const basicCases = simulator.gradable
    .basicCases(pool.caseOptions(0))
    .filter((candidate) => simulator.isFair(candidate));
  const { candidates, showing } = ruleCases(simulator, pool);
  const small = [...candidates, ...basicCases];
  const plays = Math.max(count - small.length, Math.ceil(count * LONG_SHARE));
  const long = [...pool.cases("long", plays)].map((input, i) => ({ ...input, name: `play-${i + 1}` }));
  let chosen = [...small, ...long];
  if (chosen.length > count) {
    const needed = cover(simulator, chosen, showing);
    if (needed.length > count)
      return fail(`It takes ${needed.length} cases to catch every known mistake, so ${count} is too few.`);
    const kept = new Set([...new Set([...needed, ...long, ...basicCases, ...candidates])].slice(0, count));
    chosen = chosen.filter((candidate) => kept.has(candidate));
  }
  if (chosen.length === 0)
    return fail(
      "Under these rules every case passes 32 bits, which no solution that uses C++'s int could match.",
    );
  const digits = Math.max(2, String(chosen.length).length);
  return ok(
    chosen.map((candidate, i) => ({
      ...candidate,
      name: `${String(i + 1).padStart(digits, "0")}-${candidate.name}`,
    })),
  );
}

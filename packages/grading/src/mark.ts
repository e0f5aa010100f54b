// Marks a program rule by rule.
import { findGame, isStandard } from "@simplecity/engine";
import type { Program, TestInput } from "./core/program.ts";
import type { Cause, ProbeRun, Rubric, RubricOptions, RuleChecks, Session } from "./core/rubric.ts";
import { findGradable } from "./games.ts";
import { RationedProgram } from "./rationed.ts";
import { type Report, total } from "./report.ts";
import type { PreparedRubric } from "./rubric-file.ts";
import { STANDARD_RULES } from "./standard-rules.ts";
import { causesIn, type RuleResult, ruleResults } from "./verdicts.ts";

/** What is known of one program beyond its behavior. */
export type ProgramHints = Pick<RubricOptions<unknown>, "submission" | "form" | "template">;

export interface Marking {
  report: Report;
  /** Why the mark cannot be final: the machine's fault, or something that staff must look at. */
  machineFault?: string;
  doubt?: string;
  /** For the student and the staff alike. */
  notes: string[];
  /** Every run that was judged. */
  runs: ProbeRun[];
  session?: Session<{ run: ProbeRun }>;
}

interface Findings {
  checks: RuleChecks;
  confirmed: Cause[];
  runs: ProbeRun[];
  session: Session<{ run: ProbeRun }>;
}

function wrongRules(checks: RuleChecks): string[] {
  return Object.keys(checks).filter((id) => checks[id]?.violations.length);
}

/** A cause is confirmed if it accounts for the first probes, then for fresh ones, and for both together. */
async function investigate(session: Findings["session"], seed: number, jobs = 1): Promise<Findings> {
  const [first, early] = await Promise.all([
    session.probe(seed),
    jobs > 1 ? session.probe(seed + 1) : undefined,
  ]);
  const runsOf = (traces: typeof first): ProbeRun[] => [
    ...(session.firstRuns ?? []),
    ...traces.map(({ run }) => run),
  ];
  const checks = session.judge(first);
  const suspected = causesIn(checks);
  if (wrongRules(checks).every((id) => id === "input"))
    return { checks, confirmed: [], runs: runsOf(first), session };
  const fresh = early ?? (await session.probe(seed + 1));
  const shownAgain = suspected.length > 0 ? causesIn(session.judge(fresh)) : [];
  const all = [...first, ...fresh];
  const together = session.judge(all);
  const isIn = (causes: readonly Cause[], { id }: Cause): boolean => causes.some((cause) => cause.id === id);
  const confirmed = causesIn(together).filter((cause) => isIn(suspected, cause) && isIn(shownAgain, cause));
  return { checks: together, confirmed, runs: runsOf(all), session };
}

export function rubricReport(
  rubric: PreparedRubric,
  rules: RuleResult[],
  confirmed: readonly Cause[] = [],
): Report {
  const named = confirmed.filter(
    ({ id }) => id === STANDARD_RULES.id || rules.some(({ causes }) => causes?.includes(id)),
  );
  return {
    game: rubric.game,
    score: Number(total(rules.map(({ score }) => score)).toFixed(2)),
    max: rubric.outOf,
    mistakes: named.map(({ id }) => id),
    diagnosis: named.map(({ id, sentence }) => ({ id, sentence })),
    rules,
    cases: [],
  };
}

/** The report of a program that was never run, or never understood. */
export function unmarkedReport(rubric: PreparedRubric, why: string): Report {
  const rules = ruleResults(rubric, {}, new Set()).map((rule) => ({ ...rule, evidence: why }));
  return rubricReport(rubric, rules);
}

/** Under a variant, a program that does better by the course's own numbers was written for those. */
async function underStandardRules(
  rubric: PreparedRubric,
  program: Program,
  hints: ProgramHints,
  faults: number,
): Promise<Findings | undefined> {
  const game = findGame(rubric.game);
  if (!game || faults === 0 || isStandard({ game, settings: rubric.settings })) return undefined;
  const session = await engineRubric(rubric).open(program, {
    ...hints,
    settings: game.standard,
    sanitize: false,
  });
  const findings = "reason" in session ? undefined : await investigate(session, rubric.seed);
  return findings && faultsIn(findings.checks) < faults ? findings : undefined;
}

function faultsIn(checks: RuleChecks): number {
  return Object.entries(checks).filter(
    ([id, { violations, gap }]) => id !== "memory" && (violations.length > 0 || gap),
  ).length;
}

function faultNotes(runs: readonly ProbeRun[]): string[] {
  const failed = runs.filter(({ fault }) => fault !== undefined);
  const [first] = failed;
  return first
    ? [`It failed in ${failed.length} of ${runs.length} runs, first on ${first.name}. ${first.fault}`]
    : [];
}

function engineRubric({ game }: PreparedRubric): Rubric {
  return findGradable(game)?.rubric as Rubric;
}

/** More than one job is for a program that is known to fail: its fresh probes are run beside its first ones. */
export async function markProgram(
  rubric: PreparedRubric,
  program: Program,
  hints: ProgramHints = {},
  jobs = 1,
): Promise<Marking> {
  const rationed = new RationedProgram(program);
  const { settings, sanitize } = rubric;
  const session = await engineRubric(rubric).open(rationed.run, { ...hints, settings, sanitize });
  const findings = "reason" in session ? undefined : await investigate(session, rubric.seed, jobs);
  const { spent } = rationed;
  const standard = await underStandardRules(
    rubric,
    rationed.run,
    hints,
    findings ? faultsIn(findings.checks) : Number.POSITIVE_INFINITY,
  );
  const machineFault = rationed.machineFault?.message;
  if (!findings) {
    const { reason, runs } = session as Exclude<typeof session, Findings["session"]>;
    const report = unmarkedReport(rubric, "The program was not understood.");
    return {
      report: rubricReport(rubric, report.rules ?? [], standard ? [STANDARD_RULES] : []),
      machineFault,
      doubt: reason,
      notes: [],
      runs,
    };
  }
  // What the variant's numbers alone explain is that one mistake, not many.
  const confirmed = standard
    ? findings.confirmed.filter(({ id }) => standard.confirmed.some((cause) => cause.id === id))
    : findings.confirmed;
  const rules = ruleResults(rubric, findings.checks, new Set(confirmed.map(({ id }) => id)), findings.runs);
  const report = rubricReport(rubric, rules, standard ? [STANDARD_RULES, ...confirmed] : confirmed);
  const { form, template } = findings.session;
  return {
    report: { ...report, ...(form !== undefined && { input: { form, template } }) },
    machineFault,
    doubt: spent && `${spent} The rest were not made, so some rules may be unjudged.`,
    notes: faultNotes(findings.runs),
    runs: findings.runs,
    session: findings.session,
  };
}

/** Judges one output of a program, as far as one run can show. No cause can be confirmed from it. */
export function markOutput(
  rubric: PreparedRubric,
  input: TestInput,
  output: string,
): RuleResult[] | undefined {
  const checks = engineRubric(rubric).judgeOutput(rubric.settings, input, output);
  return checks && ruleResults(rubric, checks, new Set());
}

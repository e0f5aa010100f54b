// Marks a program rule by rule: it runs the program on probes, reads the output, and judges each rule.
import { findGame, isStandard } from "@simplecity/engine";
import { withoutRepeatedQuote } from "./advice.ts";
import { type Doubt, doubtAboutMark, type ProbeRun, type Question, type Slot } from "./core/evidence.ts";
import { type Finding, judgeRules } from "./core/judge.ts";
import type { Program, TestInput } from "./core/program.ts";
import type { ProgramHints, ProgramSession, RecordedRun, Rubric, RubricOptions } from "./core/rubric.ts";
import type { Cause, RulePart } from "./core/rule.ts";
import { type FoundSlot, slotsToShow } from "./core/slots.ts";
import { findGradable } from "./games.ts";
import { doubtsOfDigits, doubtsOfFailures, openQuestions } from "./holds.ts";
import { type Report, total } from "./report.ts";
import { HAND_MARKED, type PreparedRubric } from "./rubric-file.ts";
import { STANDARD_RULES } from "./standard-rules.ts";
import { judgeStructure } from "./structure/results.ts";
import { TimeBudgetedProgram } from "./time-budget.ts";
import { unreachableParts } from "./unreachable-parts.ts";
import { type RuleResult, ruleResults, unjudgedResults } from "./verdicts.ts";

export interface Marking {
  report: Report;
  /** Set if the machine failed, so that the report means nothing. */
  machineFault?: string;
  /** What to ask the staff before the mark can be final. Empty if it is final. */
  questions: Question[];
  /** Everything that was not understood. Which doubts still hold the mark depends on what the staff award. */
  doubts: Doubt[];
  /** Notes that both the student and the staff see. */
  notes: string[];
  /** Every run that was kept. */
  runs: ProbeRun[];
  /** What the staff can point at in those runs. */
  slots: Slot[];
  /** Undefined if the program was not understood. */
  session?: ProgramSession;
  /**
   * Whether identical output from another program would suggest copying. That is so if the game leaves the
   * wording free, and this program has faults or words of its own.
   */
  isDistinctive(): boolean;
}

/** The result of judging a set of runs. */
interface Judgement {
  rules: RuleResult[];
  causes: Cause[];
  doubts: Doubt[];
  /** How many rules lose points for something that fresh probes could show. */
  faults: number;
  slots(): FoundSlot[];
  isDistinctive(): boolean;
}

/** The runs to judge. `shown` has all of them, after the runs that are only kept for staff to look at. */
interface Runs {
  first: readonly RecordedRun[];
  fresh: readonly RecordedRun[];
  shown: ProbeRun[];
}

function gameRubric({ game }: PreparedRubric): Rubric {
  return findGradable(game)?.rubric as Rubric;
}

function isVariant(id: string, settings: unknown): boolean {
  const game = findGame(id);
  return game !== undefined && !isStandard({ game, settings });
}

function hasFailed({ fault, output }: ProbeRun): boolean {
  return fault !== undefined || output.trim() === "";
}

function unexplainedFailures(runs: readonly RecordedRun[], findings: Iterable<Finding>): ProbeRun[] {
  const breaches = [...findings].flatMap((finding) => finding.breaches);
  const explained = new Set(breaches.flatMap(({ run, isFailure }) => (isFailure ? run : [])));
  return runs.flatMap(({ run }) => (hasFailed(run) && !explained.has(run) ? run : []));
}

function judgeRuns(
  rubric: PreparedRubric,
  options: RubricOptions<unknown>,
  { first, fresh, shown }: Runs,
  unreachable?: readonly RulePart[],
): Judgement {
  const game = gameRubric(rubric);
  const all = [...first, ...fresh];
  const declared = game.rules(options.settings);
  const reading = game.read(all, options);
  const findings = judgeRules({
    rules: declared,
    handout: game.model(options.settings),
    reading,
    fresh: new Set(fresh.map(({ run }) => run)),
    accept: rubric.accept,
    unreachable,
  });
  const named = rubric.rules.flatMap(({ id }) => findings.get(id)?.named ?? []);
  const sentences = (id: string): string =>
    [...new Set(named.flatMap((cause) => (cause.id === id ? cause.sentence : [])))].join(" ");
  // With a single run, a part is unseen because the input did not reach it, so no unseen part may count as
  // right.
  const rules = ruleResults(rubric, declared, findings, shown, all.length === 1 ? 0 : undefined);
  const open = declared.flatMap(({ id, needsNoFreshProbes, needsSanitizer }) =>
    needsNoFreshProbes || needsSanitizer ? [] : id,
  );
  const doubts = reading.doubts.map(({ question, ...doubt }) => ({
    ...doubt,
    question:
      question.run === undefined ? question : { ...question, run: question.run + shown.length - all.length },
  }));
  return {
    rules,
    slots: reading.slots,
    isDistinctive: () =>
      game.hasOwnWords !== undefined &&
      (rules.some(({ verdict, component }) => verdict !== "right" && component !== HAND_MARKED) ||
        game.hasOwnWords(all, options.settings)),
    faults: rules.filter(({ id, verdict }) => verdict !== "right" && open.includes(id)).length,
    causes: [...new Set(named.map(({ id }) => id))].map((id) => ({ id, sentence: sentences(id) })),
    doubts: [
      ...doubts,
      ...doubtsOfFailures(unexplainedFailures(all, findings.values()), all.length),
      ...doubtsOfDigits(rules, shown),
    ],
  };
}

/** Runs the probes and judges them. The fresh probes are run only if the first ones show a fault. */
async function probeAndJudge(
  rubric: PreparedRubric,
  options: RubricOptions<unknown>,
  session: ProgramSession,
  jobs = 1,
): Promise<Judgement & { runs: ProbeRun[] }> {
  const unreachable = isVariant(rubric.game, options.settings) ? await unreachableParts(rubric) : [];
  const judged = (first: RecordedRun[], fresh: RecordedRun[]): Judgement & { runs: ProbeRun[] } => {
    const shown = [...session.firstRuns, ...[...first, ...fresh].map(({ run }) => run)];
    return { ...judgeRuns(rubric, options, { first, fresh, shown }, unreachable), runs: shown };
  };
  const [first, early] = await Promise.all([
    session.probe(rubric.seed, false),
    jobs > 1 ? session.probe(rubric.seed, true) : undefined,
  ]);
  const firstLook = early ? undefined : judged(first, []);
  if (firstLook && firstLook.faults === 0) return firstLook;
  return judged(first, early ?? (await session.probe(rubric.seed, true)));
}

export function rubricReport(
  rubric: PreparedRubric,
  rules: RuleResult[],
  causes: readonly Cause[] = [],
): Report {
  return {
    game: rubric.game,
    score: Number(total(rules.map(({ score }) => score)).toFixed(2)),
    max: rubric.outOf,
    mistakes: causes.map(({ id }) => id),
    diagnosis: causes.map(({ id, sentence }) => ({ id, sentence })),
    rules,
    cases: [],
  };
}

/** The report of a program that was never run, or never understood. */
export function unmarkedReport(rubric: PreparedRubric, why: string): Report {
  return rubricReport(rubric, unjudgedResults(rubric, why));
}

/**
 * Judges a program by the standard settings, when the assignment is a variant. Returns the result only if it
 * has fewer faults that way, which means that it was written for the standard game.
 */
async function underStandardRules(
  rubric: PreparedRubric,
  program: Program,
  hints: ProgramHints,
  faults: number,
): Promise<Judgement | undefined> {
  if (faults === 0 || !isVariant(rubric.game, rubric.settings)) return undefined;
  const options = { ...hints, settings: findGame(rubric.game)?.standard, sanitize: false };
  const session = await gameRubric(rubric).converse(program, options);
  const judgement = "question" in session ? undefined : await probeAndJudge(rubric, options, session);
  return judgement && judgement.faults < faults ? judgement : undefined;
}

function failureNotes(runs: readonly ProbeRun[]): string[] {
  const failed = runs.filter(hasFailed);
  const [first] = failed;
  const how = first?.fault ?? "It printed nothing.";
  return first
    ? [`It failed in ${failed.length} of ${runs.length} runs, first on ${first.name}. ${how}`]
    : [];
}

/** Give more than one job only for a program that is known to fail. Both sets of probes are then run at once. */
export async function markProgram(
  rubric: PreparedRubric,
  program: Program,
  hints: ProgramHints = {},
  jobs = 1,
): Promise<Marking> {
  const budgeted = new TimeBudgetedProgram(program);
  const options = { ...hints, settings: rubric.settings, sanitize: rubric.sanitize };
  const session = await gameRubric(rubric).converse(budgeted.run, options);
  const structure = judgeStructure(rubric, hints.sources);
  if ("question" in session) {
    const { question, runs } = session;
    const standard = await underStandardRules(rubric, budgeted.run, hints, Number.POSITIVE_INFINITY);
    const rules = [
      ...unjudgedResults(rubric, "The program was not understood."),
      ...structure.rules.filter(({ max }) => max === 0),
    ];
    return {
      report: rubricReport(rubric, rules, standard ? [STANDARD_RULES] : []),
      machineFault: budgeted.machineFault?.message,
      questions: [question],
      doubts: [{ question }],
      notes: [],
      runs,
      slots: [],
      isDistinctive: () => false,
    };
  }
  const judgement = await probeAndJudge(rubric, options, session, jobs);
  const { whyStopped } = budgeted;
  const standard = await underStandardRules(rubric, budgeted.run, hints, judgement.faults);
  // A cause that disappears under the standard settings is only a symptom of `standard-rules`, so it is not
  // named.
  const own = judgement.causes.filter(({ id }) => standard?.causes.some((cause) => cause.id === id) ?? true);
  const judged = judgement.rules.map(({ causes, ...rule }): RuleResult => {
    const kept = causes?.filter((id) => own.some((cause) => cause.id === id));
    return kept?.length ? { ...rule, causes: kept } : rule;
  });
  const byHand = judged.filter(({ component }) => component === HAND_MARKED);
  const rules = [...judged.filter((rule) => !byHand.includes(rule)), ...structure.rules, ...byHand];
  const doubts = [
    ...(whyStopped ? [doubtAboutMark(`${whyStopped} The rest were not made.`)] : []),
    ...judgement.doubts,
    ...structure.doubts,
  ];
  const { form, template, firstRuns } = session;
  return {
    report: {
      ...rubricReport(rubric, rules, standard ? [STANDARD_RULES, ...own] : own),
      max: total([rubric.outOf, -structure.leftOut]),
      ...(form !== undefined && { input: { form, template } }),
    },
    machineFault: budgeted.machineFault?.message,
    questions: openQuestions(rules, doubts),
    doubts,
    notes: [
      ...failureNotes(judgement.runs.slice(firstRuns.length)).map((note) =>
        withoutRepeatedQuote(note, rules),
      ),
      ...structure.notes,
    ],
    runs: judgement.runs,
    slots: slotsToShow(
      judgement.slots(),
      doubts.map(({ question }) => question),
      firstRuns.length,
    ),
    session,
    isDistinctive: judgement.isDistinctive,
  };
}

/** Judges one output of a program, as far as one run can show. No cause can be confirmed from it. */
export function markOutput(
  rubric: PreparedRubric,
  input: TestInput,
  output: string,
): RuleResult[] | undefined {
  const { settings } = rubric;
  const run = gameRubric(rubric).runOf(settings, input, output);
  return (
    run && judgeRuns(rubric, { settings, sanitize: false }, { first: [run], fresh: [], shown: [] }).rules
  );
}

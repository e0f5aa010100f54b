import { printable, shorten } from "@simplecity/common/escaping";
import { commandAt, type TranscriptRun, typedFor } from "@simplecity/engine/dialogues";
import type { RunOutcome, Verdict } from "../core/program.ts";
import { textOf } from "../visible.ts";
import { type Difference, firstDifference } from "./compare.ts";
import { type Facts, judgeFacts } from "./facts.ts";
import { type PreparedSuite, referenceOf, type TestCase } from "./suite.ts";

/** The command of the transcript that produced a line of output. */
export interface FailingCommand {
  label: string;
  typed: string;
  /** The line of the transcript, from 1. */
  line: number;
}

export interface CaseResult {
  name: string;
  verdict: Verdict;
  score: number;
  max: number;
  hidden?: true;
  message?: string;
  /** The file that differs, when it is not the output. */
  file?: string;
  difference?: Difference;
  command?: FailingCommand;
  facts?: Facts;
  /** Set under `--compare facts` if a fact was not found or the program failed, so that staff should look. */
  review?: true;
  /** How long the case ran. Only one report format shows this. */
  seconds?: number;
}

function failingCommandAt(
  reference: TranscriptRun,
  { line, column }: Difference,
): FailingCommand | undefined {
  const command = commandAt(reference, line, column);
  if (!command) return undefined;
  const { typed, line: inputLine } = typedFor(reference, command);
  return { label: command.label, typed: printable(shorten(typed, 80)), line: inputLine };
}

type Comparison = Omit<CaseResult, "name" | "score" | "max" | "hidden"> & { share?: number };

function byBytes(suite: PreparedSuite, test: TestCase, outcome: RunOutcome): Comparison {
  const { mode } = suite;
  const difference = firstDifference(test.stdout, outcome.stdout, mode);
  if (difference)
    return {
      verdict: "wrong-output",
      difference,
      command: failingCommandAt(referenceOf(suite, test), difference),
    };
  for (const [file, expected] of test.written) {
    const actual = outcome.left.get(file);
    if (!actual) return { verdict: "wrong-file", file, message: `${printable(file)} was not written.` };
    const inFile = firstDifference(expected, actual, mode);
    if (inFile) return { verdict: "wrong-file", file, difference: inFile };
  }
  return { verdict: "pass" };
}

function byFacts(suite: PreparedSuite, test: TestCase, outcome: RunOutcome): Comparison {
  const { facts, share, message } = judgeFacts(suite, test, textOf(test.stdout), textOf(outcome.stdout));
  const review = outcome.fault !== undefined || Object.values(facts).includes("missing");
  return { verdict: share === 1 ? "pass" : "wrong-output", message, facts, share, ...(review && { review }) };
}

export function judgeCase(suite: PreparedSuite, test: TestCase, outcome: RunOutcome): CaseResult {
  const { share, ...found } =
    suite.mode === "facts" ? byFacts(suite, test, outcome) : byBytes(suite, test, outcome);
  const fault = outcome.fault ?? (found.verdict === "pass" ? outcome.sanitizerReport : undefined);
  const { verdict, ...details } = {
    ...found,
    ...(fault && { verdict: fault.verdict, message: [fault.message, found.message ?? []].flat().join("\n") }),
  };
  // Facts printed before a crash still count.
  const earned = verdict === "sanitizer" ? 0 : (share ?? Number(verdict === "pass"));
  const { name, points, hidden } = test;
  return {
    name,
    verdict,
    score: Number((earned * points).toFixed(4)),
    max: points,
    ...(hidden && { hidden }),
    ...details,
  };
}

import { printable, shorten } from "@simplecity/engine";
import { commandAt, typedFor } from "@simplecity/engine/dialogues";
import type { CompareMode, Verdict } from "../vocabulary.ts";
import { type Difference, firstDifference } from "./compare.ts";
import type { Exam, Question } from "./exam.ts";
import { type Facts, judgeFacts } from "./facts.ts";
import type { Reference } from "./reference.ts";
import { textOf } from "./visible.ts";

export interface Fault {
  verdict: Verdict;
  message: string;
  /** Set if the program chose to exit with this status. */
  status?: number;
}

/** What came of running something on a case. */
export interface Outcome {
  stdout: Uint8Array;
  /** Of the files that the case expects, those that were left. */
  left: ReadonlyMap<string, Uint8Array>;
  /** Set if it did not run to a proper end. */
  fault?: Fault;
  /** A sanitizer's report, which counts only if all else is right. */
  blemish?: Fault;
}

/** The command of the transcript that produced a line of output. */
export interface Culprit {
  label: string;
  typed: string;
  /** In the transcript, from 1. */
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
  command?: Culprit;
  facts?: Facts;
  /** Under `facts`: something could not be placed, or the program did not end well, so staff should look. */
  review?: true;
}

function culpritAt(reference: Reference, { line, column }: Difference): Culprit | undefined {
  const command = commandAt(reference, line, column);
  if (!command) return undefined;
  const { typed, line: inputLine } = typedFor(reference, command);
  return { label: command.label, typed: printable(shorten(typed, 80)), line: inputLine };
}

type Finding = Omit<CaseResult, "name" | "score" | "max" | "hidden"> & { share?: number };

function byBytes(question: Question, outcome: Outcome, mode: CompareMode): Finding {
  const difference = firstDifference(question.stdout, outcome.stdout, mode);
  if (difference)
    return { verdict: "wrong-output", difference, command: culpritAt(question.reference, difference) };
  for (const [file, expected] of question.written) {
    const actual = outcome.left.get(file);
    if (!actual) return { verdict: "wrong-file", file, message: `${printable(file)} was not written.` };
    const inFile = firstDifference(expected, actual, mode);
    if (inFile) return { verdict: "wrong-file", file, difference: inFile };
  }
  return { verdict: "pass" };
}

function byFacts({ suite }: Exam, question: Question, outcome: Outcome): Finding {
  const { facts, share, message } = judgeFacts(
    suite,
    question,
    textOf(question.stdout),
    textOf(outcome.stdout),
  );
  const review = outcome.fault !== undefined || Object.values(facts).includes("missing");
  return { verdict: share === 1 ? "pass" : "wrong-output", message, facts, share, ...(review && { review }) };
}

export function judge(exam: Exam, question: Question, outcome: Outcome): CaseResult {
  const { share, ...found } =
    exam.mode === "facts" ? byFacts(exam, question, outcome) : byBytes(question, outcome, exam.mode);
  const fault = outcome.fault ?? (found.verdict === "pass" ? outcome.blemish : undefined);
  const { verdict, ...details } = {
    ...found,
    ...(fault && { verdict: fault.verdict, message: [fault.message, found.message ?? []].flat().join("\n") }),
  };
  // Facts printed before a crash still count.
  const earned = verdict === "sanitizer" ? 0 : (share ?? Number(verdict === "pass"));
  const { name, points, hidden } = question;
  return {
    name,
    verdict,
    score: Number((earned * points).toFixed(4)),
    max: points,
    ...(hidden && { hidden }),
    ...details,
  };
}

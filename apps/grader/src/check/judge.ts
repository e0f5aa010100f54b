import { printable, shorten } from "@simplecity/engine";
import { typedFor } from "@simplecity/engine/dialogues";
import type { RecordedCase } from "../suite/suite.ts";
import type { CompareMode, Verdict } from "../vocabulary.ts";
import { type Difference, firstDifference } from "./compare.ts";
import type { Reference } from "./reference.ts";

/** What came of running something on a case. */
export interface Outcome {
  stdout: Uint8Array;
  /** Of the files that the case expects, those that were left. */
  left: ReadonlyMap<string, Uint8Array>;
  /** Set if it did not run to a proper end. */
  fault?: { verdict: Verdict; message: string };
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
}

function culpritAt(reference: Reference, { line, column }: Difference): Culprit | undefined {
  let offset = 0;
  for (let passed = 1; passed < line && offset < reference.output.length; passed++) {
    offset = reference.output.indexOf("\n", offset) + 1 || reference.output.length;
  }
  const command =
    reference.commands.find(({ outputEnd }) => outputEnd > offset + column - 1) ?? reference.commands.at(-1);
  if (!command) return undefined;
  const { typed, line: inputLine } = typedFor(reference, command);
  return { label: command.label, typed: printable(shorten(typed, 80)), line: inputLine };
}

type Finding = Omit<CaseResult, "name" | "score" | "max" | "hidden">;

function inspect(test: RecordedCase, reference: Reference, outcome: Outcome, mode: CompareMode): Finding {
  const difference = firstDifference(test.stdout, outcome.stdout, mode);
  const where = difference && { difference, command: culpritAt(reference, difference) };
  if (outcome.fault) return { ...outcome.fault, ...where };
  if (where) return { verdict: "wrong-output", ...where };
  for (const [file, expected] of test.written) {
    const actual = outcome.left.get(file);
    if (!actual) return { verdict: "wrong-file", file, message: `${printable(file)} was not written.` };
    const inFile = firstDifference(expected, actual, mode);
    if (inFile) return { verdict: "wrong-file", file, difference: inFile };
  }
  return { verdict: "pass" };
}

export function judge(
  test: RecordedCase,
  reference: Reference,
  outcome: Outcome,
  mode: CompareMode,
): CaseResult {
  const { verdict, ...details } = inspect(test, reference, outcome, mode);
  const marks = { name: test.name, verdict, score: verdict === "pass" ? test.points : 0, max: test.points };
  return { ...marks, ...(test.hidden && { hidden: true }), ...details };
}

/** A result as a student may see it: of a hidden case, only the verdict and the points. */
export function forStudents(result: CaseResult): CaseResult {
  const { name, verdict, score, max, hidden } = result;
  return hidden ? { name, verdict, score, max, hidden } : result;
}

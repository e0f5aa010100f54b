// A suite made ready to judge any number of programs.
import { encodeText, MEGABYTE } from "@simplecity/engine";
import type { Trial } from "../run/program.ts";
import { type CaseInput, type RecordedCase, recordedCases, type Suite } from "../suite/suite.ts";
import type { CompareMode, RunOptions } from "../vocabulary.ts";
import { factWeights } from "./facts.ts";
import type { Outcome } from "./judge.ts";
import { type Reference, referenceRun, warnAbout } from "./reference.ts";

const DEFAULT_LIMITS = { timeout: 5, memoryMb: 512, processes: 64 };

export interface Question extends RecordedCase {
  reference: Reference;
}

export interface Exam {
  suite: Suite;
  mode: CompareMode;
  questions: Question[];
  /** Seconds a case. */
  timeout: number;
  explain: boolean;
}

/** Whatever is being examined: a program, or the engine itself. */
export type Examinee = (trial: Trial) => Promise<Outcome>;

export function examOf(suite: Suite, options: RunOptions): Exam {
  const cases = recordedCases(suite);
  const anyMarked = cases.some(({ sanitize }) => sanitize);
  const questions = cases.map((test) => ({
    ...test,
    sanitize: test.sanitize || !anyMarked,
    reference: referenceRun(suite, test),
  }));
  for (const { name, hidden, reference } of questions) if (!hidden) warnAbout(name, reference);
  const { compare, limits, explain = false } = suite.manifest;
  const mode = options.compare ?? compare ?? "exact";
  if (mode === "facts") factWeights(suite);
  return {
    suite,
    questions,
    mode,
    explain: options.explain ?? explain,
    timeout: options.timeout ?? limits?.timeout ?? DEFAULT_LIMITS.timeout,
  };
}

export function trialOf(
  exam: Exam,
  test: CaseInput & Pick<RecordedCase, "stdout" | "written" | "sanitize">,
): Trial {
  const { memoryMb, processes, outputMb } = { ...DEFAULT_LIMITS, ...exam.suite.manifest.limits };
  const outputBytes =
    outputMb === undefined ? 2 * test.stdout.length + MEGABYTE : Math.floor(outputMb * MEGABYTE);
  const limits = { seconds: exam.timeout, memoryBytes: memoryMb * MEGABYTE, outputBytes, processes };
  return {
    stdin: test.stdin,
    files: test.files,
    wanted: [...test.written.keys()],
    sanitize: test.sanitize,
    limits,
  };
}

export function engineExaminee(suite: Suite): Examinee {
  return async (trial) => {
    const { output, written, ending } = referenceRun(suite, trial);
    const fault =
      ending.status === "finished" ? undefined : ({ verdict: "crash", message: ending.message } as const);
    return { stdout: encodeText(output), left: new Map([...trial.files, ...written]), fault };
  };
}

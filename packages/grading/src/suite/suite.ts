// A suite made ready to judge any number of programs.
import { encodeText } from "@simplecity/common/encoding";
import { MEGABYTE } from "@simplecity/common/numbers";
import { dialogueFor, type Folder } from "@simplecity/engine/dialogues";
import { type RunRequest, type Simulated, simulate, type TestInput } from "../core/program.ts";
import type { CompareMode } from "./compare.ts";

/** A game and its settings. Without settings, the standard ones are used. */
export interface AssignedGame {
  game: string;
  settings?: unknown;
}

/** An input, with the output and the files that a right program produces. */
export interface TestCase extends TestInput {
  name: string;
  points: number;
  hidden: boolean;
  /** Whether a sanitizer's report fails it. */
  sanitize: boolean;
  stdout: Uint8Array;
  written: Folder;
}

export interface PreparedSuite extends AssignedGame {
  cases: TestCase[];
  mode: CompareMode;
  /** The weight of each fact that counts, under `--compare facts`. */
  factWeights?: ReadonlyMap<string, number>;
  /** Whether its cases may depend on rules that the assignment never settled. */
  strict: boolean;
  explain: boolean;
  /** The most that a case may print. By default it is twice the expected output, plus 1 MB. */
  outputBytes?: number;
}

export function referenceRun({ game, settings }: AssignedGame, input: TestInput): Simulated {
  return simulate(dialogueFor(game, settings), input);
}

const references = new WeakMap<TestInput, Simulated>();

/** The reference run of one of a suite's cases, made once for a whole class. */
export function referenceOf(suite: PreparedSuite, test: TestCase): Simulated {
  const reference = references.get(test) ?? referenceRun(suite, test);
  references.set(test, reference);
  return reference;
}

/** An input as a case that expects what the reference game did on it. */
export function caseFrom(
  input: TestInput,
  reference: Simulated,
  like: Partial<Pick<TestCase, "name" | "hidden" | "sanitize">> = {},
): TestCase {
  const { name = "", hidden = false, sanitize = false } = like;
  const stdout = encodeText(reference.output);
  const test = { ...input, name, hidden, sanitize, points: 1, stdout, written: reference.written };
  references.set(test, reference);
  return test;
}

export function requestFor(suite: PreparedSuite, test: TestCase): RunRequest {
  return {
    stdin: test.stdin,
    files: test.files,
    wanted: [...test.written.keys()],
    sanitize: test.sanitize,
    outputBytes: suite.outputBytes ?? 2 * test.stdout.length + MEGABYTE,
  };
}

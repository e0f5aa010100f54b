// A program under test is a function from a request to an outcome. It may be a process, or the engine itself.

import { decodeText, encodeText } from "@simplecity/common/encoding";
import type { Dialogue } from "@simplecity/engine/dialogues";
import { type Folder, MemoryFiles, runTranscript, type TranscriptRun } from "@simplecity/engine/dialogues";

export interface TestInput {
  stdin: Uint8Array;
  files: Folder;
}

export interface RunRequest extends TestInput {
  /** The files to collect afterwards. */
  wanted: readonly string[];
  outputBytes: number;
  /** Whether a sanitizer's report counts against the program. */
  sanitize: boolean;
  args?: readonly string[];
  /** The parts of its input by name, for a run command that has fields such as `{config}`. */
  fields?: Readonly<Record<string, string>>;
  /**
   * If this is given, `stdin` is ignored, and this is called each time the program has read all that was typed
   * and waits for more. It receives what was printed since the last call, and returns what to type. Returning
   * undefined ends the run with no failure. But a program that has printed nothing yet gets end-of-file and
   * runs on, since it may read all of its input first.
   */
  answer?(printed: Uint8Array): string | undefined;
  /**
   * True for a rubric's runs: sleeps are skipped, and random numbers and addresses are fixed. `answer` implies
   * it.
   */
  isProbe?: boolean;
  /** The part of the time limit that this run gets, if not all. */
  timeShare?: number;
}

export type Verdict =
  | "pass"
  | "wrong-output"
  | "wrong-file"
  | "crash"
  | "timeout"
  | "output-limit"
  | "memory-limit"
  | "sanitizer"
  | "build-error"
  | "grader-error";

export interface RunFailure {
  verdict: Verdict;
  message: string;
  /** Set if the program exited with this status, and was not ended by a signal or a limit. */
  status?: number;
  /** Set if that status is the one that the program's language uses for an uncaught exception. */
  isUncaught?: true;
}

/** Returns the failure, or undefined if it is only an exit status that the program chose. */
export function ignoringExitStatus(fault: RunFailure | undefined): RunFailure | undefined {
  return fault?.status === undefined || fault.isUncaught ? fault : undefined;
}

export interface RunOutcome {
  stdout: Uint8Array;
  /** The wanted files that existed when the run ended. */
  left: Folder;
  /** How long it took, if that was measured. */
  seconds?: number;
  /** The time that it spent computing and sleeping. Unlike `seconds`, this does not grow on a busy machine. */
  chargedSeconds?: number;
  /** The full time limit, before `timeShare` is applied. */
  limitSeconds?: number;
  /** Set if the program did not run to a proper end. */
  fault?: RunFailure;
  /** A leak or undefined behavior. It counts against the program only if all else is right. */
  sanitizerReport?: RunFailure;
  /**
   * Set if the run was ended because the machine could not tell a wait for input from a sleep. This is no
   * failure of the program. The caller should run it again with all of its input as `stdin`, and no `answer`.
   */
  cannotConverse?: true;
}

export type Program = (request: RunRequest) => Promise<RunOutcome>;

/** What the engine did on an input. */
export interface Simulated extends TranscriptRun {
  written: Folder;
}

export function simulate(dialogue: Dialogue, input: TestInput & Pick<RunRequest, "answer">): Simulated {
  const files = new MemoryFiles(input.files);
  const { answer } = input;
  const responder = answer && ((printed: string) => answer(encodeText(printed)));
  return { ...runTranscript(dialogue, input.stdin, files, { answer: responder }), written: files.written };
}

/**
 * Wraps a dialogue so that it ends as soon as it is stopped, like a killed process, and prints or saves no
 * more.
 */
function* until(dialogue: Dialogue, isStopped: () => boolean): Dialogue {
  let next = dialogue.next();
  while (!next.done) {
    const reply = yield next.value;
    if (isStopped()) return undefined;
    next = dialogue.next(reply);
  }
  return next.value;
}

/** Wraps a dialogue as a `Program` that runs in this process. */
export function dialogueProgram(start: () => Dialogue): Program {
  return async (request) => {
    const { answer } = request;
    let hasPrinted = false;
    let isStopped = false;
    const responder = (printed: Uint8Array): string | undefined => {
      const text = answer?.(printed);
      hasPrinted ||= printed.length > 0;
      isStopped = text === undefined && hasPrinted;
      return text;
    };
    const dialogue = until(start(), () => isStopped);
    const { output, written, ending } = simulate(dialogue, { ...request, answer: answer && responder });
    const endedWell = ending.status === "finished" || isStopped;
    return {
      stdout: encodeText(output),
      left: new Map([...request.files, ...written]),
      fault: endedWell ? undefined : { verdict: "crash", message: ending.message },
    };
  };
}

/** Decodes each of a folder's files, as a `ProbeRun` holds them. */
export function fileTexts(files: Folder): Record<string, string> {
  return Object.fromEntries([...files].map(([name, bytes]) => [name, decodeText(bytes)]));
}

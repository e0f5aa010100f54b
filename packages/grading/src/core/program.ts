// A program under test is one function from a request to an outcome, whether it is a process or the engine.

import { encodeText } from "@simplecity/common/encoding";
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
   * Takes the place of `stdin`, which is then ignored. It is called only when the program is certainly waiting on its
   * standard input and has read all that was typed, never in a pause. It is given what has been printed since the last
   * call, which may be nothing, and gives what to type. Undefined ends the run there, with no fault. But a program
   * that has printed nothing at all gets the end of its input instead, and runs on, since it may be reading all first.
   */
  answer?(printed: Uint8Array): string | undefined;
  /** A rubric's run, not a suite's case: pauses are skipped, and chance and addresses are fixed. `answer` implies it. */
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

export interface Fault {
  verdict: Verdict;
  message: string;
  /** Set if the program exited with this status, and was not ended by a signal or a limit. */
  status?: number;
  /** Set if that status is its language's own, for an exception that nothing caught. */
  isUncaught?: true;
}

/** The fault, unless it is only an exit status that the program chose. */
export function unlessChosen(fault: Fault | undefined): Fault | undefined {
  return fault?.status === undefined || fault.isUncaught ? fault : undefined;
}

export interface Outcome {
  stdout: Uint8Array;
  /** Of the wanted files, those that were left. */
  left: Folder;
  /** How long it took, if that was measured. */
  seconds?: number;
  /** Of that, what it spent computing and sleeping, which a busy machine does not change. */
  chargedSeconds?: number;
  /** The time limit of a run that has its full share. */
  limitSeconds?: number;
  /** Set if the program did not run to a proper end. */
  fault?: Fault;
  /** A leak or undefined behavior, which counts only if all else is right. */
  sanitizerReport?: Fault;
  /**
   * The run was ended, with no fault, because the machine could not tell a wait for input from a pause. It says
   * nothing of the program. The caller gives the whole transcript at once instead, as `stdin` with no `answer`.
   */
  cannotConverse?: true;
}

export type Program = (request: RunRequest) => Promise<Outcome>;

/** What the engine did on an input. */
export interface Simulated extends TranscriptRun {
  written: Folder;
}

export function simulate(dialogue: Dialogue, input: TestInput & Pick<RunRequest, "answer">): Simulated {
  const files = new MemoryFiles(input.files);
  const { answer } = input;
  const typist = answer && ((printed: string) => answer(encodeText(printed)));
  return { ...runTranscript(dialogue, input.stdin, files, { answer: typist }), written: files.written };
}

/** A dialogue that ends where it is stopped, as a process would, with no chance to print or save any more. */
function* until(dialogue: Dialogue, isStopped: () => boolean): Dialogue {
  let next = dialogue.next();
  while (!next.done) {
    const reply = yield next.value;
    if (isStopped()) return undefined;
    next = dialogue.next(reply);
  }
  return next.value;
}

/** A dialogue as a program that runs in this process. */
export function dialogueProgram(start: () => Dialogue): Program {
  return async (request) => {
    const { answer } = request;
    let hasPrinted = false;
    let isStopped = false;
    const typist = (printed: Uint8Array): string | undefined => {
      const text = answer?.(printed);
      hasPrinted ||= printed.length > 0;
      isStopped = text === undefined && hasPrinted;
      return text;
    };
    const dialogue = until(start(), () => isStopped);
    const { output, written, ending } = simulate(dialogue, { ...request, answer: answer && typist });
    const endedWell = ending.status === "finished" || isStopped;
    return {
      stdout: encodeText(output),
      left: new Map([...request.files, ...written]),
      fault: endedWell ? undefined : { verdict: "crash", message: ending.message },
    };
  };
}

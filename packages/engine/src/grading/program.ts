// A program under test is one function from a request to an outcome, whether it is a process or the engine.
import { type Folder, MemoryFiles } from "../dialogue/memory-files.ts";
import type { Dialogue } from "../dialogue/requests.ts";
import { type Replay, replayTranscript } from "../dialogue/transcript.ts";
import { encodeText } from "../text/encoding.ts";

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
  /** Set if the program chose to exit with this status. */
  status?: number;
}

export interface Outcome {
  stdout: Uint8Array;
  /** Of the wanted files, those that were left. */
  left: Folder;
  /** Set if the program did not run to a proper end. */
  fault?: Fault;
  /** A leak or undefined behavior, which counts only if all else is right. */
  sanitizerReport?: Fault;
}

export type Program = (request: RunRequest) => Promise<Outcome>;

/** What the engine did on an input. */
export interface Simulated extends Replay {
  written: Folder;
}

export function simulate(dialogue: Dialogue, input: TestInput): Simulated {
  const files = new MemoryFiles(input.files);
  return { ...replayTranscript(dialogue, input.stdin, files), written: files.written };
}

/** A dialogue as a program that runs in this process. */
export function dialogueProgram(start: () => Dialogue): Program {
  return async (request) => {
    const { output, written, ending } = simulate(start(), request);
    return {
      stdout: encodeText(output),
      left: new Map([...request.files, ...written]),
      fault: ending.status === "finished" ? undefined : { verdict: "crash", message: ending.message },
    };
  };
}

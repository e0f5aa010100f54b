import type { Result } from "@simplecity/common/result";

/** The events that a dialogue reports to an observer. None of them needs an answer. */
export type DialogueEvent =
  /** A command has ended. `inputEnd` is the byte offset at which its input ends. */
  | { kind: "command"; label: string; inputEnd: number }
  /** A game began, from a setup or else from a file. `state` is live: copy it to keep it. */
  | { kind: "began"; state: unknown; setup?: unknown }
  | { kind: "applied"; action: unknown }
  /** A figure passed 32 bits, so no program that uses C++'s `int` can match from here on. */
  | { kind: "overflow"; figure: string };

/** The label of a command that the game did not understand. */
export const REFUSED_COMMAND = "a refused command";

export type Request =
  | { kind: "print"; text: string }
  | { kind: "warn"; text: string }
  /**
   * Asks for one line. The end of input ends the dialogue if `waitingFor` is set, and is otherwise answered with
   * undefined.
   */
  | { kind: "input"; waitingFor?: string }
  | { kind: "read"; path: string; limit: number }
  | { kind: "write"; path: string; bytes: Uint8Array }
  | DialogueEvent;

/** A part of a dialogue. It yields requests, and returns a `T`. */
export type Talk<T> = Generator<Request, T, unknown>;

/** A whole dialogue. It returns an error message if it could not go on, and otherwise undefined. */
export type Dialogue = Talk<string | undefined>;

/** A game that can be played as text. */
export interface DialogueGame<Settings = unknown> {
  id: string;
  standard: Settings;
  dialogue(settings: Settings): Dialogue;
}

export function print(text: string): Request {
  return { kind: "print", text };
}

export function warn(text: string): Request {
  return { kind: "warn", text };
}

export function* requestRead(path: string, limit: number): Talk<Result<Uint8Array>> {
  return (yield { kind: "read", path, limit }) as Result<Uint8Array>;
}

export function* requestWrite(path: string, bytes: Uint8Array): Talk<Result<void>> {
  return (yield { kind: "write", path, bytes }) as Result<void>;
}

// Types to a running program each time that it waits for input.
import type { Writable } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import { activityOf } from "./activity.ts";

const LONGEST_PAUSE_MS = 8;
/** A program that waits in some other way than by reading, as Node's do, is answered after this many idle looks. */
const IDLE_LOOKS = 10;

export interface Conversation {
  pid: number;
  stdin: Writable;
  /** What the program has printed since this was last called. */
  takeOutput(): Uint8Array;
  answer(printed: Uint8Array): string | undefined;
  hasEnded(): boolean;
}

/** Resolves to true if the program is left waiting at a question that has no answer. */
export async function converse({ pid, stdin, takeOutput, answer, hasEnded }: Conversation): Promise<boolean> {
  // A program may end, or close its input, without reading what it was sent.
  stdin.on("error", () => {});
  let hasPrinted = false;
  let looks = 0;
  let idleLooks = 0;
  for (;;) {
    await pause(Math.min(LONGEST_PAUSE_MS, 1 + Math.max(looks++ >> 4, idleLooks)));
    if (hasEnded()) return false;
    const activity = activityOf(pid);
    idleLooks = activity === "idle" ? idleLooks + 1 : 0;
    if (activity !== "reading" && idleLooks < IDLE_LOOKS) continue;
    const printed = takeOutput();
    hasPrinted ||= printed.length > 0;
    const text = answer(printed);
    if (text === undefined) {
      if (hasPrinted) return true;
      // One that has printed nothing may be reading all of its input first.
      stdin.end();
      return false;
    }
    stdin.write(text);
    looks = 0;
    idleLooks = 0;
  }
}

// Types to a running program each time that it waits for input.
import type { Writable } from "node:stream";
import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";
import type { Activity } from "./activity.ts";

const LONGEST_PAUSE_MS = 8;
/** A process that is starting or ending can be hidden for a moment. */
const MOST_UNKNOWN_POLLS = 3;

export interface Conversation {
  stdin: Writable;
  getActivity(): Activity;
  /** What the program has printed since this was last called. */
  takeOutput(): Uint8Array;
  answer(printed: Uint8Array): string | undefined;
  /** Aborted once the program has ended. */
  ended: AbortSignal;
}

/**
 * - `over`: the program has ended, or has been given the end of its input.
 * - `ended-listening`: it ended, having mostly listened for input, with a timer running, since it was last answered.
 * - `unanswered`: it is left waiting at a question that has no answer.
 * - `blind`: it is still running, and the machine does not tell what it is doing.
 */
export type ConversationEnd = "over" | "ended-listening" | "unanswered" | "blind";

/** Returns undefined once the program waits for input, or else how the conversation ended. */
async function nextWait({ stdin, getActivity, ended }: Conversation): Promise<ConversationEnd | undefined> {
  let unknownPolls = 0;
  let listeningPolls = 0;
  for (let polls = 0; ; polls++) {
    // Most programs have dealt with a line long before the shortest timer would fire.
    if (polls === 0) await nextTurn();
    else await pause(Math.min(LONGEST_PAUSE_MS, 1 + (polls >> 3)), 0, { signal: ended }).catch(() => {});
    if (ended.aborted) return 2 * listeningPolls > polls ? "ended-listening" : "over";
    if (stdin.writableLength > 0) continue;
    const activity = getActivity();
    if (activity === "waiting") return undefined;
    if (activity === "listening") listeningPolls++;
    unknownPolls = activity === "unknown" ? unknownPolls + 1 : 0;
    if (unknownPolls >= MOST_UNKNOWN_POLLS) return "blind";
  }
}

export async function converse(conversation: Conversation): Promise<ConversationEnd> {
  const { stdin, takeOutput, answer } = conversation;
  // A program may end, or close its input, without reading what it was sent.
  stdin.on("error", () => {});
  let hasPrinted = false;
  for (;;) {
    const ending = await nextWait(conversation);
    if (ending) return ending;
    const printed = takeOutput();
    hasPrinted ||= printed.length > 0;
    const text = answer(printed);
    if (text === undefined) {
      if (hasPrinted) return "unanswered";
      // One that has printed nothing may be reading all of its input first.
      stdin.end();
      return "over";
    }
    stdin.write(text);
  }
}

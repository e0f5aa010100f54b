// A script holds what was learned about a program's prompts on the first town. Every probe is answered from it.
import type { Exchange } from "../conversation.ts";
import type { MenuChoice, Purpose } from "./menu.ts";
import type { Prompt } from "./prompt.ts";

export type Reply =
  /** `text` may have fields, such as `{config}`. */
  | { kind: "text"; text: string }
  /** The prompt is a yes-or-no question that offers to analyse an area. */
  | { kind: "area"; yes: string; no: string }
  | { kind: "corners" }
  | { kind: "menu" }
  /** Nothing is typed, and the run is ended. */
  | { kind: "leave" };

/** How the corners are written, beyond what the form of input says. */
export interface CornerFormat {
  /** How many numbers go on a line, whatever the prompt seems to ask for. */
  perLine?: number;
  /** The format of a line, taken from the prompt's own example, with # for each number. */
  pattern?: string;
  /** Set if the prompts seem to name axes, but cannot be trusted. */
  ignoresNames?: boolean;
}

/** One of the lines that give an area. */
export interface CornerLine {
  prompt: Prompt;
  template: string;
}

/** The staff's lines, rearranged to fit a run of any length. */
export interface StaffLines {
  /** These are typed once each, in order. */
  lines: readonly string[];
  /** What the staff typed at each prompt that comes at every step, by the prompt's key. */
  recurring: ReadonlyMap<string, string>;
}

export interface ReplyScript {
  listed?: StaffLines;
  /** The reply to each prompt, by its key. A prompt that is not here gets a first guess. */
  replies: ReadonlyMap<string, Reply>;
  /** What a menu's choices were seen to do, by their labels. */
  purposes: ReadonlyMap<string, Purpose>;
  /** Set if the first map is printed only when a menu choice asks for it. */
  showsFirst?: boolean;
  /** Set if a menu's other choices must be made between its steps, since there is no later chance. */
  looksEachStep?: boolean;
  cornerFormat: CornerFormat;
  /** The lines that give one area, once they are known. */
  round?: readonly CornerLine[];
  /** How many of those lines the program reads before it refuses a bad number. It then asks for that many again. */
  checksAfter?: number;
  /** Set if the program waits for other input between its first map and the corners. */
  hasPauses?: boolean;
  /** Set if no map follows the corners, so that a probe that needs no area can end at their prompt. */
  endsWithArea?: boolean;
}

export const EMPTY_SCRIPT: ReplyScript = { replies: new Map(), purposes: new Map(), cornerFormat: {} };

/** One prompt and its answer, with how that answer was chosen. */
export interface PromptTurn extends Exchange {
  prompt: Prompt;
  /** Identifies the prompt. It is the same on every probe. */
  key: string;
  reply: Reply;
  /** What was typed, with fields in place of this probe's values. */
  template: string;
  /** What the reply is based on: the staff's lines, the prompt's words, or only its position in the run. */
  basis: "staff" | "words" | "place";
  /** Whether a map had been printed by then. */
  isAfterMap: boolean;
  /** If the prompt is a menu, these are its choices and the one that was made. */
  menu?: readonly MenuChoice[];
  choice?: MenuChoice;
}

/** A prompt, whether or not anything was typed at it. */
export type AskedPrompt = Pick<PromptTurn, "printed" | "prompt" | "key" | "reply" | "basis" | "isAfterMap">;

export function textReply(typed: string): Reply {
  return { kind: "text", text: typed };
}

export function withReply(script: ReplyScript, key: string, reply: Reply): ReplyScript {
  return { ...script, replies: new Map([...script.replies, [key, reply]]) };
}

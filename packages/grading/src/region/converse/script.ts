// What has been found out about a program's prompts on the first town. Every probe is then answered from it.
import type { Exchange } from "../conversation.ts";
import type { Choice, Purpose } from "./menu.ts";
import type { Prompt } from "./prompt.ts";

export type Reply =
  /** `text` may have fields, such as `{config}`. */
  | { kind: "text"; text: string }
  /** An offer to look at an area. */
  | { kind: "area"; yes: string; no: string }
  | { kind: "corners" }
  | { kind: "menu" }
  /** Nothing is typed, and the run is ended. */
  | { kind: "leave" };

/** How the corners are written, beyond what the words of a form say. */
export interface Spelling {
  /** How many numbers go on a line, whatever the prompt seems to ask for. */
  perLine?: number;
  /** A line as the prompt's own example has it, with # for each number. */
  pattern?: string;
  /** Set if what look like the names of axes in its prompts are none. */
  ignoresNames?: boolean;
}

/** One of the lines that give an area. */
export interface CornerLine {
  prompt: Prompt;
  template: string;
}

/** The staff's lines, so that they fit a run of any length. */
export interface Listed {
  /** Each is typed once, in order. */
  lines: readonly string[];
  /** By the key of a prompt that comes at each step: what they typed there. */
  recurring: ReadonlyMap<string, string>;
}

export interface Script {
  listed?: Listed;
  /** By the key of a prompt. A prompt with none gets a first guess. */
  replies: ReadonlyMap<string, Reply>;
  /** What a menu's choices were seen to do, by their labels. */
  purposes: ReadonlyMap<string, Purpose>;
  /** Set if only a menu's choice shows the region before the first step. */
  showsFirst?: boolean;
  /** Set if a menu's other choices must be made between its steps, since there is no later chance. */
  looksEachStep?: boolean;
  spelling: Spelling;
  /** The lines that give an area, once they are settled. */
  round?: readonly CornerLine[];
  /** How many of them it takes before it refuses a bad number, and so how many it then asks for again. */
  checksAfter?: number;
  /** Set if it waits for something else between its first map and the corners. */
  hasPauses?: boolean;
  /** Set if no map follows the corners, so that a probe with no use for an area can end at their prompt. */
  endsWithArea?: boolean;
}

export const EMPTY_SCRIPT: Script = { replies: new Map(), purposes: new Map(), spelling: {} };

/** An exchange, with why that was typed. */
export interface Turn extends Exchange {
  prompt: Prompt;
  /** The same for this prompt on every probe. */
  key: string;
  reply: Reply;
  /** What was typed, with fields in place of this probe's values. */
  template: string;
  /** Who chose the reply: the staff, the prompt's own words, or nothing better than its place in the run. */
  basis: "staff" | "words" | "place";
  /** Whether a map had been printed by then. */
  isAfterMap: boolean;
  /** For a menu: what was on offer, and what was chosen. */
  menu?: readonly Choice[];
  choice?: Choice;
}

/** A prompt, whether or not anything was typed at it. */
export type Asked = Pick<Turn, "printed" | "prompt" | "key" | "reply" | "basis" | "isAfterMap">;

export function text(typed: string): Reply {
  return { kind: "text", text: typed };
}

export function withReply(script: Script, key: string, reply: Reply): Script {
  return { ...script, replies: new Map([...script.replies, [key, reply]]) };
}

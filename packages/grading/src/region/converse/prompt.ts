// Describes what a program printed before it waited for input.

import { lettersOf, type RegionSettings } from "@simplecity/engine/region/settings";
import { TERMINAL_CODE } from "../../core/terminal.ts";
import type { Plan } from "../plan.ts";
import { showsRegion } from "../read/quick-read.ts";

const MAX_LINES = 24;
const LONGEST_LINE = 400;
/** In Chinese or Japanese, which have no spaces, two characters count as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{2}|\p{L}{2,}/gu;

export interface Prompt {
  /** The last lines that were printed after any map, without those that have no letters. */
  lines: string[];
  /** The last of `lines`, or an empty string. */
  line: string;
  /** `line`, after the line above it if it says little by itself, as "> " does. */
  text: string;
  /** The end of what was printed, unchanged. */
  ending: string;
  /** Whether nothing but spaces was printed. */
  isSilent: boolean;
  /** Whether the program waits in the middle of a line. If not, its last line may be output and not a prompt. */
  isOnItsLine: boolean;
  /** Whether a map is among what was printed. */
  hasMap: boolean;
}

/**
 * Replaces the numbers and file names that differ between probes, so that prompts can be compared. "x1" is
 * kept.
 */
export function withoutValues(text: string): string {
  return text
    .replace(/[\w./-]+\.(txt|csv)\b/g, "FILE")
    .replace(/(?<![A-Za-z\d])-?\d+(\.\d+)?/g, "#")
    .replace(/\s+/g, " ");
}

export function isTerse(line: string): boolean {
  return (line.match(WORD)?.length ?? 0) < 2;
}

export function hasWords(line: string): boolean {
  return line.match(WORD) !== null;
}

/** The lines that look like a map's rows, even of a map that was misread or is of something else. */
export function rowsIn(printed: string, settings: RegionSettings): string[] {
  const isRow = rowTest(settings);
  return printed.replace(TERMINAL_CODE, "").split("\n").filter(isRow);
}

function rowTest(settings: RegionSettings): (line: string) => boolean {
  const letters = lettersOf(settings)
    .join("")
    .replace(/[^A-Za-z]/g, "");
  const stranger = new RegExp(`(?![${letters}])\\p{L}`, "iu");
  return (line) => !stranger.test(line) && /[a-z\d].*[a-z\d].*[a-z\d]/i.test(line.slice(0, LONGEST_LINE));
}

export function describePrompt(printed: string, plan: Plan, settings: RegionSettings): Prompt {
  const isRow = rowTest(settings);
  const plain = printed.replace(TERMINAL_CODE, "");
  const all = plain.split("\n").filter((line) => line.trim() !== "");
  const tail = all.slice(-MAX_LINES);
  const isOnItsLine = /[^\s][^\n]*$/.test(plain.slice(-LONGEST_LINE));
  const isAsking = (line: string, at: number): boolean =>
    /\p{L}/u.test(line) || (isOnItsLine && at === tail.length - 1);
  const mapEnd = tail.findLastIndex((line, at) => isRow(line) && !(isOnItsLine && at === tail.length - 1));
  const lines = tail
    .filter((line, at) => at > mapEnd && isAsking(line, at))
    .map((line) => line.slice(-LONGEST_LINE).trim());
  const line = lines.at(-1) ?? "";
  const above = isTerse(line) ? lines.slice(-3, -1).findLast(hasWords) : undefined;
  const height = plan.grid.length;
  return {
    lines,
    line,
    text: above ? `${above} ${line}` : line,
    ending: plain.slice(-LONGEST_LINE),
    isSilent: all.length === 0,
    isOnItsLine,
    hasMap:
      all.length >= height &&
      (all.filter(isRow).length >= height - 1 || showsRegion(printed, plan, settings)),
  };
}

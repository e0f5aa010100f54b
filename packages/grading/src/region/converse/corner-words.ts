// Reads a prompt for clues about which of an area's numbers it wants, and how they should be written.
import type { Prompt } from "./prompt.ts";
import { CORNER_FIELDS, type CornerField } from "./template.ts";

const MENTION =
  /(?<![\p{sc=Latin}'])(?:min|max|start|end)?[ _]?([xy])(?:[ _]?([12])(?!\d)|_?(?:min|max|start|end))?(?![\p{sc=Latin}/])|\b(row|col(?:umn)?|width|length|height)s?[ _]?([12])?\b/giu;
/** Matches an x or y that asks for nothing, as in "MaxX = 7", "8 x 8" and the Spanish "entre 0 y 7". */
const NO_MENTION = /\b(min|max)[ _]?[xy] ?= ?\d+|\b\d+ ?[xy] ?\d+\b/gi;
const CORNER_NAME = /\b(top|upper|bottom|lower).?(left|right)\b/gi;
const SIDES: Readonly<Record<string, CornerField>> = { left: "x1", top: "y1", right: "x2", bottom: "y2" };
const EXAMPLE = /[([]?(?:\b(?:\d+|[xy][12]?|row|col(?:umn)?)\b[ ,;:()[\]-]{0,4}){2,4}/gi;

export interface Mention {
  axis: "x" | "y";
  /** "1" or "2", if the prompt says which corner it means. */
  corner?: string;
  /** Whether it asks for a width or a height in place of the second corner. */
  isSize: boolean;
}

function mentionsInText(text: string): Mention[] {
  const plain = text.replace(NO_MENTION, "");
  const all = [...plain.matchAll(MENTION)];
  // In "x (column)" or "row/y" the word only explains the letter.
  const explains = (word: RegExpExecArray, letter?: RegExpExecArray): boolean => {
    if (!letter?.[1] || !/^[rc]/i.test(word[3] ?? "")) return false;
    const between = plain.slice(Math.min(word.index, letter.index), Math.max(word.index, letter.index));
    return /^r/i.test(word[3] ?? "") === /y/i.test(letter[1]) ? !/,/.test(between) : /[(/[]/.test(between);
  };
  const found = all.filter((each, i) => !explains(each, all[i - 1]) && !explains(each, all[i + 1]));
  const mentions = found.map(
    ([, letter, number, word = "", wordNumber]): Mention => ({
      axis: letter ? (letter.toLowerCase() as "x" | "y") : /^[rh]/i.test(word) ? "y" : "x",
      corner: number ?? wordNumber,
      isSize: /^[wlh]/i.test(word),
    }),
  );
  const distinct = mentions.filter(
    ({ axis, corner, isSize }, i) =>
      !mentions
        .slice(corner ? 0 : Math.max(0, i - 1), i)
        .some((other) => other.axis === axis && other.corner === corner && other.isSize === isSize),
  );
  return distinct.slice(0, CORNER_FIELDS.length);
}

/** The axes that a prompt names, in its order. */
export function mentionsIn({ line, text }: Prompt): Mention[] {
  const own = mentionsInText(line);
  return own.length > 0 ? own : mentionsInText(text);
}

/** Which x and which y a prompt means, if it names one corner, such as the top right. */
export function cornerNamed({ line }: Prompt): Record<"x" | "y", string> | undefined {
  const [only, other] = line.matchAll(CORNER_NAME);
  if (!only || other) return undefined;
  return { x: /left/i.test(only[0]) ? "1" : "2", y: /top|upper/i.test(only[0]) ? "1" : "2" };
}

/** The number that a prompt means, if it names one side, such as the left. */
export function sideNamed({ line }: Prompt): CornerField | undefined {
  const [only, other] = line.toLowerCase().match(/\b(left|top|right|bottom)\b/g) ?? [];
  return only && !other ? SIDES[only] : undefined;
}

export function asksForCorners(prompt: Prompt): boolean {
  return (
    mentionsIn(prompt).some(({ axis, corner }) => axis === "x" || corner) ||
    /coord|corner|top.?left|bottom.?right|bound|\bpoint\b|rectang|\b(row|col(umn)?)s?\b/i.test(prompt.text)
  );
}

/**
 * Returns the formats for two or four numbers that a prompt gives as examples, such as "#,#". Formats that use
 * only spaces are left out.
 */
export function patternsIn({ lines }: Prompt): string[] {
  const patterns = lines
    .slice(-3)
    .flatMap((line) => line.match(EXAMPLE) ?? [])
    .map((example) => example.replace(/\w+/g, "#").replace(/[^#)\]]+$/, ""))
    .map((pattern) => (/[([]/.test(pattern) ? pattern : pattern.replace(/[)\]]+$/, "")))
    // Brackets around the whole example may not be meant to be typed, so it is tried both ways.
    .flatMap((pattern) => [pattern.replace(/^[([]([^([]*?)[)\]]*$/, "$1"), pattern]);
  return [...new Set(patterns)].filter(
    (pattern) => /[,;:(]/.test(pattern) && [2, 4].includes(pattern.split("#").length - 1),
  );
}

/** Whether a prompt gives a range that starts at 1, in a region of this side. */
export function countsFromOne({ lines }: Prompt, side: number): boolean {
  const range = new RegExp(`\\b1\\b[^\\d,]{1,8}${side}\\b|\\b1.(based|indexed)|(at|from) 1\\b`, "i");
  return lines.slice(-3).some((line) => range.test(line));
}

// A decision in words, for the staff.
import { printable, shorten } from "@simplecity/common/escaping";
import { DateTime } from "luxon";
import type { Column, DecisionCell } from "./columns.ts";

const LONGEST = 120;

function moment(text: string): string {
  return DateTime.fromISO(text, { locale: "en" }).toFormat("yyyy-MM-dd HH:mm");
}

const WORDS: Readonly<Record<Column, (text: string) => string>> = {
  earlier: (text) => `earlier decisions ${text === "keep" ? "kept" : "dropped"}`,
  handed_in: (text) => `handed in at ${moment(text)}`,
  extension: (text) =>
    text.includes("T") ? `an extension until ${moment(text)}` : `an extension of ${text}`,
  build: (text) => `built with "${text}"`,
  run: (text) => `run with "${text}"`,
  timeout: (text) => `${text} s for each run`,
  form: (text) => `the form of input "${text}"`,
  input: (text) => `typed "${text.replace(/\\n$/, "")}"`,
  answer: (text) => `the answer ${text}`,
  award: (text) => {
    const [rule, points] = text.split("=");
    return `${points ?? "full points"} for ${rule}`;
  },
  accept: (text) => (text === "yes" ? "the mark accepted" : "the mark not accepted"),
  points: (text) => (text.startsWith("-") ? `${text.slice(1)} taken off` : `${text} added`),
  score: (text) => `a score of ${text}`,
  comment: (text) => `the comment "${text}"`,
  withdrawn: (text) => (text === "yes" ? "withdrawn from the class" : "back in the class"),
  credit: (text) => {
    const [cause, share] = text.split("=");
    return `${Number((100 * Number(share)).toFixed(1))}% credit for ${cause}`;
  },
};

/** A phrase, safe for a terminal. */
export function decisionText({ column, text }: DecisionCell): string {
  return printable(WORDS[column](shorten(text, LONGEST)));
}

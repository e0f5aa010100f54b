// What staff decide by hand, in a sheet of their own so that it survives every rerun.

import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { listed } from "@simplecity/common/phrases";
import type { Result } from "@simplecity/common/result";
import { readNumber } from "../marks/numbers.ts";
import { type Duration, readExtension, readTime } from "../marks/times.ts";
import { headingKey, numberIn, readSheet } from "./sheet.ts";

/** How to build and run one student's program, where the class's way will not do. */
export interface Override {
  build?: string;
  run?: string;
  timeout?: number;
  /** What to type instead of the case's input, with fields such as `{config}`. */
  input?: string;
  /** How the program takes its input, in place of what the rubric would find out. */
  form?: string;
  /** Answers to the grader's questions about the program's output, by name. */
  answer?: Record<string, string>;
}

export interface Adjustment extends Override {
  student: string;
  handedIn?: number;
  /** Added to the deadline, or a deadline of their own. */
  extension?: Duration | { until: number };
  /** Added to the score. */
  points?: number;
  /** Replaces the score, and settles a review. */
  score?: number;
  /** The points for single rules and hand-marked items, by id. */
  award?: Record<string, number | "all">;
  /** Settles a review with the mark that the grader would give. */
  accept?: boolean;
  comment?: string;
}

/** A row, with its cells as they were written, by heading. */
export type AdjustmentRow = Adjustment & { cells: Record<string, string> };

type Column = { heading: string; also?: string[] } & (
  | { form?: string; read(text: string): unknown }
  | { parse(text: string, times: readonly string[]): Result<unknown> }
);

function answersIn(text: string): Adjustment["answer"] {
  const answers = new Map<string, string>();
  for (const word of text
    .replace(/\s*=\s*/g, "=")
    .split(/[\s;]+|,(?=\s|$|[^\s,=]+=)/)
    .filter(Boolean)) {
    const [, name, value] = /^([^=]+)=([^=]+)$/.exec(word) ?? [];
    if (!name || !value || (answers.get(name) ?? value) !== value) return undefined;
    answers.set(name, value);
  }
  return Object.fromEntries(answers);
}

function awardsIn(text: string): Adjustment["award"] {
  const awards = text
    .replace(/\s*=\s*/g, "=")
    .split(/[\s;]+|,(?!\d)/)
    .filter(Boolean)
    .map((word) => {
      const [id = "", points] = word.split("=");
      return [id, points === undefined ? "all" : (numberIn(points) ?? -1)] as const;
    });
  return awards.some(([, points]) => points !== "all" && points < 0) ? undefined : Object.fromEntries(awards);
}

function yesOrNo(text: string): boolean | undefined {
  return /^(y|yes|true|1|x)$/i.test(text) ? true : /^(n|no|false|0)$/i.test(text) ? false : undefined;
}

const asText = (text: string): string => text;

const COLUMNS: Readonly<Record<keyof Adjustment, Column>> = {
  student: { heading: "student", also: ["name", "id", "group"], read: asText },
  handedIn: {
    heading: "handed_in",
    also: ["handin", "handintime", "submitted", "submittedat", "time"],
    parse: readTime,
  },
  extension: {
    heading: "extension",
    parse: readExtension,
  },
  points: { heading: "points", parse: readNumber },
  score: { heading: "score", parse: readNumber },
  award: {
    heading: "award",
    form: "rules, each alone or with its points, as in refresh style=4",
    read: awardsIn,
  },
  accept: { heading: "accept", form: "yes or no", read: yesOrNo },
  answer: {
    heading: "answer",
    also: ["answers"],
    form: "names, each once and with its value, as in workers=k3f pollution-map=none",
    read: answersIn,
  },
  form: { heading: "form", read: asText },
  comment: { heading: "comment", also: ["comments", "note"], read: asText },
  build: { heading: "build", read: asText },
  run: { heading: "run", read: asText },
  timeout: {
    heading: "timeout",
    form: "a number of seconds above 0",
    read: (text) => Math.max(0, numberIn(text) ?? 0) || undefined,
  },
  input: { heading: "input", read: (text) => `${text.replace(/\r\n?|\\n/g, "\n").replace(/\n$/, "")}\n` },
};

function keyOf(heading: string): keyof Adjustment | undefined {
  const keys = Object.keys(COLUMNS) as (keyof Adjustment)[];
  return keys.find((key) =>
    [headingKey(COLUMNS[key].heading), ...(COLUMNS[key].also ?? [])].includes(headingKey(heading)),
  );
}

export function readAdjustments(path: string): AdjustmentRow[] {
  const { file, rows } = readSheet(path);
  const top = rows.findIndex((row) => row.some(({ value }) => keyOf(value) === "student"));
  const known = `Its columns can be ${listed(
    Object.values(COLUMNS).map(({ heading }) => heading),
    "and",
  )}.`;
  if (top < 0) throw new BadInput(`${file} has no column headed "student". ${known}`);
  const keys = (rows[top] ?? []).map(({ value }) => {
    if (value !== "" && !keyOf(value))
      throw new BadInput(`${file}: the column ${quote(value)} is not known. ${known}`);
    return keyOf(value);
  });
  const times = rows.flatMap((row) =>
    row.filter((_, i) => keys[i] === "handedIn" || keys[i] === "extension").map(({ value }) => value),
  );
  return rows.slice(top + 1).flatMap((row, i) => {
    const where = `${file}, row ${top + i + 2}`;
    const fields = row.flatMap(({ value }, column) => {
      const key = keys[column];
      if (value === "") return [];
      if (!key)
        throw new BadInput(
          `${where}: ${quote(value)} is under no heading. Put quotes around a cell that holds a comma.`,
        );
      // An apostrophe keeps a spreadsheet from taking text for a formula.
      const text = value.replace(/^'(?=[=+\-@])/, "");
      const reader = COLUMNS[key];
      const read =
        "parse" in reader
          ? reader.parse(text, times)
          : { ok: true as const, value: reader.read(text), error: `must be ${reader.form}` };
      if (!read.ok || read.value === undefined)
        throw new BadInput(
          `${where}: ${reader.heading} is ${quote(value)}, but ${"error" in read ? read.error : ""}.`,
        );
      return [[key, read.value, text] as const];
    });
    if (fields.length === 0) return [];
    if (!fields.some(([key]) => key === "student")) throw new BadInput(`${where} names no student.`);
    const cells = Object.fromEntries(fields.map(([key, , text]) => [COLUMNS[key].heading, text]));
    return [{ ...Object.fromEntries(fields), cells } as AdjustmentRow];
  });
}

/** Later rows win, but points add up, and awards, answers and comments are all kept. */
export function combined(adjustments: readonly Adjustment[]): Partial<Adjustment> {
  const comment = adjustments.flatMap((each) => each.comment ?? []).join(" ");
  const points = adjustments.reduce((sum, each) => sum + (each.points ?? 0), 0);
  const award = Object.assign({}, ...adjustments.map((each) => each.award));
  const answer = Object.assign({}, ...adjustments.map((each) => each.answer));
  return Object.assign({}, ...adjustments, { points, comment, award, answer });
}

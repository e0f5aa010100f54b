// A program's rule-by-rule results as plain text.

import { printable } from "@simplecity/common/escaping";
import {
  adviceFor,
  type Fix,
  partsByVerdict,
  scoreText,
  unweightedSentences,
  windowOf,
} from "@simplecity/grading/advice";
import type { Picture } from "@simplecity/grading/core/evidence";
import type { PartVerdict } from "@simplecity/grading/core/judge";
import { causesOf, type Report } from "@simplecity/grading/report";
import type { RuleResult } from "@simplecity/grading/verdicts";
import { safeLines } from "@simplecity/grading/visible";
import wrapAnsi from "wrap-ansi";
import { pointsText } from "../marks/points-text.ts";
import {
  ANY_PROGRAM,
  commandFor,
  faultInputs,
  type InputsLocation,
  movedFiles,
  textsOf,
} from "./fault-inputs.ts";

const WIDTH = 110;
const INDENT = "   ";

export const PART_LABELS: Readonly<Record<PartVerdict, string>> = {
  holds: "Parts that are right",
  broken: "Parts that are wrong",
  unseen: "Parts not seen",
};

/** Keeps `wrapped` from breaking a line inside this text. */
function unbroken(text: string): string {
  return text.replaceAll(" ", "\u00a0");
}

export function wrapped(text: string, indent = "", first = indent): string[] {
  return wrapAnsi(printable(text), WIDTH - indent.length)
    .split("\n")
    .map((line, i) => (i === 0 ? first : indent) + line.replaceAll("\u00a0", " "));
}

/** Text whose first line is a sentence, and whose others quote a program, and so keep their columns. */
export function quotingLines(text: string): string[] {
  const [sentence = "", ...quoted] = safeLines(text.trimEnd()).split("\n");
  return [...wrapped(sentence), ...quoted.map((line) => `  ${line}`.trimEnd())];
}

/** The cells around the fault, in panels side by side. Those at fault are in brackets. */
function pictureLines(picture: Picture): string[] {
  const { columns, rows } = windowOf(picture);
  const cell = (text = "", x: number, y: number): string => {
    const isMarked = picture.marked.some((each) => each.x === x && each.y === y);
    return (isMarked ? `[${printable(text)}]` : `${printable(text)} `).padStart(3);
  };
  const panels = picture.panels.map(({ title, rows: all }) => [
    ` ${title}`,
    ...rows.map((y) => columns.map((x) => cell(all[y]?.[x], x, y)).join("")),
  ]);
  const width = Math.max(...panels.flat().map(({ length }) => length)) + 3;
  const labels = [`x=${columns[0]}..${columns.at(-1)}`, ...rows.map((y) => `y=${y}`)];
  return labels.map((label, i) =>
    `${label.padEnd(9)}${panels.map((lines) => lines[i]?.padEnd(width)).join("")}`.trimEnd(),
  );
}

const idWithPoints = (rule: RuleResult): string => `${rule.id} (${pointsText(rule)})`;

export function stillToMark(items: readonly RuleResult[]): string {
  const each = items.map(({ id, max }) => `${id} (up to ${scoreText(max)})`);
  return `Not in this mark yet, since the staff mark it by hand: ${each.join(", ")}.`;
}

/** What is said of one rule that is not right. */
export function ruleLines(rule: RuleResult, causes: readonly string[]): string[] {
  const { evidence, picture, handout } = rule;
  return [
    ...quotingLines(evidence),
    ...(picture && picture.marked.length > 0 ? pictureLines(picture).map((line) => `  ${line}`) : []),
    ...causes.flatMap((cause) => wrapped(`Cause: ${cause}`)),
    ...wrapped(`The rule: ${handout}`),
    ...partsByVerdict(rule).flatMap(([verdict, names]) =>
      wrapped(`${PART_LABELS[verdict]}: ${names.join("; ")}`, "    ", "  "),
    ),
  ];
}

/** For where a rule is read alone, with no files beside it: its input follows as text. */
export function ruleLinesWithInput(report: Report, rule: RuleResult): string[] {
  const input = faultInputs(report).get(rule.id);
  const texts = (input ? textsOf(input) : []).flatMap(({ title, text }) => ["", `--- ${title} ---`, text]);
  return [
    ...ruleLines(rule, causesOf(report, rule)),
    ...(texts.length > 0 ? ["", "To see it, run your program on this input.", ...texts] : []),
  ];
}

/** Says where the inputs are, and what to write for the program if its path is not known. */
export function inputsAdvice({ folder, program }: InputsLocation): string {
  return program === ANY_PROGRAM
    ? `The inputs are in the folder ${folder}, which comes with this feedback. In each command, write your program's full path for ${ANY_PROGRAM}.`
    : `The inputs are in ${folder}. Remove that folder when you are done with it.`;
}

function fixLines(
  { rules: [first, ...others], causes }: Fix,
  number: number,
  toSee: (rule: RuleResult, shown?: RuleResult) => string[],
): string[] {
  const likewise = others.flatMap((rule) => [
    ...wrapped(`Likewise ${idWithPoints(rule)}: ${rule.evidence.split("\n")[0]}`, "  ", ""),
    ...toSee(rule, first).map((line) => `  ${line}`),
  ]);
  const lines = [...ruleLines(first, causes), ...toSee(first), ...likewise];
  return ["", `${number}. ${idWithPoints(first)}`, ...lines.map((line) => (INDENT + line).trimEnd())];
}

function allFixLines(report: Report, fixes: readonly Fix[], location: InputsLocation | undefined): string[] {
  if (fixes.length === 0) return [];
  const inputs = faultInputs(report);
  const toSee = (rule: RuleResult, shown?: RuleResult): string[] => {
    const input = inputs.get(rule.id);
    if (!location || !input || (shown && input === inputs.get(shown.id))) return [];
    return [`To see it: ${commandFor(input, location)}`, ...movedFiles(input)];
  };
  return [
    "",
    "To fix, the most basic first:",
    ...fixes.flatMap((fix, i) => fixLines(fix, i + 1, toSee)).slice(1),
    ...(location && inputs.size > 0 ? ["", ...wrapped(inputsAdvice(location))] : []),
  ];
}

export function allRight({ rules = [] }: Report): string {
  const hasOtherFault = rules.some(({ verdict, max }) => max === 0 && verdict !== "right");
  return hasOtherFault ? "Every rule that earns points is right." : "Every rule is right.";
}

/** What is said of the rules that earn no points, after a blank line. */
export function unweightedLines(report: Report): string[] {
  const [first, ...broken] = unweightedSentences(adviceFor(report).unweighted);
  return first
    ? ["", ...wrapped(first), ...broken.flatMap((text) => wrapped(text, `${INDENT}  `, INDENT))]
    : [];
}

/** The mark by component, and what is right. */
export function overviewLines(report: Report): string[] {
  const { components, right, isAllRight, general, byStaff, toMarkByHand } = adviceFor(report);
  const marks = components.map(({ name, score, max }) =>
    unbroken(`${name} ${scoreText(score)}/${scoreText(max)}`),
  );
  return [
    ...wrapped(marks.join(", "), "  ", ""),
    ...(right.length > 0
      ? wrapped(isAllRight ? allRight(report) : `Right: ${right.map(({ id }) => id).join(", ")}.`, "  ", "")
      : []),
    ...(byStaff.length > 0
      ? wrapped(`Marked by the staff: ${byStaff.map(idWithPoints).map(unbroken).join(", ")}.`, "  ", "")
      : []),
    ...(toMarkByHand.length > 0 ? wrapped(stillToMark(toMarkByHand), "  ", "") : []),
    ...general.flatMap((sentence) => wrapped(sentence)),
  ];
}

/** Rules that could not be judged, gathered under each reason. */
export function unjudgedByReason(unjudged: readonly RuleResult[]): [string, RuleResult[]][] {
  const reasons = new Map<string, RuleResult[]>();
  for (const rule of unjudged) {
    const reason = rule.hiddenBy ? `Fix ${rule.hiddenBy} first: it hides what these do.` : rule.evidence;
    reasons.set(reason, [...(reasons.get(reason) ?? []), rule]);
  }
  return [...reasons];
}

/** `location` is where the inputs that show its faults were written, if anywhere. */
export function rubricLines(report: Report, location?: InputsLocation): string[] {
  const { fixes, missing, unjudged } = adviceFor(report);
  const reasons = unjudgedByReason(unjudged);
  const item = (text: string): string[] => wrapped(text, `${INDENT}  `, INDENT);
  return [
    ...overviewLines(report),
    ...allFixLines(report, fixes, location),
    ...(missing.length > 0
      ? [
          "",
          "Not in your output:",
          ...missing.flatMap((rule) => item(`${idWithPoints(rule)}: ${rule.evidence} ${rule.handout}`)),
        ]
      : []),
    ...(unjudged.length > 0
      ? [
          "",
          "Could not be judged:",
          ...reasons.flatMap(([reason, rules]) =>
            item(`${rules.map(idWithPoints).map(unbroken).join(", ")}. ${reason}`),
          ),
        ]
      : []),
    ...unweightedLines(report),
  ];
}

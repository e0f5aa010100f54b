// A program's rule-by-rule results as plain text.
import { printable } from "@simplecity/common/escaping";
import { adviceFor, commandsFor, type Fix, scoreText, windowOf } from "@simplecity/grading/advice";
import type { Picture } from "@simplecity/grading/core/evidence";
import type { Report } from "@simplecity/grading/report";
import type { RuleResult } from "@simplecity/grading/verdicts";
import { safeLines } from "@simplecity/grading/visible";
import wrapAnsi from "wrap-ansi";

const WIDTH = 110;
const INDENT = "   ";

export function wrapped(text: string, indent = "", first = indent): string[] {
  return wrapAnsi(printable(text), WIDTH - indent.length)
    .split("\n")
    .map((line, i) => (i === 0 ? first : indent) + line);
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

const pointsOf = ({ id, score, max }: RuleResult): string =>
  `${id} (${scoreText(score)} of ${scoreText(max)})`;

export function stillToMark(items: readonly RuleResult[]): string {
  const each = items.map(({ id, max }) => `${id} (up to ${scoreText(max)})`);
  return `Not in this mark yet, since the staff mark it by hand: ${each.join(", ")}.`;
}

/** What is said of one rule that is not right. */
export function ruleLines(rule: RuleResult, causes: readonly string[]): string[] {
  const { evidence, picture, handout } = rule;
  return [
    ...safeLines(evidence)
      .split("\n")
      .flatMap((line, i) => wrapped(line, i === 0 ? "" : "  ")),
    ...(picture && picture.marked.length > 0 ? pictureLines(picture).map((line) => `  ${line}`) : []),
    ...(causes.length > 0 ? wrapped(`Cause: ${causes.join(" ")}`) : []),
    ...wrapped(`The rule: ${handout}`),
    ...commandsFor(rule).map(
      (command, i) => `${i === 0 ? "To see it: " : " ".repeat(11)}${printable(command)}`,
    ),
  ];
}

function fixLines({ rules: [first, ...others], causes }: Fix, number: number): string[] {
  return [
    "",
    `${number}. ${pointsOf(first)}`,
    ...ruleLines(first, causes).map((line) => INDENT + line),
    ...others.flatMap((rule) =>
      wrapped(`Likewise ${pointsOf(rule)}: ${rule.evidence}`, `${INDENT}  `, INDENT),
    ),
  ];
}

/** The mark by component, and what is right. */
export function overviewLines(report: Report): string[] {
  const { components, right, general, byStaff, toMarkByHand } = adviceFor(report);
  const marks = components.map(
    ({ name, score, max }) => `${name.replace(" ", "\u00a0")}\u00a0${scoreText(score)}/${scoreText(max)}`,
  );
  const isAll = right.length + toMarkByHand.length === report.rules?.length;
  return [
    ...wrapped(marks.join(", ")).map((line) => line.replaceAll("\u00a0", " ")),
    ...(right.length > 0
      ? wrapped(isAll ? "Every rule is right." : `Right: ${right.map(({ id }) => id).join(", ")}.`, "  ", "")
      : []),
    ...(byStaff.length > 0
      ? wrapped(`Marked by the staff: ${byStaff.map(pointsOf).join(", ")}.`, "  ", "")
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

export function rubricLines(report: Report): string[] {
  const { fixes, missing, unjudged } = adviceFor(report);
  const reasons = unjudgedByReason(unjudged);
  const item = (text: string): string[] => wrapped(text, `${INDENT}  `, INDENT);
  return [
    ...overviewLines(report),
    ...(fixes.length > 0
      ? ["", "To fix, the most basic first:", ...fixes.flatMap((fix, i) => fixLines(fix, i + 1)).slice(1)]
      : []),
    ...(missing.length > 0
      ? [
          "",
          "Not in your output:",
          ...missing.flatMap((rule) => item(`${pointsOf(rule)}: ${rule.evidence} ${rule.handout}`)),
        ]
      : []),
    ...(unjudged.length > 0
      ? [
          "",
          "Could not be judged:",
          ...reasons.flatMap(([reason, rules]) => item(`${rules.map(pointsOf).join(", ")}. ${reason}`)),
        ]
      : []),
  ];
}

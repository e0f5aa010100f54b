// The course's configuration: which layout to run, for how long, and how often to print it.

import { fileLabel, quote } from "@simplecity/common/escaping";
import { filledLines, type TextLine } from "@simplecity/common/lines";
import { MEGABYTE } from "@simplecity/common/numbers";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { WithWarnings } from "../core/game.ts";
import { fieldValue, SEPARATORS } from "./layout-rows.ts";

export const MAX_CONFIG_BYTES = MEGABYTE;

export interface RegionConfig {
  layout: string;
  timeLimit: number;
  refreshRate: number;
}

const LABELS = ["Region Layout", "Time Limit", "Refresh Rate"] as const;
type Label = (typeof LABELS)[number];
type Values = Partial<Record<Label, TextLine>>;

function squeezed(label: string): string {
  return label.replace(/[\s_"-]/g, "").toLowerCase();
}

/** Removes the quotes and the empty cells that a spreadsheet puts around a line. */
function unwrapped(text: string): string {
  const isPadding = (at: number): boolean => [...SEPARATORS, " "].includes(text.charAt(at));
  let start = 0;
  let end = text.length;
  while (start < end && isPadding(start)) start++;
  while (end > start && isPadding(end - 1)) end--;
  return fieldValue(text.slice(start, end));
}

function meaningfulLines(text: string): TextLine[] {
  const lines = [...filledLines(text)].map(({ number, text }) => ({ number, text: unwrapped(text) }));
  return lines.filter((line) => line.text !== "");
}

function labelOf({ text }: TextLine): Label | undefined {
  const colon = text.indexOf(":");
  return colon < 0 ? undefined : LABELS.find((label) => squeezed(label) === squeezed(text.slice(0, colon)));
}

function skipped(file: string, line: TextLine, why: string): string {
  return `${file}: line ${line.number} (${quote(line.text)}) was skipped ${why}.`;
}

function labelledValues(lines: readonly TextLine[], file: string): Result<WithWarnings<Values>> {
  const values: Values = {};
  const warnings: string[] = [];
  for (const line of lines) {
    const label = labelOf(line);
    if (!label) {
      const why = Object.keys(values).length === 0 ? "as a title" : "because it is no setting";
      if (warnings.length < 5) warnings.push(skipped(file, line, why));
      continue;
    }
    const earlier = values[label];
    if (earlier) {
      return fail(
        `${file}, line ${line.number}: ${quote(line.text)} repeats ${label} from line ${earlier.number}.`,
      );
    }
    values[label] = { number: line.number, text: unwrapped(line.text.slice(line.text.indexOf(":") + 1)) };
  }
  return ok({ content: values, warnings });
}

function bareValues(lines: readonly TextLine[], file: string): Result<WithWarnings<Values>> {
  const [first] = lines;
  if (!first) return fail(`${file} is empty.`);
  const hasTitle = lines.length === 4 && lines.slice(2).every(isNumeric) && !isNumeric(lines[1]);
  const [layout, limit, rate, extra] = lines.slice(hasTitle ? 1 : 0);
  if (!rate || extra) {
    return fail(
      `${file}, line ${first.number}: ${quote(first.text)} does not start a configuration, which has three lines: ` +
        '"Region Layout:FILE", "Time Limit:NUMBER" and "Refresh Rate:NUMBER".',
    );
  }
  return ok({
    content: { "Region Layout": layout, "Time Limit": limit, "Refresh Rate": rate },
    warnings: hasTitle ? [skipped(file, first, "as a title")] : [],
  });
}

function isNumeric(line: TextLine | undefined): boolean {
  return /^[+-]?\d+(\.0{1,2})?$/.test(line?.text ?? "");
}

function wholeNumber(line: TextLine, label: Label, least: number, file: string): Result<number> {
  const value = Number(line.text);
  if (isNumeric(line) && value >= least) return ok(Math.min(value + 0, Number.MAX_SAFE_INTEGER));
  return fail(
    `${file}, line ${line.number}: ${label} is ${quote(line.text)}, but must be a whole number, ${least} or more.`,
  );
}

export function looksLikeConfig(text: string): boolean {
  const lines = meaningfulLines(text.slice(0, 4096));
  return lines.some(labelOf) || (lines.length > 2 && lines.length < 5 && lines.slice(-2).every(isNumeric));
}

export function parseConfig(text: string, name: string): Result<WithWarnings<RegionConfig>> {
  const file = fileLabel(name);
  const lines = meaningfulLines(text);
  const values = lines.some(labelOf) ? labelledValues(lines, file) : bareValues(lines, file);
  if (!values.ok) return values;
  const { content, warnings } = values.value;
  const [layout, limit, rate] = LABELS.map((label) => content[label]);
  if (!layout || !limit || !rate) {
    const stray = lines.findLast((line) => !labelOf(line));
    const hint = stray ? ` Line ${stray.number} reads ${quote(stray.text)}.` : "";
    return fail(`${file}: the "${LABELS.find((label) => !content[label])}:" line is missing.${hint}`);
  }
  if (layout.text === "") return fail(`${file}, line ${layout.number}: Region Layout names no file.`);
  const timeLimit = wholeNumber(limit, "Time Limit", 0, file);
  if (!timeLimit.ok) return timeLimit;
  const refreshRate = wholeNumber(rate, "Refresh Rate", 1, file);
  if (!refreshRate.ok) return refreshRate;
  return ok({
    content: { layout: layout.text, timeLimit: timeLimit.value, refreshRate: refreshRate.value },
    warnings,
  });
}

export function makeConfig({ layout, timeLimit, refreshRate }: RegionConfig): string {
  return `Region Layout:${layout}\nTime Limit:${timeLimit}\nRefresh Rate:${refreshRate}\n`;
}

/** Where to look for a configuration's layout: from the working folder, then from its own. */
export function layoutPaths(configPath: string, layout: string): string[] {
  const folder = configPath.slice(0, Math.max(configPath.lastIndexOf("/"), configPath.lastIndexOf("\\")) + 1);
  const spellings = [layout, layout.replaceAll("\\", "/")];
  return [...new Set(spellings.flatMap((path) => (path.startsWith("/") ? [path] : [path, folder + path])))];
}

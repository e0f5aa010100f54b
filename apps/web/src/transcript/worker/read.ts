// Reads one pasted output as the grader would.
import { encodeText } from "@simplecity/common/encoding";
import { printable } from "@simplecity/common/escaping";
import {
  commandAt,
  commandOfStep,
  dialogueFor,
  MemoryFiles,
  runTranscript,
  type TranscriptRun,
} from "@simplecity/engine/dialogues";
import { adviceFor, windowOf } from "@simplecity/grading/advice";
import type { Picture } from "@simplecity/grading/core/evidence";
import { markOutput } from "@simplecity/grading/mark";
import { type PreparedRubric, prepareRubric } from "@simplecity/grading/rubric-file";
import { firstDifference } from "@simplecity/grading/suite/compare";
import type { RuleResult } from "@simplecity/grading/verdicts";
import type { Closeup, Finding, Mismatch, Reading, ReadingRequest } from "../reading.ts";
import { withoutShell, withoutTyped } from "./terminal.ts";

function referenceFor({ game, settings, typed, files }: ReadingRequest, echo: boolean): TranscriptRun {
  return runTranscript(dialogueFor(game, settings), encodeText(typed), new MemoryFiles(files), { echo });
}

function filled(lines: readonly string[]): number[] {
  return lines.flatMap((line, i) => (/[^ \t]/.test(line) ? i : []));
}

function mismatchWith(
  reference: TranscriptRun,
  lines: readonly string[],
  skipped: number,
): Mismatch | undefined {
  const difference = firstDifference(encodeText(reference.output), encodeText(lines.join("\n")), "loose");
  if (!difference) return undefined;
  // The difference is placed in the reference, and the two texts may have different blank lines before it.
  const agreed = filled(reference.output.split("\n").slice(0, difference.line - 1)).length;
  const command = commandAt(reference, difference.line, difference.column);
  return {
    line: skipped + (filled(lines)[agreed] ?? lines.length) + 1,
    command: command && reference.commands.indexOf(command),
    expected: difference.expected,
    actual: difference.actual,
  };
}

function closeupOf(picture: Picture): Closeup {
  const { columns, rows } = windowOf(picture);
  const panels = picture.panels.map(({ title, rows: all }) => ({
    title,
    rows: rows.map((y) => ({
      y,
      cells: columns.map((x) => ({
        x,
        text: printable(all[y]?.[x] ?? ""),
        isMarked: picture.marked.some((cell) => cell.x === x && cell.y === y),
      })),
    })),
  }));
  return { columns, panels };
}

/** Of the ways to take the output, the one in which most is right: typing left in, or text cut out, only does harm. */
function bestMarks(
  rubric: PreparedRubric,
  request: ReadingRequest,
  texts: string[],
): RuleResult[] | undefined {
  const input = { stdin: encodeText(request.typed), files: request.files };
  const rightIn = (rules: RuleResult[]): number => rules.filter(({ verdict }) => verdict === "right").length;
  return texts
    .map((text) => markOutput(rubric, input, text))
    .filter((rules) => rules !== undefined)
    .sort((one, other) => rightIn(other) - rightIn(one))[0];
}

function arranged(game: string, reference: TranscriptRun, rules: RuleResult[]): Reading["rules"] {
  const finding = ({ id, component, evidence, handout, picture, step }: RuleResult): Finding => ({
    id,
    component,
    evidence: printable(evidence),
    handout,
    closeup: picture?.marked.length ? closeupOf(picture) : undefined,
    command: step === undefined ? undefined : commandOfStep(game, reference, step),
  });
  const { fixes, missing, right, unjudged } = adviceFor({ rules });
  return {
    wrong: fixes.flatMap((fix) => fix.rules).map(finding),
    missing: missing.map(finding),
    right: right.map(finding),
    unjudged: unjudged.map(finding),
  };
}

/** Whether two lines differ in a figure, and so in more than their wording. */
function differsInFigures({ expected, actual }: Mismatch): boolean {
  const [right, own] = [expected, actual].map((line) => line?.match(/\d+/g)?.join() ?? "");
  return right !== own;
}

export function readOutput(request: ReadingRequest): Reading {
  const { game, settings, typed, output } = request;
  const { lines, skipped } = withoutShell(output);
  const piped = referenceFor(request, false);
  const echoed = referenceFor(request, true);
  const [asPiped, asEchoed] = [piped, echoed].map((reference) => mismatchWith(reference, lines, skipped));
  const isEchoed = asPiped !== undefined && (!asEchoed || asEchoed.line > asPiped.line);
  const mismatch = isEchoed ? asEchoed : asPiped;

  const whole = `${lines.join("\n")}\n`;
  const untyped = ["", "\n"].flatMap((enter) => withoutTyped(lines, typed, enter) ?? []);
  const rubric = prepareRubric(game, settings, {}, false);
  const texts = mismatch ? [...new Set([...untyped, whole])] : [piped.output];
  const marks = rubric.ok ? bestMarks(rubric.value, request, texts) : undefined;
  const rules = marks && arranged(game, piped, marks);
  const commands = rules?.wrong.flatMap(({ command }) => command ?? []) ?? [];
  // A rule's evidence may be of a later step than the first wrong figure, or there may be none.
  if (mismatch?.command && differsInFigures(mismatch)) commands.push(mismatch.command);
  // Where every rule holds, a line that differs is only another wording.
  const isWording = rules?.wrong.length === 0;
  return {
    mismatch,
    differsInSpacing: !mismatch && !isEchoed && whole.trimEnd() !== piped.output.trimEnd(),
    showsTyping: isEchoed || (mismatch !== undefined && untyped.length > 0),
    hasRubric: rubric.ok,
    rules,
    firstWrong: commands.length > 0 ? Math.min(...commands) : isWording ? undefined : mismatch?.command,
  };
}

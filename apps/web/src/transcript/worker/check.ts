// Checks one pasted output with the grader's own code.
import { encodeText } from "@simplecity/common/encoding";
import { printable } from "@simplecity/common/escaping";
import { dialogueFor, MemoryFiles, runTranscript, type TranscriptRun } from "@simplecity/engine/dialogues";
import { adviceFor, windowOf } from "@simplecity/grading/advice";
import type { Picture } from "@simplecity/grading/core/evidence";
import {
  compareFacts,
  isGuessed,
  judgePasted,
  type PastedRun,
  type PastedVerdicts,
} from "@simplecity/grading/pasted/judge";
import { commandOfRule } from "@simplecity/grading/pasted/places";
import { prepareRubric } from "@simplecity/grading/rubric-file";
import type { RuleResult } from "@simplecity/grading/verdicts";
import type { CheckRequest, Closeup, OutputCheck, RuleSummary } from "../output-check.ts";
import { mismatchWith } from "./mismatch.ts";
import { type OutputVersion, outputVersionOf, withoutShell, withoutTyped } from "./terminal.ts";

type JudgedOutput = PastedVerdicts & OutputVersion;

function referenceFor({ game, settings, typed, files }: CheckRequest, echo: boolean): TranscriptRun {
  return runTranscript(dialogueFor(game, settings), encodeText(typed), new MemoryFiles(files), { echo });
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

/**
 * Judges each version of the output, and keeps the one with the most right rules. Leaving typed input in, or
 * cutting real output out, can only make rules fail.
 */
function bestJudged(run: PastedRun, ways: readonly OutputVersion[]): JudgedOutput | undefined {
  const rightIn = ({ rules }: JudgedOutput): number =>
    rules.filter(({ verdict }) => verdict === "right").length;
  return ways
    .flatMap((way) => {
      const verdicts = judgePasted(run, way.text);
      return verdicts ? { ...verdicts, ...way } : [];
    })
    .sort((one, other) => rightIn(other) - rightIn(one))[0];
}

/**
 * The evidence to show for a rule. One run leaves most rules unjudged, so the sentence that they all share is
 * left out.
 */
function evidenceOf({ verdict, evidence, parts, hiddenBy }: RuleResult): string {
  if (verdict !== "unjudged" || !parts) return evidence;
  const [held, unseen] = ["holds", "unseen"].map((wanted) =>
    parts.flatMap((part) => (part.verdict === wanted ? part.name : [])).join("; "),
  );
  const sentences = [
    held && `Right here: ${held}. Not shown: ${unseen}.`,
    hiddenBy && `The fault in ${hiddenBy} may hide it.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function arranged(
  { rubric, reference }: PastedRun,
  { rules, origins }: JudgedOutput,
  skipped: number,
): OutputCheck["rules"] {
  const finding = (rule: RuleResult): RuleSummary => {
    const { id, component, handout, picture } = rule;
    const origin = origins[rule.line ?? -1];
    return {
      id,
      component,
      evidence: printable(evidenceOf(rule)),
      handout,
      closeup: picture?.marked.length ? closeupOf(picture) : undefined,
      command: rule.verdict === "wrong" ? commandOfRule(rubric.game, reference, rule) : undefined,
      line: origin === undefined ? undefined : skipped + origin + 1,
    };
  };
  const { fixes, missing, right, unjudged } = adviceFor({ rules });
  return {
    wrong: fixes.flatMap((fix) => fix.rules).map(finding),
    missing: missing.map(finding),
    right: right.map(finding),
    unjudged: unjudged.map(finding),
  };
}

function least(values: readonly (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}

export function checkOutput(request: CheckRequest): OutputCheck {
  const { game, settings, typed, files, output } = request;
  const { lines, skipped } = withoutShell(output);
  const piped = referenceFor(request, false);
  const echoed = referenceFor(request, true);
  const [asPiped, asEchoed] = [piped, echoed].map((reference) => mismatchWith(reference, lines, skipped));
  const isEchoed = asPiped !== undefined && (!asEchoed || asEchoed.line > asPiped.line);
  const mismatch = isEchoed ? asEchoed : asPiped;
  const isPartial = piped.ending.status !== "finished";

  const whole = outputVersionOf(lines.map((line) => `${line}\n`));
  const untyped = ["", "\n"].flatMap((enter) => withoutTyped(lines, typed, enter) ?? []);
  const rubric = prepareRubric(game, settings);
  const run = rubric.ok
    ? {
        rubric: rubric.value,
        input: { stdin: encodeText(typed), files },
        reference: piped,
        isReworded: mismatch?.isWording ?? false,
      }
    : undefined;
  const judged =
    run && bestJudged(run, mismatch ? [...untyped, whole] : [{ text: piped.output, origins: [] }]);
  const rules = judged && arranged(run, judged, skipped);
  // The first differing line counts as a fault too, because a rule's evidence may come from a later step. It
  // does not count if only its wording differs.
  const guessed = run !== undefined && isGuessed(run);
  const faults = guessed
    ? []
    : [...(rules?.wrong ?? []), ...(mismatch && !(rules && mismatch.isWording) ? [mismatch] : [])];
  return {
    mismatch,
    isPartial,
    isGuessed: guessed,
    caveats: judged?.caveats ?? [],
    factComparison: mismatch && judged && compareFacts(run, judged.text, judged.rules),
    differsInSpacing: !mismatch && !isEchoed && !isPartial && whole.text.trimEnd() !== piped.output.trimEnd(),
    showsTyping: isEchoed || (mismatch !== undefined && untyped.length > 0),
    hasRubric: rubric.ok,
    rules,
    firstWrong: least(faults.map(({ command }) => command)),
    firstWrongLine: least(faults.map(({ line }) => line)),
  };
}

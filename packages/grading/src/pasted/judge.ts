// Judges output that a student has pasted. A rule that depends on input that the student did not give is left
// unjudged.
import { encodeText, joinBytes } from "@simplecity/common/encoding";
import { quote } from "@simplecity/common/escaping";
import { classic, region } from "@simplecity/engine";
import { commandAt, type TranscriptRun } from "@simplecity/engine/dialogues";
import type { FactResult } from "../core/gradable.ts";
import type { TestInput } from "../core/program.ts";
import { findGradable } from "../games.ts";
import { markOutput } from "../mark.ts";
import type { PreparedRubric } from "../rubric-file.ts";
import type { RuleResult } from "../verdicts.ts";
import { hasNumbersOf } from "./numbers.ts";
import { rewordedPrompts } from "./prompts.ts";
import { isMadeUp } from "./run-files.ts";

/**
 * Region's judge needs a run that ends. These zeros complete any half-typed corners, and then give a valid
 * area.
 */
const ANY_CORNERS = encodeText("\n0".repeat(8));

/** Something that is not known, and the rules that therefore cannot be judged. */
interface Uncertainty {
  text: string;
  hides(rule: RuleResult): boolean;
}

const CORNERS: Uncertainty = {
  text: "The area is not checked until you add the corners that you typed.",
  hides: ({ id }) => id === "area-totals" || id === "area-bounds",
};
const CONFIGURATION: Uncertainty = {
  text: "The time limit and the refresh rate are guesses, so no fault is named until you add your own configuration.",
  // With the wrong refresh rate or time limit, right maps would be matched to the wrong steps.
  hides: ({ id, verdict }) =>
    id === "refresh" || id === "stopping" || verdict === "wrong" || verdict === "missing",
};

/** The rules that would look broken if the reader confused one printed figure or map with another. */
const BY_READING = ["workers", "goods", "pollution-map", "pollution-total", "zone-totals", "area-totals"];
/** These maps are recognized by their zone letters, so the reader cannot confuse them with anything else. */
const STATE_MAPS = ["initial-map", "step-maps", "final-map"];

export interface PastedRun {
  rubric: PreparedRubric;
  input: TestInput;
  /** The right program's run on that input. */
  reference: TranscriptRun;
  /** Whether the output is in other words than the reference's. */
  isReworded: boolean;
}

export interface PastedVerdicts {
  rules: RuleResult[];
  /** Notes on what could not be checked because input is missing, and how to add it. */
  caveats: string[];
}

function lacksCorners({ rubric, reference }: PastedRun): boolean {
  return rubric.game === region.id && reference.ending.status === "cut-short";
}

/** Whether the reference ran on a configuration that was made up, so that differing from it is no fault. */
export function isGuessed({ input }: PastedRun): boolean {
  return [...input.files.keys()].some(isMadeUp);
}

/** Whether a figure that seems wrong may have been misread, because the output also has all the right numbers. */
function mayBeMisread({ rubric, reference, isReworded }: PastedRun, output: string): boolean {
  return rubric.game === region.id && isReworded && hasNumbersOf(reference.output, output);
}

function ambiguousFigures({ reference }: PastedRun, output: string): Uncertainty {
  // Pollution that spreads too far only replaces zeros, so a wrong map can still have all the right numbers. It
  // counts as misread only if those numbers also appear outside that map.
  const isBesides = ({ id, picture }: RuleResult): boolean => {
    if (id !== "pollution-map") return true;
    const own = picture?.panels.find(({ title }) => title === "Yours")?.rows.flat() ?? [];
    return hasNumbersOf([reference.output, ...own].join(" "), output);
  };
  return {
    text: "Your output has all of the reference's numbers, but one run is too little to tell which is which.",
    hides: (rule) =>
      BY_READING.includes(rule.id) &&
      (rule.verdict === "missing" || (rule.verdict === "wrong" && isBesides(rule))),
  };
}

function wholeInput(run: PastedRun): TestInput {
  const { stdin, files } = run.input;
  return lacksCorners(run) ? { files, stdin: joinBytes([stdin, ANY_CORNERS]) } : run.input;
}

/** Marks the output. In classic, a reworded prompt is restored first, so that it breaks only `exact-text`. */
function mark(run: PastedRun, output: string): RuleResult[] | undefined {
  const { rubric, reference } = run;
  const reworded = rubric.game === classic.id ? rewordedPrompts(reference.output, output) : undefined;
  const marked = markOutput(rubric, wholeInput(run), reworded?.restored ?? output);
  if (!reworded) return marked;
  const { line, expected, actual } = reworded.first;
  const evidence = `It prints ${quote(actual)} where the prompt is ${quote(expected)}.`;
  const command = commandAt(reference, reworded.first.referenceLine + 1, expected.length);
  const step = command && reference.commands.indexOf(command);
  return marked?.map((rule) => {
    const { id, component, handout, max } = rule;
    return id === "exact-text"
      ? { id, component, handout, max, score: 0, verdict: "wrong", evidence, line, step }
      : rule;
  });
}

/** Undefined if nothing in the output was understood. */
export function judgePasted(run: PastedRun, output: string): PastedVerdicts | undefined {
  const marked = mark(run, output);
  if (!marked) return undefined;
  const uncertainties = [
    ...(lacksCorners(run) ? [CORNERS] : []),
    ...(isGuessed(run) ? [CONFIGURATION] : []),
    ...(mayBeMisread(run, output) ? [ambiguousFigures(run, output)] : []),
  ];
  const uncertaintyOf = (rule: RuleResult): Uncertainty | undefined =>
    uncertainties.find(({ hides }) => hides(rule));
  const rules = marked.map((rule): RuleResult => {
    const { id, component, handout, max } = rule;
    const evidence = uncertaintyOf(rule)?.text;
    return evidence ? { id, component, handout, max, score: 0, verdict: "unjudged", evidence } : rule;
  });
  return { rules, caveats: [...new Set(marked.flatMap((rule) => uncertaintyOf(rule)?.text ?? []))] };
}

/** How an output's maps and figures compare with the reference's, apart from their wording. */
export interface FactComparison {
  /** The maps and figures that were read, and differ from the reference's. */
  differences: { fact: string; why: string }[];
  /** Set only if all of the reference's were read, and are the same. */
  isSame: boolean;
}

/**
 * Compares the maps and figures directly. They can differ though no rule is broken, because one run leaves most
 * rules unjudged, and some choices belong to no rule.
 */
export function compareFacts(run: PastedRun, output: string, rules: readonly RuleResult[]): FactComparison {
  const { rubric, reference } = run;
  const compare = (expected: string, actual: string): [string, FactResult][] =>
    Object.entries(
      findGradable(rubric.game)?.facts?.judge(rubric.settings, wholeInput(run), expected, actual) ?? {},
    ).filter(([fact]) => !(lacksCorners(run) && fact.startsWith("area-")));
  const facts = compare(reference.output, output);
  // The comparison of facts ignores an extra step, so the outputs are also compared the other way round.
  const hasNoMore = (): boolean =>
    compare(output, reference.output).every(([, { verdict }]) => verdict === "right");
  const isSure = !mayBeMisread(run, output);
  const showsAsMuch = (): boolean =>
    judgePasted(run, reference.output)?.rules.every(
      ({ verdict }, index) => rules[index]?.verdict === verdict || rules[index]?.verdict === "right",
    ) ?? false;
  return {
    differences: facts.flatMap(([fact, { verdict, why = "" }]) =>
      verdict === "wrong" && (isSure || STATE_MAPS.includes(fact)) ? { fact, why } : [],
    ),
    isSame:
      facts.length > 0 &&
      facts.every(([, { verdict }]) => verdict === "right") &&
      hasNoMore() &&
      showsAsMuch(),
  };
}

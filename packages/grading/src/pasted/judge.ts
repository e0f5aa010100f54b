// Judges output that a student has pasted. Input that the student did not give counts for nothing, either way.
import { encodeText, joinBytes } from "@simplecity/common/encoding";
import { quote } from "@simplecity/common/escaping";
import { classic, region } from "@simplecity/engine";
import { commandAt, type TranscriptRun } from "@simplecity/engine/dialogues";
import type { Judged } from "../core/gradable.ts";
import type { TestInput } from "../core/program.ts";
import { findGradable } from "../games.ts";
import { markOutput } from "../mark.ts";
import type { PreparedRubric } from "../rubric-file.ts";
import type { RuleResult } from "../verdicts.ts";
import { hasNumbersOf } from "./numbers.ts";
import { rewordedPrompts } from "./prompts.ts";
import { isMadeUp } from "./run-files.ts";

/** Region's judge needs a run that ends. These finish any corners that were begun, and then give good ones. */
const ANY_CORNERS = encodeText("\n0".repeat(8));

/** Something that is not known, and the rules that therefore cannot be judged. */
interface Unknown {
  text: string;
  hides(rule: RuleResult): boolean;
}

const CORNERS: Unknown = {
  text: "The area is not checked until you add the corners that you typed.",
  hides: ({ id }) => id === "area-totals" || id === "area-bounds",
};
const CONFIGURATION: Unknown = {
  text: "The time limit and the refresh rate are guesses, so no fault is named until you add your own configuration.",
  // Under another rate or limit, right maps would be taken for those of other steps.
  hides: ({ id, verdict }) =>
    id === "refresh" || id === "stopping" || verdict === "wrong" || verdict === "missing",
};

/** The rules that are broken by taking one printed figure or map for another. */
const BY_READING = ["workers", "goods", "pollution-map", "pollution-total", "zone-totals", "area-totals"];
/** The facts that are told by the layout in them, and so are not taken for others. */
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
  /** What was left unchecked for want of input, and how to give it. */
  caveats: string[];
}

function lacksCorners({ rubric, reference }: PastedRun): boolean {
  return rubric.game === region.id && reference.ending.status === "cut-short";
}

/** Whether the reference ran on a configuration that was made up, so that differing from it is no fault. */
export function isGuessed({ input }: PastedRun): boolean {
  return [...input.files.keys()].some(isMadeUp);
}

/** Whether what seems a wrong figure may be a misreading, since the right one is there too. */
function mayBeMisread({ rubric, reference, isReworded }: PastedRun, output: string): boolean {
  return rubric.game === region.id && isReworded && hasNumbersOf(reference.output, output);
}

function whichIsWhich({ reference }: PastedRun, output: string): Unknown {
  // Pollution that spreads too far only replaces zeros. So the right numbers must be there besides the map at fault.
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

/** A prompt of classic's in other words breaks the rule about wording, and no other. */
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
  const unknowns = [
    ...(lacksCorners(run) ? [CORNERS] : []),
    ...(isGuessed(run) ? [CONFIGURATION] : []),
    ...(mayBeMisread(run, output) ? [whichIsWhich(run, output)] : []),
  ];
  const unknownOf = (rule: RuleResult): Unknown | undefined => unknowns.find(({ hides }) => hides(rule));
  const rules = marked.map((rule): RuleResult => {
    const { id, component, handout, max } = rule;
    const evidence = unknownOf(rule)?.text;
    return evidence ? { id, component, handout, max, score: 0, verdict: "unjudged", evidence } : rule;
  });
  return { rules, caveats: [...new Set(marked.flatMap((rule) => unknownOf(rule)?.text ?? []))] };
}

/** How an output's maps and figures compare with the reference's, whatever their wording. */
export interface Substance {
  /** Each that was read, and is not the reference's. */
  differences: { fact: string; why: string }[];
  /** Set only if all of the reference's were read, and are the same. */
  isSame: boolean;
}

/** No broken rule is no proof of this: one run leaves most rules unjudged, and some choices belong to no rule. */
export function substanceOf(run: PastedRun, output: string, rules: readonly RuleResult[]): Substance {
  const { rubric, reference } = run;
  const compare = (expected: string, actual: string): [string, Judged][] =>
    Object.entries(
      findGradable(rubric.game)?.facts?.judge(rubric.settings, wholeInput(run), expected, actual) ?? {},
    ).filter(([fact]) => !(lacksCorners(run) && fact.startsWith("area-")));
  const facts = compare(reference.output, output);
  // Facts forgive a step too many, which shows as a step too few when they are compared the other way.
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

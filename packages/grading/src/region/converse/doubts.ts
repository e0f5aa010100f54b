// Makes questions for the staff where the grader may have given a program the wrong answer.

import { listed } from "@simplecity/common/phrases";
import { ZONES } from "@simplecity/engine/region/settings";
import type { Doubt, Question } from "../../core/evidence.ts";
import type { RegionRuleId } from "../ids.ts";
import { type ConversationAttempt, printedPartsOf, tryOn } from "./attempt.ts";
import { quotedPrompt } from "./deviations.ts";
import { type AnswerSearchResult, type Tie, typedAt } from "./find-answers.ts";
import { CORNER_TRANSCRIPTS, roundOf } from "./find-corners.ts";
import { type Prompt, rowsIn, withoutValues } from "./prompt.ts";
import type { AskedPrompt } from "./script.ts";
import { keptInCell, makeTemplate, parseTemplate, standingLine } from "./template.ts";

const AREA_RULES: RegionRuleId[] = ["area-totals", "area-bounds"];
const POLLUTION_RULES: RegionRuleId[] = ["pollution-map", "pollution-total"];
const FINAL_RULES: RegionRuleId[] = ["final-map", "zone-totals", ...POLLUTION_RULES, ...AREA_RULES];
const GROWTH_RULES: RegionRuleId[] = [
  ...ZONES.flatMap((zone) => [`${zone}-power`, `${zone}-neighbors`] as const),
  "industrial-supplies",
  "commercial-supplies",
  "all-at-once",
  "commerce-first",
  "growth-order",
  "workers",
  "goods",
  "every-step",
  "refresh",
  "stopping",
];
const LONGER_LIMIT = 40;
const USUAL_ANSWERS = ["", "y", "n", "1"];

/** Joins lines as they are written in one cell of the sheet. */
function cellOf(lines: readonly string[]): string {
  return lines.map(keptInCell).join("\\n");
}

function whatToType(prompt: Prompt): string {
  return prompt.text === ""
    ? "It waits with no prompt. What should be typed there?"
    : `What should be typed at ${quotedPrompt(prompt)}?`;
}

/**
 * A new `input` replaces the old one in the sheet, so each choice repeats the lines that the staff have already
 * given.
 */
function choicesAt(
  { setup }: ConversationAttempt,
  prompt: Prompt,
  answers: readonly string[],
): Question["choices"] {
  const given = setup.template?.replace(/\n$/, "").split("\n") ?? [];
  return answers.map((answer) => ({
    answer: cellOf([...given, standingLine(prompt, answer)]),
    meaning: `Type ${answer === "" ? "only Enter" : answer} whenever it asks this.`,
  }));
}

/** The lines that were typed before a prompt first came. */
function typedBefore({ turns }: ConversationAttempt, { key, prompt }: AskedPrompt): string[] {
  const at = turns.findIndex(
    (turn) => turn.key === key || (prompt.text !== "" && turn.prompt.text === prompt.text),
  );
  return turns.slice(0, at < 0 ? undefined : at).map(({ template }) => keptInCell(template));
}

function questionAt(
  attempt: ConversationAttempt,
  asked: AskedPrompt,
  reason: string,
  answers: readonly string[],
): Question {
  const { prompt } = asked;
  return {
    reason,
    text: whatToType(prompt),
    column: "input",
    choices: choicesAt(attempt, prompt, answers),
    typed: typedBefore(attempt, asked),
  };
}

function cornerChoices(opening: readonly string[]): Question["choices"] {
  return CORNER_TRANSCRIPTS.map((corners) => ({
    answer: cellOf([...opening, ...corners]),
    meaning: `The corners as ${corners.join(", then ").replace(/[{}]/g, "")}.`,
  }));
}

/**
 * Returns the rules whose result depends on which answer is given. An answer that only shows more maps affects
 * none.
 */
function rulesBetween(kept: ConversationAttempt, other: ConversationAttempt): RegionRuleId[] {
  if (kept.people !== other.people) return kept.hasRightPeople ? [] : [...GROWTH_RULES, ...FINAL_RULES];
  const rows = ({ conversation, setup }: ConversationAttempt): string[] =>
    rowsIn(conversation.run.output, setup.settings);
  const isChanged = rows(kept).length === rows(other).length && String(rows(kept)) !== String(rows(other));
  return isChanged ? POLLUTION_RULES : [];
}

/**
 * Makes a doubt if equally good answers lead to different maps. A setting may show its effect only in a longer
 * run.
 */
async function ofTie(best: ConversationAttempt, { asked, attempts }: Tie): Promise<Doubt[]> {
  const atStake = ([kept, ...others]: ConversationAttempt[]): string[] =>
    others.flatMap((other) => rulesBetween(kept as ConversationAttempt, other));
  let rules = atStake(attempts);
  if (rules.length === 0 && !asked.isAfterMap) {
    const longer: ConversationAttempt[] = [];
    for (const { setup, probe } of attempts)
      longer.push(await tryOn(setup, { ...probe, plan: { ...probe.plan, timeLimit: LONGER_LIMIT } }));
    rules = atStake(longer);
  }
  if (rules.length === 0) return [];
  const answers = attempts.map((attempt) => typedAt(attempt, asked.key) ?? "");
  const named = answers.map((answer) => answer || "Enter");
  const reason = `It asks a question of its own, and its maps depend on the answer: ${listed(named, "or")}. It was given ${named[0]}.`;
  return [{ question: questionAt(best, asked, reason, answers), rules: [...new Set(rules)] }];
}

/** Returns the rules that a run may not have reached if it stopped early. */
function rulesAfter({ hasRightPeople }: ConversationAttempt): RegionRuleId[] {
  return hasRightPeople ? FINAL_RULES : [...GROWTH_RULES, ...FINAL_RULES];
}

/** Makes a doubt if the run ended at a prompt before the area, since the program may have had more to print. */
function ofLastPrompt(attempt: ConversationAttempt): Doubt[] {
  const asked = attempt.responder?.stoppedAt;
  if (!asked || asked.basis === "staff" || roundOf(attempt).length > 0) return [];
  // There is no doubt if every choice of its menu was tried.
  if (asked.reply.kind === "menu" && attempt.turns.some(({ menu }) => menu)) return [];
  const reason = "It went on asking, whatever was typed, and may have had more to print.";
  return [{ question: questionAt(attempt, asked, reason, USUAL_ANSWERS), rules: rulesAfter(attempt) }];
}

/** Whether the output depends on the corners, other than by repeating them. */
async function usesCorners(attempt: ConversationAttempt): Promise<boolean> {
  const { setup, probe } = attempt;
  const other = await tryOn(setup, { ...probe, plan: { ...probe.plan, corners: [0, 0, 2, 3] } });
  const printed = (each: ConversationAttempt): string => printedPartsOf(each).join("");
  const numbers = (each: ConversationAttempt): string[] =>
    (printed(each).match(/\d+/g) ?? []).filter(
      (number) => ![attempt, other].some((one) => one.probe.plan.corners.includes(Number(number))),
    );
  return (
    withoutValues(printed(other)) !== withoutValues(printed(attempt)) ||
    String(numbers(other)) !== String(numbers(attempt))
  );
}

async function ofCorners(attempt: ConversationAttempt, canConverse: boolean): Promise<Doubt[]> {
  const { setup, turns, area } = attempt;
  const at = turns.findIndex(({ corners }) => corners > 0);
  const turn = turns[at];
  const isGiven = turn ? turn.basis === "staff" : parseTemplate(setup.template).lines.length > 0;
  if (area !== "none" || isGiven || (!turn && canConverse) || (await usesCorners(attempt))) return [];
  const opening = turn ? makeTemplate(turns.slice(0, at)).split("\n").slice(0, -1) : ["{config}"];
  const question: Question = {
    reason: turn
      ? "It waits for something, and neither an area's corners in any usual form nor another usual answer gave totals."
      : "This machine cannot tell when it waits for input, so it was given the handout's all at once, and gave no area.",
    text: turn ? whatToType(turn.prompt) : "What should be typed, a line for each question?",
    column: "input",
    typed: turn ? turns.slice(0, at).map(({ template }) => keptInCell(template)) : [],
    choices: [
      ...(turn?.basis === "place" ? choicesAt(attempt, turn.prompt, USUAL_ANSWERS) : []),
      ...cornerChoices(opening),
    ],
  };
  return [{ question, rules: turn?.basis === "words" ? AREA_RULES : rulesAfter(attempt) }];
}

export async function doubtsOf({ best, ties }: AnswerSearchResult, canConverse: boolean): Promise<Doubt[]> {
  const doubts: Doubt[] = [];
  for (const tie of ties) doubts.push(...(await ofTie(best, tie)));
  return [...doubts, ...ofLastPrompt(best), ...(await ofCorners(best, canConverse))];
}

/**
 * The question about a program that never printed the map. `first` is its run on the handout's input, or on the
 * staff's.
 */
export function questionOfNoMap(first: ConversationAttempt, isFormFixed: boolean): Question {
  const tried = isFormFixed
    ? "in the form that the staff gave"
    : "with the configuration's name typed, given as an argument and fixed in the source, and with the files in each usual form";
  const { fault } = first.outcome;
  const reason = `The program never printed the region that it was given. It was tried ${tried}.${fault ? ` In the first run: ${fault.message}` : ""}`;
  const asked = first.responder?.stoppedAt ?? first.turns.at(-1);
  const isFile = asked?.reply.kind === "text" && asked.basis === "words" && asked.reply.text.includes("{");
  if (asked && !isFile) return questionAt(first, asked, reason, ["{config}", "{layout}", ...USUAL_ANSWERS]);
  const forms: [string, string][] = [
    ["handout", "As the handout has them."],
    ["config=FILE", "It always reads the configuration from FILE."],
    ["like=FILE", "It needs a configuration written like its own, FILE."],
  ];
  return {
    reason,
    text: "Under which names, and in which form, does it read its files? If it cannot draw a region, give it a score.",
    column: "form",
    choices: forms.map(([answer, meaning]) => ({ answer, meaning })),
  };
}

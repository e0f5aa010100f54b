// Corrects a script from what its answers were seen to do.

import type { Probe } from "../probes/probe.ts";
import { type QuickRead, quickRead, showsRegion } from "../read/quick-read.ts";
import { type ConversationAttempt, printedPartsOf, promptsOf, tryOn } from "./attempt.ts";
import { mentionsIn } from "./corner-words.ts";
import { yesOrNoIn } from "./first-guess.ts";
import type { MenuChoice, Purpose } from "./menu.ts";
import { purposeOf } from "./menu-walker.ts";
import { withoutValues } from "./prompt.ts";
import { type PromptTurn, type ReplyScript, textReply, withReply } from "./script.ts";
import type { ConversationSetup } from "./setup.ts";

const MAX_CORRECTIONS = 6;

/** What one menu choice did, up to the next menu. */
interface Effect {
  choice: MenuChoice;
  printed: string;
  /** The questions that it asked. */
  asked: readonly PromptTurn[];
  /** How many times the map changed. */
  changes: number;
  isEnd: boolean;
}

/** Reads only the given part of an attempt's output. */
function quickReadOf({ conversation, setup }: ConversationAttempt, printed: string): QuickRead {
  const run = { ...conversation.run, output: printed };
  return quickRead({ ...conversation, run, exchanges: [], rest: printed }, setup.settings);
}

/** The effect of each choice, the first time that it was made. */
function effectsOf(attempt: ConversationAttempt): Effect[] {
  const { turns, responder } = attempt;
  const parts = printedPartsOf(attempt);
  const changesBy = (turn: number): number =>
    quickReadOf(attempt, parts.slice(0, turn + 1).join("\n")).changes;
  return turns.flatMap(({ choice }, at) => {
    if (!choice || turns.slice(0, at).some((turn) => turn.choice?.label === choice.label)) return [];
    const next = turns.findIndex(({ menu }, i) => i > at && menu);
    const end = next < 0 ? turns.length : next;
    return {
      choice,
      printed: parts.slice(at + 1, end + 1).join("\n"),
      asked: turns.slice(at + 1, end),
      changes: changesBy(end) - changesBy(at),
      isEnd: next < 0 && responder?.stoppedAt?.reply.kind !== "menu",
    };
  });
}

function purposeSeen(
  effect: Effect,
  { setup, probe }: ConversationAttempt,
  runs: readonly Effect[],
): Purpose {
  const { choice, printed, asked, changes, isEnd } = effect;
  const byWords = choice.purpose;
  if (runs[0] === effect) return "run";
  if (byWords !== "unknown" && byWords !== "show") return purposeOf(choice, setup.script);
  if (asked.some(({ template }) => /\{(config|layout)\}/.test(template))) return "load";
  if (asked.some(({ corners }) => corners > 0)) return "area";
  if (byWords === "unknown" && changes > 0) {
    if (runs.length === 0) return "step";
    // The choice changes the region after the run has ended, so it is a feature of the program's own.
    return purposeOf((runs[0] as Effect).choice, setup.script) === "run" ? "skip" : "show";
  }
  if (isEnd) return /\d/.test(printed) ? "last" : "quit";
  if (byWords === "unknown" && asked.some(({ template }) => template !== "")) return "skip";
  return showsRegion(printed, probe.plan, setup.settings) ? "map" : "show";
}

/** Whether the first map in some output has nobody on it. */
function startsEmpty(attempt: ConversationAttempt, printed: string): boolean {
  const lines = printed.split("\n");
  const upTo = (end: number): string => `${lines.slice(0, end + 1).join("\n")}\n`;
  const end = lines.findIndex((_, i) => showsRegion(upTo(i), attempt.probe.plan, attempt.setup.settings));
  return end >= 0 && quickReadOf(attempt, upTo(end)).people === 0;
}

function withMenusLearned(script: ReplyScript, attempt: ConversationAttempt): ReplyScript {
  const effects = effectsOf(attempt);
  // A program that fails to read its files ends whatever was chosen, so nothing can be learned about its menu.
  if (effects.length === 0 || (attempt.maps === 0 && attempt.outcome.fault)) return script;
  const runs = effects.filter(({ changes }) => changes > 1);
  const seen = effects.map((effect): [string, Purpose] => [
    withoutValues(effect.choice.label),
    purposeSeen(effect, attempt, runs),
  ]);
  const learned = { ...script, purposes: new Map([...script.purposes, ...seen]) };
  const offered = attempt.turns.flatMap(({ menu }) => menu ?? []);
  const isNeverMade = (choice: MenuChoice): boolean =>
    ["map", "show", "area", "unknown"].includes(purposeOf(choice, learned)) &&
    !effects.some((effect) => effect.choice.label === choice.label);
  const step = effects.find(({ choice }) => purposeOf(choice, script) === "step");
  const isUnseen = step && !showsRegion(step.printed, attempt.probe.plan, attempt.setup.settings);
  return {
    ...learned,
    showsFirst:
      script.showsFirst || (attempt.maps > 0 && !startsEmpty(attempt, printedPartsOf(attempt).join("\n"))),
    looksEachStep: script.looksEachStep || (step !== undefined && (isUnseen || offered.some(isNeverMade))),
  };
}

function withPromptsLearned(script: ReplyScript, attempt: ConversationAttempt): ReplyScript {
  const { turns, area } = attempt;
  const prompts = promptsOf(attempt);
  let learned = script;
  for (const [i, turn] of turns.entries()) {
    const next = prompts[i + 1];
    const keys = yesOrNoIn(turn.prompt);
    if (turn.basis === "staff" || !next) continue;
    const leadsToCorners =
      next.reply.kind === "corners" && !next.prompt.hasMap && !/\d\s*\n/.test(next.printed);
    if (keys && turn.reply.kind === "text" && turn.template === keys.yes && leadsToCorners && area !== "none")
      learned = withReply(learned, turn.key, { kind: "area", ...keys });
    // The prompt seemed to name one axis, but the program waits for more numbers, so its words cannot be
    // trusted.
    const isOneAxis = new Set(mentionsIn(turn.prompt).map(({ axis }) => axis)).size === 1;
    if (turn.corners > 0 && isOneAxis && next.prompt.isSilent)
      learned = { ...learned, cornerFormat: { ...learned.cornerFormat, ignoresNames: true } };
    // One number is no area. If a map follows it, the program was only waiting to go on.
    const isFirst = turn.corners === 1 && (!turns[i - 1]?.corners || turn.prompt.hasMap);
    if (isFirst && turn.basis === "place" && next.prompt.hasMap && !script.replies.has(turn.key))
      return withReply(learned, turn.key, textReply(""));
  }
  return learned;
}

/**
 * Sums up everything in a script that affects what it types in this attempt, so that two scripts can be
 * compared.
 */
function behaviorOf(script: ReplyScript, { turns }: ConversationAttempt): string {
  const choices = turns.flatMap(({ menu }) => menu ?? []).map((choice) => purposeOf(choice, script));
  const hasMap = choices.includes("map");
  // These purposes are treated alike: each such choice is made once, in the menu's order.
  const purposes = choices.map((purpose) => (purpose === "map" || purpose === "unknown" ? "show" : purpose));
  return JSON.stringify([
    [...script.replies],
    script.cornerFormat,
    purposes,
    hasMap && !!script.showsFirst,
    !!script.looksEachStep,
  ]);
}

/** Tries a setup, corrects its script from the run, and repeats until the script stops changing. */
export async function tryAndCorrect(setup: ConversationSetup, probe: Probe): Promise<ConversationAttempt> {
  let attempt = await tryOn(setup, probe);
  for (let corrections = 0; corrections < MAX_CORRECTIONS; corrections++) {
    const { script } = attempt.setup;
    const learned = withPromptsLearned(withMenusLearned(script, attempt), attempt);
    const corrected = { ...setup, script: learned };
    if (behaviorOf(learned, attempt) === behaviorOf(script, attempt)) return { ...attempt, setup: corrected };
    attempt = await tryOn(corrected, probe);
  }
  return attempt;
}

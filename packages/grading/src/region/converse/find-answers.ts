// Tries other answers to the prompts whose first guess is in question, and keeps those that do better.

import { compareLists } from "../../core/compare-lists.ts";
import {
  betterAttempt,
  type ConversationAttempt,
  type Fitness,
  fitnessOf,
  printedPartsOf,
  promptsOf,
  tookBothCorners,
} from "./attempt.ts";
import { findCorners, hasTakenCorners, roundOf } from "./find-corners.ts";
import { otherGuesses, yesOrNoIn } from "./first-guess.ts";
import type { InputForm } from "./input-form.ts";
import { tryAndCorrect } from "./learn.ts";
import { EXTRAS } from "./menu.ts";
import { purposeOf } from "./menu-walker.ts";
import { type AskedPrompt, type Reply, textReply, withReply } from "./script.ts";

const MAX_ATTEMPTS = 24;
const MAX_OTHER_CHOICES = 3;

/** A prompt that was not understood, where several answers did equally well. */
export interface Tie {
  asked: AskedPrompt;
  /** The attempt that was kept comes first. */
  attempts: ConversationAttempt[];
}

export interface AnswerSearchResult {
  best: ConversationAttempt;
  ties: Tie[];
}

export function typedAt({ turns }: ConversationAttempt, key: string): string | undefined {
  return turns.find((turn) => turn.key === key)?.template;
}

/** Ranks attempts as usual, and then prefers the one with fewer guessed answers, since each guess may be wrong. */
function fitnessOfAnswers(attempt: ConversationAttempt): Fitness {
  const unknown = attempt.turns.filter(({ basis, reply }) => basis === "place" && reply.kind === "text");
  const isUnanswered =
    roundOf(attempt).length > 0 &&
    attempt.area === "none" &&
    (attempt.hasEarlyCorners || !tookBothCorners(attempt));
  const keys = new Set(unknown.flatMap(({ key, template }) => (template ? key : [])));
  return [...fitnessOf(attempt), -keys.size - Number(isUnanswered)];
}

/**
 * Returns a menu's other choices, if it comes only once. Such a menu is a setting, such as the wind's
 * direction.
 */
function otherChoices(attempt: ConversationAttempt, key: string): Reply[] {
  const [turn, ...others] = attempt.turns.filter(({ menu }) => menu);
  const isOnce = turn?.key === key && others.every(({ menu }) => menu?.[0]?.label !== turn.menu?.[0]?.label);
  if (!isOnce || turn.choice?.purpose !== "unknown" || turn.isAfterMap) return [];
  const rest = turn.menu?.filter(
    (choice) => choice !== turn.choice && purposeOf(choice, attempt.setup.script) === "unknown",
  );
  return (rest ?? []).slice(0, MAX_OTHER_CHOICES).map((choice) => textReply(choice.key));
}

function alternatives(attempt: ConversationAttempt, asked: AskedPrompt): Reply[] {
  const { key, reply, basis, prompt } = asked;
  const typed = typedAt(attempt, key);
  const isLacking = attempt.changes < 2 || attempt.area === "none" || attempt.conversation.isLeftWaiting;
  const isLast = promptsOf(attempt).at(-1)?.key === key;
  const isStuck = isLast && attempt.conversation.isLeftWaiting;
  const others = otherGuesses(asked).filter((other) =>
    other.kind === "text" ? other.text !== typed : other.kind !== reply.kind,
  );
  const keys = yesOrNoIn(prompt);
  if (basis === "staff") return [];
  if (keys) {
    const isWorthTrying =
      basis === "place" ||
      (typed === keys.yes ? attempt.changes < 2 : isLacking && !EXTRAS.test(prompt.text));
    const opposite =
      isWorthTrying && (reply.kind === "text" || (basis === "place" && attempt.area !== "right"))
        ? [textReply(typed === keys.yes ? keys.no : keys.yes)]
        : [];
    // If the program keeps asking, it may want yes or no spelled differently from how its prompt shows them.
    return isStuck ? [...opposite, ...["y", "Y", "yes", "1", "n", "N", "no", "0"].map(textReply)] : opposite;
  }
  if (reply.kind === "menu") {
    // What looks like a menu may be a legend, above some other question.
    const isKnown = attempt.turns.some(({ menu }) => menu?.some(({ purpose }) => purpose !== "unknown"));
    const mayBeLegend = !isKnown && asked.isAfterMap && roundOf(attempt).length === 0;
    return mayBeLegend || (isStuck && typed === undefined) ? others.slice(0, 2) : otherChoices(attempt, key);
  }
  if (reply.kind === "corners") {
    const isFirst = promptsOf(attempt).find((each) => each.reply.kind === "corners")?.key === key;
    const isTaken =
      hasTakenCorners(attempt) &&
      !attempt.hasEarlyCorners &&
      (attempt.area === "right" || !attempt.conversation.isLeftWaiting);
    return basis === "place" && isFirst && !isTaken ? others.slice(0, 4) : [];
  }
  const isFile = typed === "{config}" || typed === "{layout}";
  if (basis === "words") return isStuck && !isFile ? others : [];
  if (attempt.changes < 2 && !(isFile && attempt.maps > 0)) return others;
  if (isLast && (isStuck || (isLacking && attempt.outcome.fault))) return others;
  // This is probably a setting of the program's own. Trying other values shows whether it matters.
  return typed && !typed.includes("{") && !asked.isAfterMap ? [textReply("2"), textReply("0")] : [];
}

/**
 * Whether pressing Enter gives the same output as typing corners did, which shows that the prompt is only a
 * pause.
 */
function isPause(withCorners: ConversationAttempt, withEnter: ConversationAttempt): boolean {
  return (
    !withEnter.conversation.isLeftWaiting &&
    printedPartsOf(withCorners).join("") === printedPartsOf(withEnter).join("")
  );
}

/** Tries another reply to one prompt. `form` is the form of input without any quirks about the corners. */
async function tryReply(
  from: ConversationAttempt,
  asked: AskedPrompt,
  reply: Reply,
  form: InputForm,
  isFormFixed: boolean,
): Promise<ConversationAttempt> {
  const { setup, probe } = from;
  const script = withReply(setup.script, asked.key, reply);
  // If this prompt was taken to ask for the corners, forget the format that was found for them.
  const isForCorners = asked.reply.kind === "corners";
  const changed = isForCorners ? { form, script: { ...script, cornerFormat: {} } } : { script };
  const next = await tryAndCorrect({ ...setup, ...changed }, probe);
  const hasNewCorners = isForCorners || roundOf(from).length === 0;
  return hasNewCorners && next.changes >= from.changes ? findCorners(next, isFormFixed) : next;
}

function isSmooth({ changes, conversation, outcome }: ConversationAttempt): boolean {
  return changes > 1 && !conversation.isLeftWaiting && !outcome.fault;
}

export async function findAnswers(
  start: ConversationAttempt,
  isFormFixed: boolean,
): Promise<AnswerSearchResult> {
  let best = await findCorners(start, isFormFixed);
  const ties: Tie[] = [];
  const done = new Set<string>();
  const nextPrompt = (): AskedPrompt | undefined => promptsOf(best).find(({ key }) => !done.has(key));
  let attempts = 0;
  for (let asked = nextPrompt(); asked; asked = nextPrompt()) {
    const from = best;
    const tried = [from];
    done.add(asked.key);
    for (const reply of alternatives(from, asked)) {
      if (attempts++ >= MAX_ATTEMPTS || (best !== from && isSmooth(best))) break;
      const next = await tryReply(from, asked, reply, start.setup.form, isFormFixed);
      const isEnough =
        asked.reply.kind === "corners" && typedAt(next, asked.key) === "" && isPause(from, next);
      best = isEnough ? next : betterAttempt(best, next, fitnessOfAnswers);
      tried.push(next);
    }
    const rivals = tried.filter(
      (other) => other !== best && compareLists(fitnessOf(other), fitnessOf(best)) === 0,
    );
    if (rivals.length > 0 && asked.reply.kind !== "corners" && asked.basis === "place")
      ties.push({ asked, attempts: [best, ...rivals] });
  }
  return { best, ties };
}

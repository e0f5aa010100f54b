// Guesses what a prompt wants: by its words if they are known, and otherwise by its position in the run.
import { asksForCorners } from "./corner-words.ts";
import { EXTRAS } from "./menu.ts";
import type { Prompt } from "./prompt.ts";
import { type PromptTurn, type Reply, textReply } from "./script.ts";

const YES = "y|yes|s|s[ií]|sim|o|oui|j|ja|д|да|是";
const NO = "n|no|non|n[aã]o|nein|nee|н|нет|否";
const YES_OR_NO = new RegExp(
  String.raw`(?<![\p{sc=Latin}\p{sc=Cyrillic}])(${YES})[^\p{L}\d]{0,3}(?:[/,|]|\bor\b)[^\p{L}\d]{0,3}(${NO})(?![\p{sc=Latin}\p{sc=Cyrillic}])`,
  "iu",
);
const KEYED_YES_OR_NO = /\b(\w)\W{0,2}(?:for|=|-|\))\s*yes\W+(?:or\W+)?(\w)\W{0,2}(?:for|=|-|\))\s*no\b/i;
const QUESTION = /\b(would|do) you (like|want|wish)\b/i;
const OF_AN_AREA = /\barea|analy|closer|zoom|coordinat|sub-?region|specific|section|inspect/i;
const OF_MORE = /again|another|second|different|\bnew\b|quit|exit|stop|pause|manual/i;
const TO_GO_ON =
  /continu|next|proceed|start|begin|\brun\b|\bsee\b|show|display|print|view|ready|correct|load|default/i;
const PAUSE = /\b(press|hit)\b.*\b(enter|return|key)\b|\benter to\b|any key/i;
const QUIT_ANSWER = /((?:-1 ?)+|\bq\b)\W*to (stop|quit|exit|end|finish)/i;

/** How far a run has come. */
export interface RunProgress {
  turns: readonly PromptTurn[];
  isAfterMap: boolean;
  /** Whether a file that is asked for with no label is the layout. */
  takesLayout: boolean;
}

/** What to type for yes and for no, if the prompt is such a question. */
export function yesOrNoIn(prompt: Prompt): { yes: string; no: string } | undefined {
  const [, yes, no] = KEYED_YES_OR_NO.exec(prompt.text) ?? YES_OR_NO.exec(prompt.text) ?? [];
  if (yes && no) return { yes, no };
  const isQuestion =
    QUESTION.test(prompt.text) && !/\b(which|what|how|enter)\b|\b[xy][12]?\b/i.test(prompt.text);
  return isQuestion ? { yes: "y", no: "n" } : undefined;
}

/** Returns what a prompt says to type in order to stop, such as "-1" or "q". */
export function quitAnswerIn({ lines }: Prompt): string | undefined {
  return QUIT_ANSWER.exec(lines.slice(-3).join(" "))?.[1]?.trim();
}

function settingIn({ text: asked }: Prompt, takesLayout: boolean): string | undefined {
  if (/config|\.txt/i.test(asked)) return "{config}";
  if (/layout|csv|(region|map|grid|city)( \w+)? file/i.test(asked)) return "{layout}";
  if (/\bfile|\bpath\b/i.test(asked)) return takesLayout ? "{layout}" : "{config}";
  if (/refresh|\brate\b|how often/i.test(asked) && !/tax|birth|death|growth/i.test(asked)) return "{rate}";
  return /limit|steps|iterations|turns/i.test(asked) ? "{limit}" : undefined;
}

/** Undefined if the words say nothing that is known. */
export function guessByWords(prompt: Prompt, { isAfterMap, takesLayout }: RunProgress): Reply | undefined {
  const asked = prompt.text;
  const keys = yesOrNoIn(prompt);
  if (keys) {
    if (OF_AN_AREA.test(asked) && !/again|another|different/i.test(asked)) return { kind: "area", ...keys };
    if (OF_MORE.test(asked) || EXTRAS.test(asked)) return textReply(keys.no);
    return TO_GO_ON.test(asked) ? textReply(keys.yes) : undefined;
  }
  if (PAUSE.test(asked)) return textReply("");
  const setting = isAfterMap ? undefined : settingIn(prompt, takesLayout);
  if (setting) return textReply(setting);
  if (/\b(which|what) (time ?)?step\b/i.test(asked)) return textReply("{limit}");
  return asksForCorners(prompt) ? { kind: "corners" } : undefined;
}

function offeredIn({ text: asked }: Prompt): string | undefined {
  return /[([]\s*['"]?([\p{L}\d]+)['"]?\s*(?:\/|,|-|\bor\b)/u.exec(asked)?.[1];
}

/** The handout asks for a file before the maps, and for corners after them. */
export function guessByPlace(prompt: Prompt, { turns, isAfterMap, takesLayout }: RunProgress): Reply {
  const hasArea = turns.some(({ reply }) => reply.kind === "corners");
  const keys = yesOrNoIn(prompt);
  if (keys) return textReply(hasArea ? keys.no : keys.yes);
  if (isAfterMap) return hasArea ? textReply("") : { kind: "corners" };
  const isOwed = (field: string): boolean => !turns.some(({ template }) => template === field);
  const owed = (takesLayout ? ["{layout}", "{limit}", "{rate}"] : ["{config}"]).find(isOwed);
  if (owed) return textReply(owed);
  // A program that has its file name and waits again with no prompt is reading all of its input first.
  return prompt.isSilent ? { kind: "leave" } : textReply(offeredIn(prompt) ?? "1");
}

/** What else could be typed at a prompt, the likeliest first. */
export function otherGuesses({ prompt, isAfterMap }: Pick<PromptTurn, "prompt" | "isAfterMap">): Reply[] {
  const offered = offeredIn(prompt) ?? [];
  return isAfterMap
    ? [
        textReply(""),
        { kind: "corners" },
        ...[offered, "y", "1", "{limit}", "n", "0", "q", "-1"].flat().map(textReply),
      ]
    : [offered, "", "{config}", "1", "y", "{rate}", "{limit}", "n", "0"].flat().map(textReply);
}

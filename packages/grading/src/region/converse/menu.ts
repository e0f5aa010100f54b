// Reads a program's menu by its shape, and guesses from each label what the choice is for.
import type { Prompt } from "./prompt.ts";

/** `map` shows the region, and `show` any other output. `last` shows something and then ends the program. */
export type Purpose =
  "load" | "run" | "step" | "map" | "show" | "area" | "last" | "quit" | "skip" | "unknown";

export interface MenuChoice {
  key: string;
  label: string;
  /** The purpose as guessed from the label alone. */
  purpose: Purpose;
}

/**
 * Matches features that students add to the assignment. They are skipped, since their maps and figures could be
 * taken for the assignment's.
 */
export const EXTRAS =
  /happ[iy]|traffic|weather|queue|crime|tax|budget|disaster|event|random|\bgames?\b|\bcolou?r|\bsave|export|\bedit|change|modif|custom|reset|restart|\badd\b|remove|debug/i;

/** A label gets the first purpose whose pattern matches it. */
const PURPOSES: readonly [Purpose, RegExp][] = [
  [
    "area",
    /\barea\b|sub-?region|coordinat|rectang|analy[sz]\w* (a|an|specific|part)\b|specific|zoom|closer/i,
  ],
  ["quit", /^\W*(end|stop|done|finish)\b|\b(quit|exit|leave)s?\b|\b(back|return)\b/i],
  ["skip", EXTRAS],
  ["skip", /help|about|credit|setting|instruction/i],
  ["show", /\b(print|display|show|output|view|see|get)s?\b/i],
  ["load", /\b(load|read|open|import|initiali[sz]e)s?\b/i],
  ["step", /\b(next|advance|continue|once|(one|single|a) (time ?)?step)\b|^step\b/i],
  ["run", /\b(run|start|begin|simulate|play)s?\b/i],
];

const KEY = String.raw`[[(<]?(\d{1,2}|[A-Za-z])(?:[\])>.:、．）：]|\s+[-=–:]>?\s)`;
/** Matches the start of another choice on the same line. */
const NEXT_KEY = String.raw`\s[[(]?(?:\d{1,2}|[A-Za-z])[\]).、]\s?\p{L}`;
const CHOICE = new RegExp(String.raw`(?:^|\s)${KEY}[.:]?\s*(\p{L}{2}(?:(?!${NEXT_KEY}).)*)`, "gu");
const STARTS_CHOICES = new RegExp(String.raw`^[^\p{L}\d]*${KEY}|\s\W?1[.)\]]\s`, "u");
const COMMAND = /^\W*([a-z]{2,10})\s+[-–]\s+(\p{L}.*)/gu;
const SPELLED_OUT = /(?:^|[\s,(])['"[]?(\d|[A-Za-z])['"\]]? (?:to|for) ([a-z][^,;)]*?)(?=[,;)]| or |$)/gi;

const MAX_LINES_BELOW = 3;

function choicesIn(lines: readonly string[], pattern: RegExp): MenuChoice[] {
  const found = lines.flatMap((line) => [...line.matchAll(pattern)]);
  const choices = found.map(([, key = "", label = ""]): MenuChoice => {
    const purpose = PURPOSES.find(([, words]) => words.test(label))?.[0] ?? "unknown";
    return { key, label: label.trim(), purpose };
  });
  // If two lists use the same keys, the later one is the current menu.
  return choices.filter((choice) => choice === choices.findLast(({ key }) => key === choice.key));
}

/** A numbered list in which most items have numbers is a list of figures, not a menu. */
function isMenu(choices: readonly MenuChoice[]): boolean {
  return choices.length > 1 && 2 * choices.filter(({ label }) => /\d/.test(label)).length <= choices.length;
}

/** The choices that a prompt offers. */
export function menuIn({ lines }: Prompt): MenuChoice[] | undefined {
  const nearby = lines.slice(-1 - MAX_LINES_BELOW);
  const isListed = (line: string): boolean => STARTS_CHOICES.test(line);
  return [
    nearby.some(isListed) ? choicesIn(lines.filter(isListed), CHOICE) : [],
    choicesIn(nearby, COMMAND).length > 0 ? choicesIn(lines, COMMAND) : [],
    choicesIn(nearby, SPELLED_OUT),
  ].find(isMenu);
}

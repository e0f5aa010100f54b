// Reads a program's menu, and chooses from it as someone would who wanted to see everything once.

type Purpose = "area" | "quit" | "skip" | "load" | "step" | "run" | "show";

export interface Choice {
  key: string;
  label: string;
  purpose: Purpose;
}

/** The first that fits a choice's label is its purpose. */
const PURPOSES: readonly [Purpose, RegExp][] = [
  [
    "area",
    /\barea\b|sub-?region|coordinat|rectang|analy[sz]\w* (a|an|specific|part)\b|specific|zoom|closer/i,
  ],
  ["quit", /\b(quit|exit|end|stop|leave)\b/i],
  ["skip", /edit|help|save|change|reset|restart|add\b|remove|about|credit|disaster|event|setting/i],
  ["load", /\b(load|read|open|import|initiali[sz]e)\b|config|\bfile\b/i],
  ["show", /\b(print|display|show|output|view|see|get)\b/i],
  ["step", /\b(next|advance|continue|(one|single|a) (time ?)?step)\b|^step\b/i],
  ["run", /\b(run|start|begin|simulate|simulation|play)\b/i],
  ["show", /total|pol+ut|popul|final|state|map/i],
  ["area", /analy/i],
];

const CHOICE =
  /(?:^|\s)[[(]?(\d{1,2}|[A-Za-z])(?:[\]).:]|\s[-=]>?)\s+([A-Za-z](?:(?!\s[[(]?(?:\d{1,2}|[A-Za-z])[\]).]\s).)*)/g;
const SPELLED_OUT = /(?:^|[\s,(])['"[]?(\d|[A-Za-z])['"\]]? (?:to|for) ([a-z][^,;)]*?)(?=[,;)]| or |$)/gi;
const MOST_MENU_LINES = 16;

/** The choices that some text ends with. Fewer than two are no menu. */
export function menuIn(text: string): Choice[] {
  const lines = text
    .trimEnd()
    .split("\n")
    .slice(-MOST_MENU_LINES)
    .map((line) => line.slice(0, 400).trim());
  const found = (pattern: RegExp, some: string[]): RegExpExecArray[] =>
    some.flatMap((line) => [...line.matchAll(pattern)]);
  const listedChoices = found(
    CHOICE,
    lines.filter((line) => /^\W*\w{1,2}\s?[\]).:=-]|\s\W?1[.)\]]\s/.test(line)),
  );
  const choices = (listedChoices.length > 1 ? listedChoices : found(SPELLED_OUT, lines.slice(-4))).map(
    ([, key = "", label = ""]) => ({
      key,
      label,
      purpose: PURPOSES.find(([, words]) => words.test(label))?.[0] ?? "skip",
    }),
  );
  return choices.length > 1 && choices.some(({ purpose }) => purpose !== "skip") ? choices : [];
}

export class MenuWalker {
  private readonly chosen = new Set<string>();
  private steps = 0;

  constructor(
    private readonly timeLimit: number,
    private readonly wantsArea: boolean,
  ) {}

  /** Undefined once there is nothing left to choose. */
  choose(menu: readonly Choice[]): Choice | undefined {
    const unused = (purpose: Purpose): Choice | undefined =>
      menu.find((choice) => choice.purpose === purpose && !this.chosen.has(choice.label));
    const offers = (purpose: Purpose): Choice | undefined =>
      menu.find((choice) => choice.purpose === purpose);
    const step = !offers("run") && this.steps <= this.timeLimit + 1 ? offers("step") : undefined;
    const first = (purpose: Purpose): Choice | undefined =>
      unused(purpose) === offers(purpose) ? offers(purpose) : undefined;
    const choice =
      first("load") ??
      first("run") ??
      step ??
      unused("show") ??
      (this.wantsArea ? first("area") : undefined) ??
      first("quit");
    if (choice) this.chosen.add(choice.label);
    if (choice === step) this.steps++;
    return choice;
  }
}

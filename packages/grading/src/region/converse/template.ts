// A template says what to type, as the staff write it in the sheet. Each plain line answers the next prompt. A
// standing line, such as "press enter => y", answers every prompt that has those words.
import { type Plan, planFields } from "../plan.ts";
import type { Prompt } from "./prompt.ts";
import type { PromptTurn } from "./script.ts";

export const CORNER_FIELDS = ["x1", "y1", "x2", "y2"] as const;
export type CornerField = (typeof CORNER_FIELDS)[number];

/** `width` and `height` are the area's. `enter` is empty. */
export const TEMPLATE_FIELDS = [
  "config",
  "layout",
  "limit",
  "rate",
  ...CORNER_FIELDS,
  "width",
  "height",
  "enter",
];

const ARROW = "=>";
/** Stands for a prompt with no words. */
const WORDLESS = "?";
const SIZES: Readonly<Record<string, CornerField>> = { width: "x2", height: "y2" };

export interface Template {
  /** These are typed once each, in order. */
  lines: string[];
  standing: { words: string; answer: string }[];
}

function wordsOf(text: string): string {
  return (
    text
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.join(" ") ?? WORDLESS
  );
}

export function parseTemplate(text = ""): Template {
  const written = text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
  const all = written.map((line) => line.replaceAll("{enter}", ""));
  return {
    lines: all.filter((line) => !line.includes(ARROW)),
    standing: all.flatMap((line) => {
      const at = line.indexOf(ARROW);
      return at < 0
        ? []
        : { words: wordsOf(line.slice(0, at)), answer: line.slice(at + ARROW.length).trim() };
    }),
  };
}

/** Writes an empty line as `{enter}`. A sheet trims its cells, so a first or last empty line would be lost. */
export function keptInCell(line: string): string {
  return line.trim() === "" ? `{enter}${line}` : line;
}

/** Returns the lines as they would be read back from a sheet, where a line feed may also be written \n. */
export function inputCellOf(lines: readonly string[]): string {
  return lines
    .flatMap((line) => line.split(/\r\n?|\n|\\n/))
    .map(keptInCell)
    .join("\n")
    .trim();
}

export function standingAnswer({ standing }: Template, prompt: Prompt): string | undefined {
  const asked = wordsOf(prompt.text);
  return standing.find(({ words }) => asked.includes(words))?.answer;
}

/** The line of a template that gives this answer whenever this prompt comes. */
export function standingLine(prompt: Prompt, answer: string): string {
  return `${wordsOf(prompt.text)} ${ARROW} ${answer}`.trimEnd();
}

/** Makes a template that would type the same answers on a run of any length. */
export function makeTemplate(turns: readonly PromptTurn[]): string {
  const lines = new Map<string | PromptTurn, string>();
  for (const turn of turns) {
    const same = turns.filter(({ key }) => key === turn.key);
    const isStanding =
      same.length > 2 &&
      same.every(({ template, reply }) => template === turn.template && reply.kind !== "corners");
    // How often a menu's step is chosen depends on the run, so the template ends here and the grader answers
    // the rest.
    const isStep = turn.choice && same.filter(({ template }) => template === turn.template).length > 2;
    if (isStep && !isStanding) break;
    if (isStanding) lines.set(turn.key, standingLine((same[0] as PromptTurn).prompt, turn.template));
    else lines.set(turn, turn.template);
  }
  return [...lines.values()].map((line) => `${line}\n`).join("");
}

/** The corners' numbers that a line gives. A width stands for the second x, and a height for the second y. */
export function cornersIn(template: string): CornerField[] {
  return [...template.matchAll(/\{([xy][12]|width|height)\}/g)].map(
    ([, name = ""]) => SIZES[name] ?? (name as CornerField),
  );
}

/** The value of each field. `base` is the number of the first row and column. */
export function fieldValuesOf(plan: Plan, corners: readonly number[], base: number): Record<string, string> {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = corners;
  return {
    ...planFields({ ...plan, corners: corners.map((value) => value + base) }),
    width: String(x2 - x1 + 1),
    height: String(y2 - y1 + 1),
    enter: "",
  };
}

export function filled(template: string, values: Readonly<Record<string, string>>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] as string) : whole,
  );
}

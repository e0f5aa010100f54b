// One run of a program, cut into what it printed for each command.
import { printable } from "@simplecity/common/escaping";
import type { Command } from "../converse/commands.ts";
import type { ClassicRun } from "../converse/converse.ts";
import { menuIn, TERMINAL_CODE } from "../menu.ts";

/** A command with what the program printed for it. */
export interface Step extends Command {
  /** Its place among the run's commands, and where its text begins in the output. */
  index: number;
  offset: number;
  /** All from the end of the menu's last line to the same place in the next menu. */
  text: string;
  /** That without the menu, its prompt, and the prompt for a panel's cell. */
  body: string;
  /** For a build: whether the program went on to ask where. Undefined if that cannot be told. */
  asksForCell?: boolean;
}

export interface Trace extends ClassicRun {
  steps: Step[];
  /** The command that it never came back from, if there is one. */
  unfinished?: Command;
  /** What it printed after its last menu. */
  farewell: string;
  /** Set if the program took the input for other commands than were meant: the command at which, if that is known. */
  outOfStep?: { at?: Command };
}

/** A first line up to its last `:`, `>` or `?`, and any prompt with no words on the line after. */
const PROMPT = /^\s*(?:.*[:>?]|.*)[ \t]*(?:\n[^\p{L}\p{N}\n]*[:>?][ \t]*)?/u;

export function commandText({ lines }: Command): string {
  return `"${printable(lines.join(" "))}"`;
}

function sharedLength(texts: readonly string[], at: (text: string, i: number) => string | undefined): number {
  const [first = ""] = texts;
  let length = 0;
  while (length < first.length && texts.every((text) => at(text, length) === at(first, length))) length++;
  return length;
}

/** The menu's heading and prompt are whatever comes before and after it every time. */
export function stepsIn(
  output: string,
  commands: readonly Command[],
): { steps: Step[]; farewell: string; spare: number } {
  const menu = menuIn(output);
  const pieces = menu === undefined ? [output] : output.split(menu);
  const heading = sharedLength(pieces.slice(0, -1), (text, i) => text.at(-1 - i));
  const tail = (pieces[1] ?? "").slice(
    0,
    sharedLength(pieces.slice(1), (text, i) => text[i]),
  );
  const lastLine = tail.slice(0, tail.indexOf("\n") + 1);
  const steps: Step[] = [];
  let used = 0;
  let offset = 0;
  for (const [index, command] of commands.entries()) {
    const own = pieces.slice(used, used + 1 + (command.badChoices ?? 0));
    used += 1 + (command.badChoices ?? 0);
    if (used >= pieces.length) break;
    const text = `${own.join(menu).slice(index === 0 ? 0 : lastLine.length)}${menu}${lastLine}`;
    const last = own.at(-1) as string;
    const said = last
      .slice(index === 0 ? 0 : tail.length, last.length - heading)
      .replace(TERMINAL_CODE, "")
      .replaceAll("\r", "");
    const isPanel = command.kind === "short" || command.kind === "long";
    steps.push({ ...command, index, offset, text, body: isPanel ? said.replace(PROMPT, "") : said });
    offset += text.length;
  }
  return { steps, farewell: output.slice(offset), spare: pieces.length - 1 - used };
}

/** The words with which a program asks for a cell, if it uses the same ones for demolishing or panels as for building. */
function cellPrompt(steps: readonly Step[]): string | undefined {
  const asking = steps.find(({ kind }) => kind === "demolish" || kind === "short" || kind === "long");
  const guesses = [
    asking?.text
      .split("\n")
      .find((line) => /\p{L}/u.test(line))
      ?.match(/\p{L}[\p{L} ]+/u)?.[0],
    "enter x y",
  ];
  const builds = steps.filter(({ kind }) => kind === "build");
  return guesses.find((words) => words && builds.some(({ body }) => body.includes(words)));
}

export function tracesOf(runs: readonly ClassicRun[]): Trace[] {
  const cut = runs.map((run) => ({ ...run, ...stepsIn(run.run.output, run.commands) }));
  const prompt = cellPrompt(cut.flatMap(({ steps }) => steps));
  return cut.map(({ spare, ...trace }): Trace => {
    const { steps, commands, isWhole } = trace;
    for (const step of steps.filter(({ kind }) => kind === "build")) {
      if (!isWhole) step.asksForCell = step.hasBadAnswers ? undefined : !step.isCutShort;
      else if (prompt) step.asksForCell = step.body.includes(prompt);
      else if (step.body.includes("Not enough budget")) step.asksForCell = false;
    }
    const unfinished = commands[steps.length];
    // Once it has asked more or less than the transcript answers, it takes answers for choices.
    const astray = steps.find(
      (step) =>
        isWhole && (step.asksForCell === Boolean(step.isCutShort) || (step.hasBadAnswers && spare > 0)),
    );
    if (astray?.asksForCell === Boolean(astray?.isCutShort))
      return { ...trace, steps: steps.slice(0, astray.index + 1) };
    if (astray || spare > 0)
      return { ...trace, steps: steps.slice(0, astray?.index ?? 0), outOfStep: { at: astray } };
    return { ...trace, unfinished };
  });
}

// One run of a program, cut into what it printed for each command.
import { printable } from "@simplecity/common/escaping";
import type { Building } from "@simplecity/engine/classic/settings";
import type { ClassicRules } from "@simplecity/engine/classic/state";
import { TERMINAL_CODE } from "../../core/terminal.ts";
import type { ProbeCommand } from "../converse/commands.ts";
import type { ClassicRun } from "../converse/converse.ts";
import { findMainMenu } from "../menu.ts";
import { buildingFinder } from "./label-key.ts";
import { type MapSample, mapReader, type PrintedMap } from "./map.ts";
import { openedBy, played } from "./play.ts";

/** A command with what the program printed for it. */
export interface Step extends ProbeCommand {
  /** The command's index in the run, and the offset in the output at which its text begins. */
  index: number;
  offset: number;
  /** Everything from the end of one menu's last line to the same place in the next menu. */
  text: string;
  /** The text without the menu, the menu's prompt or the prompt for a panel's cell. */
  body: string;
  /** The offset in the output of `cellPrompt`, or of the body if there is none. */
  bodyOffset: number;
  /** The prompt that asked for a panel's cell. */
  cellPrompt?: string;
  /** Whether a build command went on to ask for a cell. Undefined if that cannot be told. */
  asksForCell?: boolean;
  /** What a map command printed, if a square of cells could be read. */
  grid?: PrintedMap;
  /** For a panel: the building that it names. */
  named?: Building;
}

export interface ClassicTrace extends ClassicRun {
  steps: Step[];
  /** The command that it never came back from, if there is one. */
  unfinished?: ProbeCommand;
  /** What it printed after its last menu. */
  afterLastMenu: string;
  /** Set if the program took its input for other commands than were meant. `at` is where that began, if known. */
  outOfStep?: { at?: ProbeCommand };
}

/** Matches a first line up to its last `:`, `>` or `?`, and a prompt with no words on the next line. */
const PROMPT = /^\s*(?:.*[:>?]|.*)[ \t]*(?:\n[^\p{L}\p{N}\n]*[:>?][ \t]*)?/u;

/** No real report is longer than this. Cutting off runaway output keeps the regular expressions quick. */
const LONGEST_LINE = 300;
const LONGEST_REPORT = 20_000;

function plainText(text: string): string {
  const plain = text.slice(0, LONGEST_REPORT).replace(TERMINAL_CODE, "").replaceAll("\r\n", "\n");
  if (plain.length <= LONGEST_LINE) return plain;
  return plain
    .split("\n")
    .map((line) => line.slice(0, LONGEST_LINE))
    .join("\n");
}

export function commandText({ lines }: ProbeCommand): string {
  return `"${printable(lines.join(" "))}"`;
}

function sharedLength(texts: readonly string[], at: (text: string, i: number) => string | undefined): number {
  const [first = ""] = texts;
  let length = 0;
  while (length < first.length && texts.every((text) => at(text, length) === at(first, length))) length++;
  return length;
}

/**
 * Splits an output at its main menus. Text that comes before or after every menu counts as part of the menu.
 * `extraMenus` is how many more menus there were than commands.
 */
export function stepsIn(
  output: string,
  commands: readonly ProbeCommand[],
): { steps: Step[]; afterLastMenu: string; extraMenus: number } {
  const menu = findMainMenu(output);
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
    const said = plainText(last.slice(index === 0 ? 0 : tail.length, last.length - heading));
    const isPanel = command.kind === "short" || command.kind === "long";
    const cellPrompt = isPanel ? PROMPT.exec(said)?.[0] : undefined;
    const bodyOffset =
      offset + text.length - `${last}${menu}${lastLine}`.length + (index === 0 ? 0 : tail.length);
    steps.push({
      ...command,
      index,
      offset,
      bodyOffset,
      text,
      body: said.slice(cellPrompt?.length),
      cellPrompt,
    });
    offset += text.length;
  }
  return { steps, afterLastMenu: output.slice(offset), extraMenus: pieces.length - 1 - used };
}

/**
 * Finds the prompt with which a program asks where to build. It tries the course's words, then the program's
 * own prompt for a panel's cell.
 */
function buildPrompt(steps: readonly Step[]): string | undefined {
  const prompts = steps.flatMap(({ cellPrompt }) => cellPrompt?.trim() ?? []).sort();
  // The median is the usual prompt, even if a run that got out of step adds some odd ones.
  const guesses = ["enter x y", prompts[prompts.length >> 1]];
  const builds = steps.filter(({ kind }) => kind === "build");
  return guesses.find((words) => words && builds.some(({ body }) => body.includes(words)));
}

/** Whether a build command asked for more or fewer answers than were typed. All later input is then misaligned. */
export function asksOtherwise({ asksForCell, isCutShort = false }: Step): boolean {
  return asksForCell === isCutShort;
}

/** Returns a run's first map, which is the least likely to have been altered by a wrong change. */
function firstMap(rules: ClassicRules, { steps, files }: Pick<ClassicTrace, "steps" | "files">): MapSample[] {
  const map = steps.find(({ kind }) => kind === "map");
  const start = steps[0] && openedBy(rules, files, steps[0]);
  return map && start ? [{ text: map.body, city: played(start, rules, steps.slice(0, map.index)) }] : [];
}

/** Splits each run into steps. A trace is cut off where the program gets out of step with the commands. */
export function tracesOf(rules: ClassicRules, runs: readonly ClassicRun[]): ClassicTrace[] {
  const cut = runs.map((run) => ({ ...run, ...stepsIn(run.run.output, run.commands) }));
  const prompt = buildPrompt(cut.flatMap(({ steps }) => steps));
  const readMap = mapReader(
    rules.settings,
    cut.flatMap((run) => firstMap(rules, run)),
  );
  const buildingNamedIn = buildingFinder(rules.settings);
  for (const step of cut.flatMap(({ steps }) => steps)) {
    if (step.kind === "map") step.grid = readMap(step.body);
    if (step.kind === "short" || step.kind === "long") step.named = buildingNamedIn(step.body);
  }
  return cut.map(({ extraMenus, ...trace }): ClassicTrace => {
    const { steps, commands, files, isAllAtOnce } = trace;
    for (const step of steps.filter(({ kind, hasBadAnswers }) => kind === "build" && !hasBadAnswers)) {
      if (!isAllAtOnce) step.asksForCell = !step.isCutShort;
      else if (prompt) step.asksForCell = step.body.includes(prompt);
      else if (step.body.includes("Not enough budget")) step.asksForCell = false;
    }
    const { size = 0 } = (commands[0] && openedBy(rules, files, commands[0])) ?? {};
    const drawn = steps.find(({ kind }) => kind === "map");
    const excess = (drawn?.grid?.rows.length ?? size) - size;
    // If a bad answer was accepted, the later answers are taken as menu choices, and the menu comes straight
    // back.
    const isTakenEarly = (step: Step): boolean =>
      extraMenus > 0 || (steps[step.index + 1]?.kind !== "turn" && steps[step.index + 1]?.body.trim() === "");
    const upTo = (end: number): ClassicTrace => ({ ...trace, steps: steps.slice(0, end) });
    for (const step of steps) {
      // If the city has the wrong size, stop here: the later commands' cells were chosen for the right size.
      if (excess < 0 && step === drawn) return upTo(step.index + 1);
      if (excess > 0 && step.kind === "build" && step.hasBadAnswers) return upTo(step.index);
      if (isAllAtOnce && asksOtherwise(step)) return upTo(step.index + 1);
      if (isAllAtOnce && step.hasBadAnswers && isTakenEarly(step))
        return { ...upTo(step.index), outOfStep: { at: step } };
    }
    if (extraMenus > 0) return { ...upTo(0), outOfStep: {} };
    return { ...trace, unfinished: commands[steps.length] };
  });
}

// Turns output that was printed elsewhere into a run.

import { decodeText } from "@simplecity/common/encoding";
import { classicDialogue } from "@simplecity/engine/classic/dialogue";
import { classicRules } from "@simplecity/engine/classic/rules";
import { BUILDINGS, type ClassicSettings } from "@simplecity/engine/classic/settings";
import { fileTexts, simulate, type TestInput } from "../../core/program.ts";
import { findMainMenu } from "../menu.ts";
import type { CommandKind, ProbeCommand } from "./commands.ts";
import type { ClassicRun } from "./converse.ts";

const START_MENU: readonly CommandKind[] = ["new", "load"];
const MAIN_MENU: readonly CommandKind[] = [
  "build",
  "demolish",
  "short",
  "long",
  "status",
  "map",
  "turn",
  "save",
];

/**
 * Works out one command from what was typed, and from what the reference game printed for it, including the
 * menu.
 */
function commandOf(
  isFirst: boolean,
  label: string,
  typed: string,
  printed: string,
): ProbeCommand | undefined {
  const choice = Number(printed[printed.indexOf(`. ${label}\n`) - 1]);
  const kind = (isFirst ? START_MENU : MAIN_MENU)[choice - 1];
  if (!kind) return undefined;
  const lines = typed.trim().split("\n");
  const badChoices = isFirst ? 0 : printed.split(findMainMenu(printed) as string).length - 2;
  // The dialogue drops the rest of a line after something that is not a number, so this does too.
  const numbers = (typed.replace(/[^\d\s+-].*/g, "").match(/[+-]?\d+/g) ?? []).map(Number);
  const answers = numbers.slice(numbers.indexOf(choice) + 1);
  const [x = 0, y = 0] = answers.slice(-2);
  const at = printed.includes("x y") ? { x, y } : undefined;
  const command: ProbeCommand = { kind, lines, badChoices, at };
  if (kind === "new") return { ...command, size: answers.at(-1), hasBadAnswers: answers.length > 1 };
  if (kind === "load" || kind === "save") return { ...command, file: typed.trim().split(/\s+/).at(-1) };
  if (kind !== "build") return command;
  const building = answers.map((code) => BUILDINGS[code - 1]).find(Boolean);
  return { ...command, building, isCutShort: !at, hasBadAnswers: answers.length > (at ? 3 : 1) };
}

/** Splits the input into commands by playing it on the reference game. */
export function runOf(settings: ClassicSettings, input: TestInput, output: string): ClassicRun | undefined {
  const reference = simulate(classicDialogue(classicRules(settings)), input);
  const commands = reference.commands.flatMap(({ label, inputStart, inputEnd, outputEnd }, i) => {
    const printed = reference.output.slice(reference.commands[i - 1]?.outputEnd ?? 0, outputEnd);
    return (
      commandOf(i === 0, label, decodeText(reference.input.subarray(inputStart, inputEnd)), printed) ?? []
    );
  });
  const menu = findMainMenu(output);
  if (commands.length === 0 || !menu) return undefined;
  // Input that ends before Quit leaves the course's program printing its menu for ever.
  const menus = commands.reduce((sum, { badChoices = 0 }) => sum + 1 + badChoices, 0);
  const pieces = output.split(menu);
  const hasQuit = reference.ending.status === "finished";
  const kept = hasQuit ? output : pieces.slice(0, menus + 1).join(menu);
  const run = {
    name: "this run",
    args: [],
    stdin: decodeText(input.stdin),
    files: fileTexts(input.files),
    output: kept,
  };
  return { run, files: input.files, commands, hasQuit, isAllAtOnce: true };
}

// One run of a program, cut into what it printed for each command.

import { decodeText, decodeUtf8 } from "@simplecity/common/encoding";
import { classicDialogue } from "@simplecity/engine/classic/dialogue";
import { BUILDINGS } from "@simplecity/engine/classic/settings";
import type { ClassicRules } from "@simplecity/engine/classic/state";
import type { Folder } from "@simplecity/engine/dialogues";
import { typedFor } from "@simplecity/engine/dialogues";
import type { ProbeRun } from "../../core/old-rubric.ts";
import { type Fault, type Program, simulate, type TestInput } from "../../core/program.ts";
import type { Command, CommandKind, Probe } from "./probes.ts";

const OUTPUT_BYTES = 4_000_000;
const MOST_EXTRA_PROMPTS = 2;
const QUIT = "9";
/** The main menu's last line, and the prompt after it. */
const MENU_END = /(?<=^|\n)[^\w\n]*9[^\w\n]+(?:quit|exit)[^\n]*\n(?:[^\w\n]*>[ ]?)?/gi;

/** A command with what followed it, up to and including the next main menu. */
export interface Step extends Command {
  text: string;
}

export interface Trace {
  run: ProbeRun;
  files: Folder;
  steps: Step[];
  /** The command that it never came back from, if there is one. */
  unfinished?: Command;
  fault?: Fault;
  sanitizerReport?: Fault;
  /** The files that it saved. Undefined where only its output is known. */
  left?: Folder;
}

/** The output in pieces, each ending with a main menu. */
export function piecesOf(output: string): string[] {
  const ends = [...output.matchAll(MENU_END)].map(({ index, 0: text }) => index + text.length);
  return ends.map((end, i) => output.slice(ends[i - 1] ?? 0, end));
}

/** Types ahead where it can, and a line at a time where a wrong program could ask more or less than a right one. */
class Typist {
  typed = "";
  private next = 0;
  private lines: string[] = [];
  private last = "";
  private extras = 0;

  constructor(private readonly commands: readonly Command[]) {}

  answer(printed: string): string | undefined {
    const pieces = piecesOf(printed);
    const isAtMenu =
      this.next === 0 ||
      (pieces.length > 0 &&
        printed.slice(pieces.join("").length).trim().length < 30 &&
        !/please|enter (x|the|grid)/i.test(printed.slice(pieces.join("").length)));
    if (isAtMenu) this.lines = this.nextLines();
    else if (this.lines.length === 0 && this.extras++ < MOST_EXTRA_PROMPTS) this.lines = [this.last];
    const line = this.lines.shift();
    if (line === undefined) return undefined;
    this.last = line.slice(line.lastIndexOf("\n") + 1);
    this.typed += `${line}\n`;
    return `${line}\n`;
  }

  private nextLines(): string[] {
    this.extras = 0;
    const ahead: string[] = [];
    while (this.commands[this.next]?.isPlain) ahead.push(...(this.commands[this.next++] as Command).lines);
    const [first, ...rest] =
      this.next <= this.commands.length ? (this.commands[this.next++]?.lines ?? [QUIT]) : [];
    return first === undefined ? [] : [[...ahead, first].join("\n"), ...rest];
  }
}

function textsOf(files: Folder): Record<string, string> {
  return Object.fromEntries([...files].map(([name, bytes]) => [name, decodeText(bytes)]));
}

export async function runProbe(
  program: Program,
  { name, commands, files }: Probe,
  sanitize: boolean,
): Promise<Trace> {
  const typist = new Typist(commands);
  const { stdout, left, fault, sanitizerReport } = await program({
    stdin: new Uint8Array(),
    files,
    answer: (printed) => typist.answer(decodeUtf8(printed)),
    wanted: commands.flatMap(({ kind, file }) => (kind === "save" && file ? file : [])),
    outputBytes: OUTPUT_BYTES,
    sanitize,
  });
  const output = decodeUtf8(stdout);
  const pieces = piecesOf(output).slice(0, commands.length);
  return {
    run: {
      name,
      args: [],
      stdin: typist.typed,
      files: textsOf(files),
      output,
      fault: fault?.status === undefined ? fault?.message : undefined,
    },
    files,
    steps: pieces.map((text, i) => ({ ...(commands[i] as Command), text })),
    unfinished: commands[pieces.length],
    fault,
    sanitizerReport,
    left,
  };
}

const KINDS: readonly CommandKind[] = ["build", "demolish", "short", "long", "status", "map", "turn", "save"];

/** A transcript's commands, as the reference game takes them, with the output that a program gave for each. */
export function traceOfOutput(rules: ClassicRules, input: TestInput, output: string): Trace {
  const reference = simulate(classicDialogue(rules), input);
  const pieces = piecesOf(output);
  const commands = reference.commands.slice(0, -1).map((command, i): Command & { refusals: number } => {
    const printed = reference.output.slice(reference.commands[i - 1]?.outputEnd ?? 0, command.outputEnd);
    const all = typedFor(reference, command).typed.split(" ");
    // Each choice that the main menu refuses brings the menu up again.
    const refusals = Math.max(0, piecesOf(printed).length - 1);
    const lines = i === 0 ? all : all.slice(all.findIndex((word) => /^[1-8]$/.test(word)));
    const kind =
      i === 0 ? (command.label === "New Game" ? "new" : "load") : (KINDS[Number(lines[0]) - 1] ?? "status");
    const [x = 0, y = 0] = lines.slice(-2).map(Number);
    const building = BUILDINGS[Number(lines.slice(1).find((word) => /^[1-6]$/.test(word))) - 1];
    return {
      kind,
      lines,
      refusals,
      building,
      file: lines.at(-1),
      at: printed.includes("x y") ? { x, y } : undefined,
    };
  });
  const steps = commands.flatMap(({ refusals, ...command }) => {
    const text = pieces.splice(0, refusals + 1)[refusals];
    return text === undefined ? [] : [{ ...command, text }];
  });
  const run = {
    name: "this run",
    args: [],
    stdin: decodeText(input.stdin),
    files: textsOf(input.files),
    output,
  };
  return { run, files: input.files, steps, unfinished: commands[steps.length] };
}

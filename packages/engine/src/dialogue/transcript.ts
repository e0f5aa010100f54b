import { decodeText, encodeText, toUtf8 } from "@simplecity/common/encoding";
import { MEGABYTE } from "@simplecity/common/numbers";
import { type DialogueEnding, drive, type Files } from "./drive.ts";
import { inputLines, linesFromBytes } from "./input-lines.ts";
import { isSpace } from "./keyboard.ts";
import type { Dialogue, DialogueEvent } from "./requests.ts";

export const MAX_TRANSCRIPT_BYTES = 64 * MEGABYTE;
const MAX_OUTPUT_LENGTH = 256 * MEGABYTE;

/** One command of a transcript, with its share of the input and of the output. */
export interface TranscriptCommand {
  label: string;
  /** Where its bytes lie in `TranscriptRun.input`. */
  inputStart: number;
  inputEnd: number;
  /** Where its text ends in `TranscriptRun.output`. It begins where the previous command's ends. */
  outputEnd: number;
}

export interface TranscriptRun {
  /** The transcript in UTF-8. */
  input: Uint8Array;
  output: string;
  warnings: string[];
  commands: TranscriptCommand[];
  ending: DialogueEnding;
  /** The first figure that passed 32 bits, if any did. */
  overflow?: string;
  /** How much had been printed by then. */
  overflowAt?: number;
}

export interface ReplayOptions {
  echo?: boolean;
  observe?(event: DialogueEvent): void;
  /** Supplies the input in place of the transcript. It gets the output since its last call, and returns what to type. */
  answer?(printed: string): string | undefined;
}

/** Runs a dialogue on a transcript, and records its output. */
export function runTranscript(
  dialogue: Dialogue,
  transcript: Uint8Array,
  files: Files,
  options: ReplayOptions = {},
): TranscriptRun {
  const input = toUtf8(transcript);
  const run: TranscriptRun = {
    input,
    output: "",
    warnings: [],
    commands: [],
    ending: { status: "finished" },
  };
  const endCommand = (label: string, inputEnd: number): void => {
    const inputStart = run.commands.at(-1)?.inputEnd ?? 0;
    run.commands.push({ label, inputStart, inputEnd, outputEnd: run.output.length });
  };
  let answered = 0;
  const ask = (): Uint8Array | undefined => {
    const text = options.answer?.(run.output.slice(answered));
    answered = run.output.length;
    return text === undefined ? undefined : encodeText(text);
  };
  run.ending = drive(dialogue, {
    input: options.answer ? inputLines(ask) : linesFromBytes(transcript),
    files,
    echo: options.echo,
    print: (text) => {
      run.output += text;
    },
    warn: (text) => run.warnings.push(text),
    mustStop: () =>
      run.output.length > MAX_OUTPUT_LENGTH
        ? `The output passed the limit of ${MAX_OUTPUT_LENGTH / MEGABYTE} MB.`
        : undefined,
    observe: (event) => {
      if (event.kind === "command") endCommand(event.label, event.inputEnd);
      if (event.kind === "overflow" && !run.overflow) {
        run.overflow = event.figure;
        run.overflowAt = run.output.length;
      }
      options.observe?.(event);
    },
  });
  if (run.ending.status !== "finished") endCommand("an unfinished command", input.length);
  return run;
}

/** What was typed for a command, and the line of the transcript where it starts. */
export function typedFor(run: TranscriptRun, command: TranscriptCommand): { typed: string; line: number } {
  let start = command.inputStart;
  while (start < command.inputEnd && isSpace(run.input[start])) start++;
  let line = 1;
  for (let i = 0; i < start; i++) if (run.input[i] === 10) line++;
  const typed = decodeText(run.input.subarray(start, command.inputEnd));
  return { typed: typed.replace(/[ \t\r\n]+/g, " ").trim(), line };
}

/** Finds the command that printed this line and column, both counted from 1. Past the end, it gives the last command. */
export function commandAt(
  { output, commands }: TranscriptRun,
  line: number,
  column = 1,
): TranscriptCommand | undefined {
  let offset = 0;
  for (let passed = 1; passed < line && offset < output.length; passed++)
    offset = output.indexOf("\n", offset) + 1 || output.length;
  return commands.find(({ outputEnd }) => outputEnd > offset + column - 1) ?? commands.at(-1);
}

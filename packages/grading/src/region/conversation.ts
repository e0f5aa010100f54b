// The record of one run of a region program: what it printed and what was typed, before any of it is
// interpreted.

import { decodeText } from "@simplecity/common/encoding";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { Doubt, ProbeRun } from "../core/evidence.ts";
import type { RunFailure, TestInput } from "../core/program.ts";
import { fileTexts } from "../core/program.ts";
import { planOf } from "./plan.ts";
import type { Probe } from "./probes/probe.ts";

/** What a program printed, and what was then typed. */
export interface Exchange {
  printed: string;
  /** The typed line, without its line feed. */
  typed: string;
  /** How many of the area's four corner numbers the line has. */
  corners: number;
}

/** The parts of the `input` rule. */
export type InputPart = "the file's name" | "the files' form" | "no questions of its own" | "the corners";

/** How one program takes its input. All of its runs share this. */
export interface InputProfile {
  /**
   * Each way in which its input differs from the handout's. The text completes a sentence that begins with
   * "It".
   */
  deviations: { part: InputPart; text: string }[];
  /**
   * The run that shows those deviations. If the program rejects the handout's input, it is the run on that
   * input.
   */
  shownBy: ProbeRun;
  /** Doubts about answers that the grader typed without being sure what the program asked. */
  doubts: Doubt[];
}

export interface RegionConversation {
  probe: Probe;
  run: ProbeRun;
  /**
   * Undefined if it is not known when the program asked for what: its input was given all at once, or the output
   * was made elsewhere. `rest` is then all of the output.
   */
  exchanges?: Exchange[];
  /** What it printed after the last thing that was typed. */
  rest: string;
  /** Whether it was still asking for something when the run was ended. */
  isLeftWaiting: boolean;
  /** Set if the program crashed, hung or printed too much. An exit status that it chose does not count. */
  fault?: RunFailure;
  /** Undefined during discovery, and for output that was printed elsewhere. */
  inputProfile?: InputProfile;
}

/**
 * Turns output that was printed elsewhere into a run. Returns undefined if the input is not a complete run of
 * region.
 */
export function conversationOf(
  settings: RegionSettings,
  input: TestInput,
  output: string,
): RegionConversation | undefined {
  const plan = planOf(settings, input);
  const files = fileTexts(input.files);
  const run = { name: "this run", args: [], stdin: decodeText(input.stdin), files, output };
  return plan && { probe: { name: run.name, plan }, run, rest: output, isLeftWaiting: false };
}

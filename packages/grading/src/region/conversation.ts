// What conversing with a region program gives: its runs, as they happened, with nothing yet read from them.
import { decodeText } from "@simplecity/common/encoding";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { Doubt, ProbeRun } from "../core/evidence.ts";
import type { Fault, TestInput } from "../core/program.ts";
import { planOf } from "./plan.ts";
import type { Probe } from "./probes/probe.ts";

/** What a program printed, and what was then typed. */
export interface Exchange {
  printed: string;
  /** Without its line feed. */
  typed: string;
  /** How many of the corners' numbers it holds. */
  corners: number;
}

/** The parts of the `input` rule. */
export type InputPart = "the file's name" | "the files' form" | "no questions of its own" | "the corners";

/** How one program takes its input. All of its runs share this. */
export interface Manner {
  /** Each way in which that is not the handout's, in words that can follow "It". */
  departures: { part: InputPart; text: string }[];
  /** The run to show for them: on the handout's own input, if the program does not take that. */
  shownBy: ProbeRun;
  /** Whatever was typed to it that it may not have asked for. */
  doubts: Doubt[];
}

export interface Conversation {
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
  /** Set if it crashed, hung or flooded. An exit status of its own choosing is no fault. */
  fault?: Fault;
  /** Undefined while it is being found out, and for output that was made elsewhere. */
  manner?: Manner;
}

/** Output that was made elsewhere, as a run. Undefined if the input is no whole run of region. */
export function conversationOf(
  settings: RegionSettings,
  input: TestInput,
  output: string,
): Conversation | undefined {
  const plan = planOf(settings, input);
  const files = Object.fromEntries([...input.files].map(([name, bytes]) => [name, decodeText(bytes)]));
  const run = { name: "this run", args: [], stdin: decodeText(input.stdin), files, output };
  return plan && { probe: { name: run.name, plan }, run, rest: output, isLeftWaiting: false };
}

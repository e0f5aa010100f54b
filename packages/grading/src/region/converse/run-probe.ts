// Runs a program on one probe, and records what was printed and what was typed.

import { decodeUtf8, encodeText } from "@simplecity/common/encoding";
import type { ProbeRun } from "../../core/evidence.ts";
import type { RunOutcome, RunRequest } from "../../core/program.ts";
import { fileTexts, ignoringExitStatus } from "../../core/program.ts";
import type { Exchange, RegionConversation } from "../conversation.ts";
import type { Probe } from "../probes/probe.ts";
import { filesFor } from "./input-form.ts";
import { Responder } from "./responder.ts";
import type { PromptTurn } from "./script.ts";
import { type ConversationSetup, valuesFor } from "./setup.ts";
import { CORNER_FIELDS, cornersIn, filled } from "./template.ts";

/** This is enough for hundreds of steps, and soon stops a program that prints for ever. */
const OUTPUT_BYTES = 600_000;

export const HANDOUT_TRANSCRIPT = ["config", ...CORNER_FIELDS].map((field) => `{${field}}`);

/** A conversation, with the details that discovery needs in order to improve on it. */
export interface Recording {
  conversation: RegionConversation;
  /** Undefined if the input was given all at once. */
  responder?: Responder;
  outcome: RunOutcome;
}

interface RawRun {
  outcome: RunOutcome;
  run: Pick<ProbeRun, "name" | "args" | "files" | "fault">;
  shared: Pick<RegionConversation, "probe" | "fault" | "inputProfile">;
}

async function runWith(
  setup: ConversationSetup,
  probe: Probe,
  input: Pick<RunRequest, "stdin" | "answer">,
): Promise<RawRun> {
  const { program, settings, hints, form, inputProfile } = setup;
  const { plan, name } = probe;
  const files = filesFor(settings, plan, form, hints);
  const args = form.includes("argument") ? [plan.config] : [];
  const outcome = await program({
    ...input,
    files: new Map([...hints.data, ...files]),
    args,
    fields: valuesFor(setup, plan, plan.corners),
    wanted: [],
    outputBytes: OUTPUT_BYTES,
    sanitize: false,
    isProbe: true,
  });
  const fault = ignoringExitStatus(outcome.fault);
  return {
    outcome,
    run: { name, args, files: fileTexts(files), fault: fault?.message },
    shared: { probe, fault, inputProfile },
  };
}

/** Builds the whole input. Any invalid corners go before the valid ones, for a program that asks again. */
function stdinOf(setup: ConversationSetup, { plan, outside }: Probe): string {
  const lines = setup.transcript ?? HANDOUT_TRANSCRIPT;
  const isCorner = (line: string): boolean => cornersIn(line).length > 0;
  const typed = lines.map((line) => filled(line, valuesFor(setup, plan, plan.corners)));
  const refused = outside
    ? lines.filter(isCorner).map((line) => filled(line, valuesFor(setup, plan, outside)))
    : [];
  return typed
    .toSpliced(lines.findIndex(isCorner), 0, ...refused)
    .map((line) => `${line}\n`)
    .join("");
}

async function allAtOnce(setup: ConversationSetup, probe: Probe): Promise<Recording> {
  const stdin = stdinOf(setup, probe);
  const { outcome, run, shared } = await runWith(setup, probe, { stdin: encodeText(stdin) });
  const rest = decodeUtf8(outcome.stdout);
  return {
    outcome,
    conversation: { ...shared, run: { ...run, stdin, output: rest }, rest, isLeftWaiting: false },
  };
}

/**
 * If a program asks for three or four corners, some numbers are typed twice. Each is counted only the last
 * time.
 */
function exchangesOf(turns: readonly PromptTurn[], round: readonly string[]): Exchange[] {
  const countOf = (at: number): number => {
    const later = cornersIn(round.slice(at + 1).join());
    return cornersIn(round[at] as string).filter((field) => !later.includes(field)).length;
  };
  return turns.map(({ printed, typed, corners, template }) => ({
    printed,
    typed,
    corners: round.includes(template) ? countOf(round.indexOf(template)) : corners,
  }));
}

export async function recordRun(setup: ConversationSetup, probe: Probe): Promise<Recording> {
  if (setup.isAllAtOnce) return allAtOnce(setup, probe);
  const responder = new Responder(setup, probe);
  const { outcome, run, shared } = await runWith(setup, probe, {
    stdin: new Uint8Array(),
    answer: (printed) => responder.answer(printed),
  });
  if (outcome.cannotConverse) return allAtOnce(setup, probe);
  const round = setup.script.round ?? responder.corners.firstRound ?? [];
  const exchanges = exchangesOf(
    responder.turns,
    round.map(({ template }) => template),
  );
  const rest = decodeUtf8(outcome.stdout.subarray(responder.bytesRead));
  // The stored input has the corners even if the run was ended at their prompt, because a student will run it
  // again.
  const untyped = responder.stoppedAt?.reply.kind === "corners" && !responder.corners.firstRound ? round : [];
  const corners = untyped.map(({ template }) =>
    filled(template, valuesFor(setup, probe.plan, probe.plan.corners)),
  );
  const stdin = [...exchanges.map(({ typed }) => typed), ...corners].map((line) => `${line}\n`).join("");
  const output = exchanges.map(({ printed, typed }) => `${printed}${typed}\n`).join("") + rest;
  const isLeftWaiting = responder.stoppedAt !== undefined;
  return {
    outcome,
    responder,
    conversation: { ...shared, run: { ...run, stdin, output }, exchanges, rest, isLeftWaiting },
  };
}

export async function runProbe(setup: ConversationSetup, probe: Probe): Promise<RegionConversation> {
  return (await recordRun(setup, probe)).conversation;
}

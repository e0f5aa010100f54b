// Finds the lines to give a program all at once, as a shell's < would, when it cannot be answered prompt by
// prompt.
import type { Probe } from "../probes/probe.ts";
import { betterAttempt, type ConversationAttempt, hasReadFiles, tryOn } from "./attempt.ts";
import { CORNER_TRANSCRIPTS } from "./find-corners.ts";
import { FileSearch } from "./find-files.ts";
import { HANDOUT_TRANSCRIPT } from "./run-probe.ts";
import type { ConversationSetup } from "./setup.ts";
import { cornersIn, parseTemplate } from "./template.ts";

/** What may come before the corners: the file's name, nothing if that is not typed, or a yes or a menu's first choice. */
const OPENINGS: readonly (readonly string[])[] = [["{config}"], [], ["{config}", "y"], ["1", "{config}"]];

/** Returns the staff's lines if they gave any, and otherwise the handout's. */
export function firstTranscript(template?: string): readonly string[] {
  const { lines } = parseTemplate(template);
  return lines.length > 0 ? lines : HANDOUT_TRANSCRIPT;
}

export function tryAllAtOnce(
  setup: ConversationSetup,
  probe: Probe,
  transcript: readonly string[],
): Promise<ConversationAttempt> {
  return tryOn({ ...setup, transcript, isAllAtOnce: true }, probe);
}

/** `start` must be an attempt that was given all of its input at once. */
export async function findTranscript(
  start: ConversationAttempt,
  isFormFixed: boolean,
): Promise<ConversationAttempt> {
  const { probe } = start;
  let best = isFormFixed || hasReadFiles(start) ? start : await new FileSearch(start).find();
  if (parseTemplate(start.setup.template).lines.length > 0) return best;
  const attempt = async (transcript: readonly string[]): Promise<void> => {
    const isKnown = String(transcript) === String(best.setup.transcript);
    if (best.area !== "right" && !isKnown)
      best = betterAttempt(best, await tryAllAtOnce(best.setup, probe, transcript));
  };
  for (const opening of OPENINGS) await attempt([...opening, ...HANDOUT_TRANSCRIPT.slice(1)]);
  const opening = (best.setup.transcript ?? []).filter((line) => cornersIn(line).length === 0);
  for (const corners of CORNER_TRANSCRIPTS) await attempt([...opening, ...corners]);
  return best;
}

// Finds the lines to give a program all at once, as a shell's < would, where a conversation cannot be had.
import type { Probe } from "../probes/probe.ts";
import { CORNER_TRANSCRIPTS } from "./find-corners.ts";
import { FileSearch } from "./find-files.ts";
import type { Link } from "./link.ts";
import { HANDOUT_TRANSCRIPT } from "./run-probe.ts";
import { cornersIn, parseTemplate } from "./template.ts";
import { better, hasReadFiles, type Trial, tryOn } from "./trial.ts";

/** What may come before the corners: the file's name, nothing if that is not typed, or a yes or a menu's first choice. */
const OPENINGS: readonly (readonly string[])[] = [["{config}"], [], ["{config}", "y"], ["1", "{config}"]];

/** The staff's own lines if they gave any, and else the handout's. */
export function firstTranscript(template?: string): readonly string[] {
  const { lines } = parseTemplate(template);
  return lines.length > 0 ? lines : HANDOUT_TRANSCRIPT;
}

export function tryAllAtOnce(link: Link, probe: Probe, transcript: readonly string[]): Promise<Trial> {
  return tryOn({ ...link, transcript, isAllAtOnce: true }, probe);
}

/** `start` had all of its input at once. */
export async function findTranscript(start: Trial, isFormFixed: boolean): Promise<Trial> {
  const { probe } = start;
  let best = isFormFixed || hasReadFiles(start) ? start : await new FileSearch(start).find();
  if (parseTemplate(start.link.template).lines.length > 0) return best;
  const attempt = async (transcript: readonly string[]): Promise<void> => {
    const isKnown = String(transcript) === String(best.link.transcript);
    if (best.area !== "right" && !isKnown)
      best = better(best, await tryAllAtOnce(best.link, probe, transcript));
  };
  for (const opening of OPENINGS) await attempt([...opening, ...HANDOUT_TRANSCRIPT.slice(1)]);
  const opening = (best.link.transcript ?? []).filter((line) => cornersIn(line).length === 0);
  for (const corners of CORNER_TRANSCRIPTS) await attempt([...opening, ...corners]);
  return best;
}

import { printable } from "@simplecity/engine";
import {
  DIALOGUE_GAMES,
  dialogueFor,
  type Folder,
  MemoryFiles,
  REFUSED_COMMAND,
  type Replay,
  replayTranscript,
} from "@simplecity/engine/dialogues";
import { overflowWarning, warn } from "../messages.ts";
import type { Assignment, CaseInput, Suite } from "../suite/suite.ts";

/** What the engine does on a case. */
export interface Reference extends Replay {
  written: Folder;
}

export function referenceRun({ game, settings }: Assignment, input: CaseInput): Reference {
  const files = new MemoryFiles(input.files);
  return { ...replayTranscript(dialogueFor(game, settings), input.stdin, files), written: files.written };
}

export function warnAbout(name: string, reference: Reference): void {
  for (const warning of reference.warnings) warn(`${printable(name)}: ${warning}`);
  if (reference.overflow) warn(`${printable(name)}: ${overflowWarning(reference.overflow)}`);
}

/** Advice for when a suite was run as the wrong game, which fails in a way that says nothing. */
export function otherGameAdvice(suite: Suite): string | undefined {
  const [first] = suite.cases;
  if (!first || referenceRun(suite, first).ending.status === "finished") return undefined;
  const game = DIALOGUE_GAMES.find((other) => {
    const { ending, output, commands } = referenceRun({ game: other }, first);
    const opening = Buffer.from(first.stdout ?? []).toString("utf8", 0, 10);
    const understood = commands.filter(({ label }) => label !== REFUSED_COMMAND).length > commands.length / 2;
    return ending.status === "finished" && understood && output.startsWith(opening);
  });
  return (
    game &&
    `This looks like a ${game} suite. Add --game ${game}, or put {"game": "${game}"} in its suite.json.`
  );
}

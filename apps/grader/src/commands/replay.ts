import { fileLabel } from "@simplecity/engine";
import { DEFAULT_GAME, dialogueFor } from "@simplecity/engine/dialogues";
import { BadInput, causeOf, chunksFrom, filesWithin, fs, runLive } from "@simplecity/engine/node";
import { overflowWarning } from "../messages.ts";
import type { GameOptions } from "../vocabulary.ts";

interface ReplayOptions extends GameOptions {
  echo?: boolean;
}

function open(transcript: string): number {
  try {
    return transcript === "-" ? 0 : fs.openSync(transcript, "r");
  } catch (error) {
    throw new BadInput(`Could not read ${fileLabel(transcript)}: ${causeOf(error)}.`);
  }
}

export async function replay(transcript: string, options: ReplayOptions): Promise<void> {
  let warned = false;
  process.exitCode = runLive(dialogueFor(options.game ?? DEFAULT_GAME), {
    input: chunksFrom(open(transcript), transcript === "-" ? "the input" : fileLabel(transcript)),
    files: filesWithin("."),
    echo: options.echo,
    observe(event, warn) {
      if (event.kind !== "overflow" || warned) return;
      warned = true;
      warn(overflowWarning(event.figure));
    },
  });
}

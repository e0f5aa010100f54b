import { DEFAULT_GAME, dialogueFor } from "@simplecity/engine/dialogues";
import { BadInput, causeOf, chunksFrom, fileLabel, filesWithin, fs, runLive } from "@simplecity/engine/node";
import { overflowWarning } from "../messages.ts";
import type { GameOptions } from "../vocabulary.ts";

interface ReplayOptions extends GameOptions {
  echo?: boolean;
  save?: string;
}

function open(transcript: string): number {
  try {
    const descriptor = transcript === "-" ? 0 : fs.openSync(transcript, "r");
    if (fs.fstatSync(descriptor).isDirectory()) throw new Error("it is a folder");
    return descriptor;
  } catch (error) {
    throw new BadInput(`Could not read ${fileLabel(transcript)}: ${causeOf(error)}.`);
  }
}

export async function replay(transcript: string, options: ReplayOptions): Promise<void> {
  const plain = options.rules === undefined && options.save === undefined;
  const extras = plain ? undefined : (await import("./replay-extras.ts")).extrasFor(options, options.save);
  let warned = false;
  process.exitCode = runLive(dialogueFor(extras?.game ?? options.game ?? DEFAULT_GAME, extras?.settings), {
    input: chunksFrom(open(transcript), transcript === "-" ? "the input" : fileLabel(transcript)),
    files: filesWithin("."),
    echo: options.echo,
    observe(event, warn) {
      extras?.observe(event);
      if (event.kind !== "overflow" || warned) return;
      warned = true;
      warn(overflowWarning(event.figure));
    },
  });
  extras?.finish();
}

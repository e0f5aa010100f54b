import { DEFAULT_GAME, dialogueFor } from "@simplecity/engine/dialogues";
import { chunksFrom, diskFiles, runLive } from "@simplecity/engine/node";
import type { Options } from "./options.ts";

export async function playPlain(options: Options): Promise<void> {
  const variant = options.rules === undefined ? undefined : (await import("./options.ts")).variantOf(options);
  process.exitCode = runLive(
    dialogueFor(variant?.game.id ?? options.game ?? DEFAULT_GAME, variant?.settings),
    {
      input: chunksFrom(0, "the input"),
      files: diskFiles,
    },
  );
}

import { BadInput } from "@simplecity/common/node/errors";
import { chunksFrom } from "@simplecity/common/node/stdio";
import { DEFAULT_GAME, dialogueFor, lacksDialogue } from "@simplecity/engine/dialogues";
import { diskFiles, runLive } from "@simplecity/engine/node";
import type { Options } from "./options.ts";

export async function playPlain(options: Options): Promise<void> {
  const variant = options.rules === undefined ? undefined : (await import("./options.ts")).variantOf(options);
  const game = variant?.game.id ?? options.game ?? DEFAULT_GAME;
  const error = lacksDialogue(game);
  if (error) throw new BadInput(error);
  process.exitCode = runLive(dialogueFor(game, variant?.settings), {
    input: chunksFrom(0, "the input"),
    files: diskFiles,
  });
}

// What `replay` needs only with `--rules` or `--save`: the whole engine, which is slower to load.
import { FOLD_NOTICE, fileLabel, makeSave, Recorder } from "@simplecity/engine";
import type { DialogueEvent } from "@simplecity/engine/dialogues";
import { orRefuse, writeFile } from "@simplecity/engine/node";
import { variantFor } from "../assignment.ts";
import { warn } from "../messages.ts";
import type { GameOptions } from "../vocabulary.ts";

export interface Extras {
  game: string;
  settings: unknown;
  observe(event: DialogueEvent): void;
  finish(): void;
}

export function extrasFor(options: GameOptions, savePath: string | undefined): Extras {
  const { game, settings } = variantFor(options);
  const recorder = savePath === undefined ? undefined : new Recorder(game);
  return {
    game: game.id,
    settings,
    observe: (event) => recorder?.observe(event),
    finish() {
      if (!recorder || savePath === undefined) return;
      const context = `Could not save ${fileLabel(savePath)}`;
      const history = orRefuse(recorder.history, context);
      orRefuse(writeFile(savePath, makeSave(history)), context);
      if (history.folds > 0) warn(FOLD_NOTICE);
    },
  };
}

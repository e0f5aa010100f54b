// What `replay` needs only with `--rules`, `--save` or a suite: the whole engine, which is slower to load.

import { fileLabel } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { writeFile } from "@simplecity/common/node/files";
import { FOLD_NOTICE, makeSave, Recorder } from "@simplecity/engine";
import type { DialogueEvent } from "@simplecity/engine/dialogues";
import { warn } from "../messages.ts";
import type { GameOptions } from "../options.ts";
import { readManifest } from "../suite/manifest.ts";
import { variantFor } from "../variant.ts";

export interface Extras {
  game: string;
  settings: unknown;
  observe(event: DialogueEvent): void;
  finish(): void;
}

export function extrasFor(
  options: GameOptions,
  savePath: string | undefined,
  folder: string | undefined,
): Extras {
  const suite = folder === undefined ? undefined : { folder, manifest: readManifest(folder) };
  const isOverruled =
    options.rules !== undefined ||
    (options.game !== undefined && options.game !== (suite?.manifest.game ?? options.game));
  const { game, settings } = variantFor(options, isOverruled ? undefined : suite);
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

import { resolve } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput } from "@simplecity/common/node/errors";
import { listed } from "@simplecity/common/phrases";
import { findGame, GAMES, type Variant, variantFrom } from "@simplecity/engine";
import { lacksDialogue } from "@simplecity/engine/dialogues";
import { readVariant } from "@simplecity/engine/node/open";
import type { Gradable } from "@simplecity/grading/core/gradable";
import { findGradable, GRADABLE } from "@simplecity/grading/games";
import type { GameOptions } from "./options.ts";
import type { Manifest } from "./suite/manifest.ts";

/** The game and its settings: from the flags, else from the suite or the rubric file, else the course's own classic. */
function chosenVariant(
  options: GameOptions,
  suite?: { folder: string; manifest: Manifest; file?: string },
): Variant {
  const wanted = options.game ?? suite?.manifest.game;
  const rules = suite?.manifest.rules;
  if (options.rules !== undefined) return orRefuse(readVariant(options.rules, wanted));
  if (suite && typeof rules === "string") return orRefuse(readVariant(resolve(suite.folder, rules), wanted));
  if (suite && rules)
    return orRefuse(
      variantFrom(rules, wanted),
      `The rules in ${fileLabel(suite.file ?? `${suite.folder}/suite.json`)}`,
    );
  const game = findGame(wanted) ?? GAMES[0];
  return { game, settings: game.standard };
}

export function variantFor(...sources: Parameters<typeof chosenVariant>): Variant {
  const variant = chosenVariant(...sources);
  const complaint = lacksDialogue(variant.game.id);
  if (complaint) throw new BadInput(complaint);
  return variant;
}

export function gradableOf(game: string): Gradable {
  const gradable = findGradable(game);
  if (gradable) return gradable;
  throw new BadInput(
    `There are no known mistakes for ${game}, only for ${listed(
      GRADABLE.map(({ id }) => id),
      "and",
    )}.`,
  );
}

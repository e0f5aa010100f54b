import { fileLabel, quote } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput } from "@simplecity/common/node/errors";
import { listed } from "@simplecity/common/phrases";
import { findGame, GAMES, type Game, type Opened, rankedSeed, type Variant } from "@simplecity/engine";
import { linkKindOf, openCityLink } from "@simplecity/engine/links";
import { openPath, readVariant } from "@simplecity/engine/node/open";
import { fetchCity } from "@simplecity/sharing/client";
import { looksLikeLink, parseLink } from "@simplecity/sharing/contract";
import { isBackupAt } from "./backup/files.ts";

export interface Options {
  game?: string;
  rules?: string;
  seed?: string;
  plain?: boolean;
  ascii?: boolean;
}

export function variantOf({ rules, game }: Options): Variant | undefined {
  if (game !== undefined && !findGame(game))
    throw new BadInput(
      `--game is ${quote(game)}, but must be ${listed(
        GAMES.map(({ id }) => id),
        "or",
      )}.`,
    );
  return rules === undefined ? undefined : orRefuse(readVariant(rules, game));
}

/** The number after --seed, if there is one. */
export function seedOf({ seed }: Options, game: Game | undefined): number | undefined {
  if (seed === undefined) return undefined;
  const choice = game && rankedSeed(game);
  if (!choice) {
    const ids = GAMES.filter(rankedSeed).map(({ id }) => id);
    throw new BadInput(`--seed needs a game that has seeds: --game ${listed(ids, "or")}.`);
  }
  const { least, most } = choice;
  if (/^\d+$/.test(seed) && Number(seed) >= least && Number(seed) <= most) return Number(seed);
  throw new BadInput(`--seed is ${quote(seed)}, but must be a whole number from ${least} to ${most}.`);
}

/** Opens the city that an argument names: a file (the result has its `path`) or a link (which may name a `turn`). */
export async function openArgument(
  text: string,
  options: Options,
): Promise<Opened & { path?: string; turn?: number }> {
  if (linkKindOf(text)) return orRefuse(openCityLink(text));
  if (!looksLikeLink(text)) {
    const opened = openPath(text, variantOf(options));
    if (!opened.ok && isBackupAt(text))
      throw new BadInput(
        `${fileLabel(text)} is a backup, not a city. To merge it in, give it after --restore.`,
      );
    return { ...orRefuse(opened), path: text };
  }
  const link = orRefuse(parseLink(text));
  return { ...orRefuse(await fetchCity(link)), turn: link.turn };
}

// A course variant: any part of a game's settings, as JSON.

import { decodeText } from "@simplecity/common/encoding";
import { fileLabel, quote } from "@simplecity/common/escaping";
import { isJsonObject, parseJson, validate } from "@simplecity/common/json";
import { MEGABYTE } from "@simplecity/common/numbers";
import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { Game } from "../core/game.ts";
import { findGame, GAMES } from "../games.ts";

export const MAX_VARIANT_BYTES = MEGABYTE;

export interface Variant {
  game: Game;
  settings: unknown;
}

/** Objects are merged key by key. Anything else, a list included, replaces what was there. */
function merged(base: unknown, part: unknown): unknown {
  if (!isJsonObject(base) || !isJsonObject(part)) return part;
  const changed = Object.entries(part).map(([key, value]) => [
    key,
    merged(Object.hasOwn(base, key) ? base[key] : undefined, value),
  ]);
  return Object.fromEntries([...Object.entries(base), ...changed]);
}

/** Returns a game's standard settings with `part` merged in. The caller puts the file's name before the error. */
export function settingsWith(game: Game, part: unknown, under: readonly string[] = []): Result<unknown> {
  return validate(game.settingsSchema, merged(game.standard, part), under);
}

export function isStandard({ game, settings }: Variant): boolean {
  return (
    settings === game.standard ||
    JSON.stringify(merged(game.standard, settings)) === JSON.stringify(game.standard)
  );
}

/**
 * Reads a rules file's JSON. If `wanted` is given, the rules must be for that game. The caller puts the file's
 * name before the error.
 */
export function variantFrom(json: unknown, wanted?: string): Result<Variant> {
  if (!isJsonObject(json)) return fail("rules must be a JSON object");
  if (json.format === "simplecity") return fail("it is a save, not a rules file");
  const { game: named, ...part } = json;
  // Rules that name no game are for the one whose keys they use.
  const fitting = GAMES.find(({ standard }) =>
    Object.keys(part).every((key) => Object.hasOwn(standard as object, key)),
  );
  const game = findGame(named ?? wanted ?? (fitting ?? GAMES[0]).id);
  if (!game)
    return fail(
      `game is ${typeof named === "string" ? quote(named) : "not text"}, but must be ${listed(
        GAMES.map(({ id }) => id),
        "or",
      )}`,
    );
  if (wanted !== undefined && wanted !== game.id)
    return fail(`these rules are for ${game.id}, but the game is ${wanted}`);
  const settings = settingsWith(game, part);
  return settings.ok ? ok({ game, settings: settings.value }) : settings;
}

export function parseVariant(bytes: Uint8Array, name: string, wanted?: string): Result<Variant> {
  const json = parseJson(decodeText(bytes));
  const variant = json.ok ? variantFrom(json.value, wanted) : json;
  return variant.ok ? variant : fail(`${fileLabel(name)}: ${variant.error}.`);
}

export function makeVariant({ game, settings }: Variant): string {
  const text = JSON.stringify({ game: game.id, ...(settings as object) }, null, 2);
  return `${text.replace(/\[[\d\s,]+\]/g, (list) => JSON.stringify(JSON.parse(list)).replaceAll(",", ", "))}\n`;
}

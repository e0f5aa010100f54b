// The gallery and the leaderboards, for their routes and for their pages.

import { quote } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import { findGame, GAMES, type Game, rankedSeed, type Summary, seedOfDay } from "@simplecity/engine";
import { type Entry, type Gallery, type Leaderboard, makeLink } from "@simplecity/sharing/contract";
import type { SaveRow } from "../store/tables.ts";
import { service } from "./service.ts";

const USUAL_LIMIT = 24;
const MOST_LIMIT = 100;

export const RANKED_GAMES: readonly Game[] = GAMES.filter(({ ranking }) => ranking);

export function boardOf(game: string, seed: number | undefined): string {
  return seed === undefined ? game : `${game} ${seed}`;
}

export function entryOf(
  { id, title, game, created_at, summary, won_on, seed }: SaveRow,
  server: string,
): Entry {
  return {
    ...{ id, url: makeLink({ server, id }), title, game },
    createdAt: new Date(created_at).toISOString(),
    ...(JSON.parse(summary) as Summary),
    wonOn: won_on ?? undefined,
    seed: seed ?? undefined,
  };
}

function numberIn(
  query: URLSearchParams,
  name: string,
  least: number,
  most: number,
): Result<number | undefined> {
  const text = query.get(name)?.trim();
  if (!text) return ok(undefined);
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return ok(Number(text));
  return fail(`${name} is ${quote(text)}, but must be a whole number from ${least} to ${most}.`);
}

function gameIn(query: URLSearchParams, games: readonly Game[]): Result<Game> {
  const id = query.get("game");
  const game = findGame(id, games);
  const known = listed(
    games.map((each) => each.id),
    "or",
  );
  return game ? ok(game) : fail(`game is ${id ? quote(id) : "missing"}, but must be ${known}.`);
}

export async function galleryFor(query: URLSearchParams, server: string): Promise<Result<Gallery>> {
  const game = query.get("game") ? gameIn(query, GAMES) : ok(undefined);
  const cursor = numberIn(query, "cursor", 0, Number.MAX_SAFE_INTEGER);
  const limit = numberIn(query, "limit", 1, MOST_LIMIT);
  if (!game.ok) return game;
  if (!cursor.ok) return fail("cursor must be the `next` of the page before.");
  if (!limit.ok) return limit;
  const length = limit.value ?? USUAL_LIMIT;
  const rows = await service().store.gallery({
    game: game.value?.id,
    before: cursor.value,
    limit: length + 1,
  });
  return ok({
    saves: rows.slice(0, length).map((row) => entryOf(row, server)),
    next: rows.length > length ? String(rows[length - 1]?.serial) : null,
  });
}

export async function leaderboardFor(query: URLSearchParams, server: string): Promise<Result<Leaderboard>> {
  const game = gameIn(query, RANKED_GAMES);
  if (!game.ok) return game;
  const choice = rankedSeed(game.value);
  const asked = choice ? numberIn(query, "seed", choice.least, choice.most) : ok(undefined);
  const limit = numberIn(query, "limit", 1, MOST_LIMIT);
  if (!asked.ok) return asked;
  if (!limit.ok) return limit;
  const today = choice && seedOfDay(choice, new Date());
  const seed = asked.value ?? today;
  const rows = await service().store.leaders(boardOf(game.value.id, seed), limit.value ?? USUAL_LIMIT);
  // Equal wins share a rank.
  const entries = rows.map((row) => ({
    rank: 1 + rows.findIndex(({ won_on }) => won_on === row.won_on),
    ...entryOf(row, server),
  }));
  return ok({ game: game.value.id, seed, seedOfDay: today, entries });
}

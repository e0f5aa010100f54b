// The gallery and the leaderboards, for their routes and for their pages.

import { quote } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import { findGame, GAMES, type Game, rankedSeed, type Summary, seedOn } from "@simplecity/engine";
import { isDate, latestDateAt } from "@simplecity/engine/puzzles";
import {
  type Entry,
  type Gallery,
  isId,
  type Leaderboard,
  MAX_PLACES,
  makeLink,
  type Place,
} from "@simplecity/sharing/contract";
import { RANKED_GAMES } from "@simplecity/sharing/wording";
import { type Cursor, leaders, placesOf, type RankedRow } from "../store/leaderboards.ts";
import type { Store } from "../store/store.ts";
import type { SaveRow } from "../store/tables.ts";

const USUAL_LIMIT = 24;
const MOST_LIMIT = 100;
const BAD_CURSOR = "cursor must be the `next` of the page before.";

export function boardOf(game: string, seed: number | undefined): string {
  return seed === undefined ? game : `${game} ${seed}`;
}

export function entryOf(
  { id, title, game, created_at, summary, board, won_on, seed }: SaveRow,
  server: string,
): Entry {
  return {
    id,
    url: makeLink({ server, id }),
    title,
    game,
    createdAt: new Date(created_at).toISOString(),
    ...(JSON.parse(summary) as Summary),
    isRanked: board !== null,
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

export async function galleryFor(
  store: Store,
  query: URLSearchParams,
  server: string,
): Promise<Result<Gallery>> {
  const game = query.get("game") ? gameIn(query, GAMES) : ok(undefined);
  const cursor = numberIn(query, "cursor", 0, Number.MAX_SAFE_INTEGER);
  const limit = numberIn(query, "limit", 1, MOST_LIMIT);
  if (!game.ok) return game;
  if (!cursor.ok) return fail(BAD_CURSOR);
  if (!limit.ok) return limit;
  const length = limit.value ?? USUAL_LIMIT;
  const rows = await store.gallery({
    game: game.value?.id,
    before: cursor.value,
    limit: length + 1,
  });
  return ok({
    saves: rows.slice(0, length).map((row) => entryOf(row, server)),
    next: rows.length > length ? String(rows[length - 1]?.serial) : null,
  });
}

/** The server does not know the player's own date, so without one in the query it takes the date in UTC. */
function dateIn(query: URLSearchParams, now: Date): Result<string> {
  const date = query.get("date")?.trim() || now.toISOString().slice(0, 10);
  if (!isDate(date)) return fail(`date is ${quote(date)}, but must be a date such as 2031-03-04.`);
  return date > latestDateAt(now) ? fail(`date is ${date}, which has not begun anywhere yet.`) : ok(date);
}

function makeCursor({ first_key, second_key, serial }: Cursor): string {
  return `${first_key}_${second_key}_${serial}`;
}

function parseCursor(text: string): Cursor | undefined {
  const parts = /^(-?\d{1,15})_(-?\d{1,15})_(\d{1,15})$/.exec(text);
  if (!parts) return undefined;
  return { first_key: Number(parts[1]), second_key: Number(parts[2]), serial: Number(parts[3]) };
}

export async function leaderboardFor(
  store: Store,
  query: URLSearchParams,
  server: string,
): Promise<Result<Leaderboard>> {
  const game = gameIn(query, RANKED_GAMES);
  if (!game.ok) return game;
  const choice = rankedSeed(game.value);
  const asked = choice ? numberIn(query, "seed", choice.least, choice.most) : ok(undefined);
  const limit = numberIn(query, "limit", 1, MOST_LIMIT);
  const date = dateIn(query, new Date());
  if (!asked.ok) return asked;
  if (!date.ok) return date;
  if (!limit.ok) return limit;
  const seedOfDay = seedOn(game.value, date.value);
  const seed = asked.value ?? seedOfDay;
  const cursor = query.get("cursor");
  const after = cursor ? parseCursor(cursor) : undefined;
  const ids = query.get("ids") ? query.get("ids")?.split(",") : undefined;
  if (cursor && !after) return fail(BAD_CURSOR);
  if (ids && (ids.length > MAX_PLACES || !ids.every(isId)))
    return fail(`ids must be at most ${MAX_PLACES} ids, with commas between.`);

  const board = boardOf(game.value.id, seed);
  const length = limit.value ?? USUAL_LIMIT;
  const rows = await store.list(`leaders ${board} ${length} ${cursor}`, (db) =>
    leaders(db, board, length + 1, after),
  );
  const places = ids && (await store.connection.read((db) => placesOf(db, board, ids)));
  const placeOf = (row: RankedRow): Place => ({
    rank: row.rank,
    ...entryOf(row, server),
    isCopy: row.is_copy ? true : undefined,
  });
  const last = rows.length > length ? rows[length - 1] : undefined;
  return ok({
    game: game.value.id,
    seed,
    seedOfDay,
    entries: rows.slice(0, length).map(placeOf),
    next: last ? makeCursor(last) : null,
    places: places?.map(placeOf),
  });
}

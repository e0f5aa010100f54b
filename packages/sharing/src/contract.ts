// What the service and its clients agree on.

import { joinBytes } from "@simplecity/common/encoding";
import { quote } from "@simplecity/common/escaping";
import { MEGABYTE } from "@simplecity/common/numbers";
import { type Failure, fail, ok, pastLimit, type Result } from "@simplecity/common/result";
import type { Summary } from "@simplecity/engine";

export const MAX_UPLOAD_BYTES = 4 * MEGABYTE;
/** The most work that replaying an upload may take, counted in cells visited. */
export const MAX_UPLOAD_EFFORT = 50_000_000;

/** A save is returned exactly as it was sent, so its title goes in this header, percent-encoded. */
export const TITLE_HEADER = "SimpleCity-Title";

/**
 * A secret key for one share. However often the upload is retried, there is one city, one link and one delete token.
 */
export const KEY_HEADER = "Idempotency-Key";
/** Set to "unknown" on an error response if the city may have been stored all the same. */
export const OUTCOME_HEADER = "SimpleCity-Outcome";
/** The most saves whose places one request may ask for. */
export const MAX_PLACES = 50;

/** The answer to an upload. */
export interface Receipt {
  id: string;
  url: string;
  deleteToken: string;
  /** Warnings from reading a course's file, if there were any. */
  warnings?: string[];
}

/** A shared city, as the gallery and the leaderboards give it. */
export interface Entry extends Summary {
  id: string;
  url: string;
  title: string;
  game: string;
  /** ISO 8601. */
  createdAt: string;
  /** Whether it is on a leaderboard. */
  isRanked: boolean;
  /** Set if it is ranked by the turn of its win. */
  wonOn?: number;
  /** Set if it is on the leaderboard of one seed. */
  seed?: number;
}

export interface Gallery {
  saves: Entry[];
  /** The `cursor` of the page that follows. */
  next: string | null;
}

export interface Leaderboard {
  game: string;
  seed?: number;
  seedOfDay?: number;
  entries: Place[];
  /** The `cursor` of the page that follows. */
  next: string | null;
  /** The ranks of the saves named in `ids` that are on this leaderboard, whichever page they are on. */
  places?: Place[];
}

export interface Place extends Entry {
  rank: number;
  /** Set if the same game was shared before, and that one is listed in its place. */
  isCopy?: true;
}

/** How everyone did in a daily puzzle. It does not give the best score away. */
export interface DailyResults {
  date: string;
  players: number;
  /** How many got no star, one, two and three. */
  stars: [number, number, number, number];
}

/** The response to a daily puzzle's answer. */
export interface DailyStanding extends DailyResults {
  /** The score that the server gave this player's first answer. */
  score: number;
  /** How many scored less. */
  below: number;
}

export interface Link {
  server: string;
  id: string;
  turn?: number;
}

export function isId(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}

/** An id is 22 letters and digits, so anything that a chat app has added after it is dropped. */
export function idAtStart(text: string): string {
  return /^[0-9A-Za-z]{22}|^[\w-]+(?=[^\w%/-]|$)/.exec(text)?.[0] ?? text;
}

export function looksLikeLink(text: string): boolean {
  return /(^|[\s<("'])https?:\/\//i.test(text);
}

export function uploadTooLarge(): Failure {
  return pastLimit(`A shared city may be at most ${MAX_UPLOAD_BYTES / MEGABYTE} MB.`);
}

/** Safari has `URL.canParse` only from version 17. */
function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** Returns a server's address without a trailing slash. The caller puts the setting's name before the error. */
export function parseServer(text: string): Result<string> {
  const url = /^\s*https?:\/\//i.test(text) ? parseUrl(text) : undefined;
  if (url && !url.username && !url.password) return ok(url.origin + url.pathname.replace(/\/+$/, ""));
  return fail(
    url
      ? "it must not hold a name or a password"
      : `it is ${quote(text)}, but must be an address such as http://127.0.0.1:3000`,
  );
}

/** The moment that `?turn=` names, if it names one. */
export function parseTurn(text: string | null | undefined): number | undefined {
  return text && /^\d{1,16}$/.test(text) ? Number(text) : undefined;
}

/** Parses a link to a city's page or download, ignoring any words or punctuation that were copied with it. */
export function parseLink(text: string): Result<Link> {
  const [, start = "", end = "", query] =
    /(https?:\/\/\S+)\/(?:s|api\/saves)\/([^\s/?#]+)\/?(\?[\w=&%-]*)?(?![\w/-])/i.exec(text.slice(0, 2000)) ??
    [];
  const server = parseServer(start);
  const id = idAtStart(end);
  if (!server.ok || !isId(id))
    return fail(`${quote(text)} is not a link to a shared city. One looks like http://SERVER/s/ID.`);
  return ok({ server: server.value, id, turn: parseTurn(new URLSearchParams(query).get("turn")) });
}

export function makeLink({ server, id, turn }: Link): string {
  return `${server}/s/${id}${turn === undefined ? "" : `?turn=${turn}`}`;
}

/** Reads a stream, but stops without cancelling it once more than `most` bytes have come. */
export async function readAtMost(
  body: ReadableStream<Uint8Array> | null,
  most: number,
): Promise<Uint8Array | undefined> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    length += read.value.length;
    if (length > most) return undefined;
    chunks.push(read.value);
  }
  return joinBytes(chunks);
}

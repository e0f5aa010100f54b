// Opening, ranking and deleting a shared city, the same from a terminal and from a browser.

import { decodeText } from "@simplecity/common/encoding";
import { grouped } from "@simplecity/common/numbers";
import type { Records } from "@simplecity/common/records";
import { fail, ok, type Result } from "@simplecity/common/result";
import {
  cleanName,
  type History,
  type Opened,
  openFile,
  outcomeText,
  standingOf,
  whyUnranked,
} from "@simplecity/engine";
import * as z from "zod/mini";
import {
  isId,
  type Link,
  MAX_PLACES,
  parseLink,
  parseServer,
  type Receipt,
  TITLE_HEADER,
} from "./contract.ts";
import {
  errorMessageIn,
  exchange,
  failureFrom,
  type HttpReply,
  jsonOf,
  unexpectedReply,
  type WaitOptions,
} from "./exchange.ts";
import { type Fingerprint, fingerprintSchema } from "./fingerprint.ts";

/** A link as its sender stores it, to find it and delete it later. */
export interface Sent extends Receipt {
  /** The server that took the upload. The delete token goes only there, even if the link names another address. */
  server: string;
  title: string;
  sentAt: number;
  /** Links from earlier releases have neither of these two. */
  city?: Fingerprint;
  listed?: boolean;
  /** The upload's response was lost, and the Share dialog has not yet shown the link that was recovered. */
  isUnclaimed?: boolean;
}

export const receiptShape = {
  id: z.string().check(z.refine(isId)),
  url: z.string().check(
    z.regex(/^[!-~]{1,300}$/),
    z.refine((url) => parseLink(url).ok),
  ),
  deleteToken: z.string().check(z.regex(/^[!-~]{1,200}$/)),
};

export const sentSchema = z.object({
  ...receiptShape,
  server: z.string().check(z.refine((server) => parseServer(server).ok)),
  title: z.pipe(z.string(), z.transform(cleanName)),
  sentAt: z.number(),
  city: z.optional(fingerprintSchema),
  listed: z.optional(z.boolean()),
  isUnclaimed: z.optional(z.boolean()),
});

/** The latest first. */
export function readSent(records: Records): Sent[] {
  return records.read(sentSchema).sort((a, b) => b.sentAt - a.sentAt);
}

/** Tells the player whether listing this city would rank it, and if not, why. */
export function listingNote(history: History): string {
  const { game, state } = history;
  const standing = standingOf(history);
  const why = whyUnranked(history);
  const unlisted = "Otherwise only those who have the link can find it.";
  const ranked = "also goes on the leaderboard. Unlisted, it is not ranked.";
  if (game.rounds) {
    const outcome = game.rounds.outcome(state);
    if (why) return `${unlisted} It will not be ranked, because ${why}.`;
    if (!outcome) return `${unlisted} A game is ranked only once it is over, won or lost.`;
    return `Its result (${outcomeText(outcome).toLowerCase()}) ${ranked}`;
  }
  if (standing?.wonOn !== undefined)
    return `Its win on ${game.turnName.toLowerCase()} ${grouped(standing.wonOn)} ${ranked}`;
  return game.goal(state).won ? `${unlisted} Its win will not be ranked, because ${why}.` : unlisted;
}

const placesSchema = z.object({
  places: z.array(
    z.object({ id: z.string(), title: z.string(), rank: z.number(), isCopy: z.optional(z.boolean()) }),
  ),
});

/** The ranks of these saves on a leaderboard, best first. Empty if the server does not answer. */
export async function fetchPlaces(
  server: string,
  { game, seed }: { game: string; seed?: number },
  ids: readonly string[],
  waiting: WaitOptions = {},
): Promise<z.infer<typeof placesSchema>["places"]> {
  const places = [];
  for (let i = 0; i < ids.length; i += MAX_PLACES) {
    const query = new URLSearchParams({
      game,
      seed: String(seed ?? ""),
      limit: "1",
      ids: ids.slice(i, i + MAX_PLACES).join(),
    });
    const answer = await exchange(server, `/api/leaderboard?${query}`, {}, waiting);
    if (answer.ok) places.push(...(jsonOf(answer.value, placesSchema)?.places ?? []));
  }
  return places.sort((a, b) => a.rank - b.rank);
}

function titleIn({ headers }: HttpReply): string {
  return cleanName(new URLSearchParams(`title=${headers.get(TITLE_HEADER) ?? ""}`).get("title") ?? "");
}

export async function fetchCity(
  { server, id }: Link,
  waiting: WaitOptions = {},
): Promise<Result<Opened & { name: string }>> {
  const answer = await exchange(server, `/api/saves/${id}`, {}, waiting);
  if (!answer.ok) return answer;
  const { status, body } = answer.value;
  if (status !== 200) return failureFrom(server, answer.value);
  if (!/^\s*\{/.test(decodeText(body.subarray(0, 64)))) return unexpectedReply(server, answer.value);
  const opened = openFile(body, "The shared city");
  if (!opened.ok) return fail(`${opened.error} It came from ${server}.`);
  return ok({ ...opened.value, name: titleIn(answer.value) || opened.value.name || "Shared city" });
}

/** Whether the server confirms that the city is deleted, as its operator may have done. */
export async function isGone({ server, id }: Sent, waiting: WaitOptions = {}): Promise<boolean> {
  const answer = await exchange(server, `/api/saves/${id}`, { method: "HEAD" }, waiting);
  return answer.ok && answer.value.status === 404;
}

export function deletionQuestion({ title }: Sent): string {
  return `Delete the link to ${title}? It will stop working for everyone. Your own city stays.`;
}

/** A city that is already gone counts as deleted. */
export async function unshareCity(
  { server, id, deleteToken }: Sent,
  waiting: WaitOptions = {},
): Promise<Result<void>> {
  const request = { method: "DELETE", headers: { Authorization: `Bearer ${deleteToken}` } };
  const answer = await exchange(server, `/api/saves/${id}`, request, waiting);
  if (!answer.ok) return answer;
  const { status } = answer.value;
  return status === 204 || (status === 404 && errorMessageIn(answer.value))
    ? ok(undefined)
    : failureFrom(server, answer.value);
}

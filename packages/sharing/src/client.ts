// Sharing, opening and deleting a city, the same from a terminal and from a browser.

import { decodeText, encodeText } from "@simplecity/common/encoding";
import { parseJson, validate } from "@simplecity/common/json";
import { grouped } from "@simplecity/common/numbers";
import { fail, ok, pastLimit, type Result } from "@simplecity/common/result";
import { cleanName, History, makeSave, type Opened, openFile, standingOf } from "@simplecity/engine";
import * as z from "zod/mini";
import {
  isId,
  type Link,
  MAX_UPLOAD_BYTES,
  parseLink,
  parseServer,
  type Receipt,
  TITLE_HEADER,
  uploadTooLarge,
} from "./contract.ts";
import { type Answer, complaintIn, exchange, jsonOf, nonsense, refusalIn, type Waiting } from "./exchange.ts";

/** What a sender keeps of a link, to find it and to delete it later. */
export interface Sent extends Receipt {
  /** Where it was sent, which is where its token may go. The link may name another address. */
  server: string;
  title: string;
  sentAt: number;
}

export interface Offer {
  title: string;
  listed: boolean;
}

const receiptShape = {
  id: z.string().check(z.refine(isId)),
  url: z.string().check(
    z.regex(/^[!-~]{1,300}$/),
    z.refine((url) => parseLink(url).ok),
  ),
  deleteToken: z.string().check(z.regex(/^[!-~]{1,200}$/)),
};

const sentSchema = z.object({
  ...receiptShape,
  server: z.string().check(z.refine((server) => parseServer(server).ok)),
  title: z.pipe(z.string(), z.transform(cleanName)),
  sentAt: z.number(),
});

/** The latest first, without any record that is damaged. */
export function parseSent(records: readonly string[]): Sent[] {
  const read = records.flatMap((record) => {
    const json = parseJson(record);
    const sent = json.ok ? validate(sentSchema, json.value) : json;
    return sent.ok ? [sent.value] : [];
  });
  return read.sort((a, b) => b.sentAt - a.sentAt);
}

/** What listing this city would do for it. */
export function listingNote(history: History): string {
  const standing = standingOf(history);
  if (!standing) return "Otherwise only those who have the link can find it.";
  return `Its win on ${history.game.turnName.toLowerCase()} ${grouped(standing.wonOn)} also goes on the leaderboard.`;
}

async function upload(
  server: string,
  history: History,
  { title, listed }: Offer,
  waiting: Waiting,
): Promise<Result<Answer>> {
  const body = makeSave(history, title);
  if (encodeText(body).length > MAX_UPLOAD_BYTES) return uploadTooLarge();
  const query = new URLSearchParams({ title, listed: String(listed) });
  const headers = { "Content-Type": "application/json" };
  const answer = await exchange(server, `/api/saves?${query}`, { method: "POST", headers, body }, waiting);
  return answer.ok && answer.value.status === 413 ? pastLimit(refusalIn(server, answer.value).error) : answer;
}

/** A city whose history is more than the server takes is shared as it stands, with a notice. */
export async function shareCity(
  server: string,
  history: History,
  offer: Offer,
  waiting: Waiting = {},
): Promise<Result<{ sent: Sent; notice?: string }>> {
  const { game, state, length } = history;
  const present = game.copy(state);
  let answer = await upload(server, history, offer, waiting);
  let notice: string | undefined;
  if (!answer.ok && answer.code === "past-limit" && length > 0) {
    answer = await upload(server, new History(game, present), offer, waiting);
    notice = "Its history is too long to share, so the link shows the city as it stands, with no replay.";
  }
  if (!answer.ok) return answer;
  if (answer.value.status !== 201) return refusalIn(server, answer.value);
  const receipt = jsonOf(answer.value, z.object(receiptShape));
  if (!receipt) return nonsense(server, answer.value);
  return ok({ sent: { ...receipt, server, title: cleanName(offer.title), sentAt: Date.now() }, notice });
}

function titleIn({ headers }: Answer): string {
  return cleanName(new URLSearchParams(`title=${headers.get(TITLE_HEADER) ?? ""}`).get("title") ?? "");
}

export async function fetchCity(
  { server, id }: Link,
  waiting: Waiting = {},
): Promise<Result<Opened & { name: string }>> {
  const answer = await exchange(server, `/api/saves/${id}`, {}, waiting);
  if (!answer.ok) return answer;
  const { status, body } = answer.value;
  if (status !== 200) return refusalIn(server, answer.value);
  if (!/^\s*\{/.test(decodeText(body.subarray(0, 64)))) return nonsense(server, answer.value);
  const opened = openFile(body, "The shared city");
  if (!opened.ok) return fail(`${opened.error} It came from ${server}.`);
  return ok({ ...opened.value, name: titleIn(answer.value) || opened.value.name || "Shared city" });
}

export function deletionQuestion({ title }: Sent): string {
  return `Delete the link to ${title}? It will stop working for everyone. Your own city stays.`;
}

/** A city that is already gone counts as deleted. */
export async function unshareCity(
  { server, id, deleteToken }: Sent,
  waiting: Waiting = {},
): Promise<Result<void>> {
  const request = { method: "DELETE", headers: { Authorization: `Bearer ${deleteToken}` } };
  const answer = await exchange(server, `/api/saves/${id}`, request, waiting);
  if (!answer.ok) return answer;
  const { status } = answer.value;
  return status === 204 || (status === 404 && complaintIn(answer.value))
    ? ok(undefined)
    : refusalIn(server, answer.value);
}

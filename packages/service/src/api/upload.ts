// Storing a city, and finding out whether one was stored.
import { randomUUID } from "node:crypto";
import { quote } from "@simplecity/common/escaping";
import { cleanName, type Verified } from "@simplecity/engine";
import {
  KEY_HEADER,
  MAX_UPLOAD_BYTES,
  makeLink,
  OUTCOME_HEADER,
  type Receipt,
  uploadTooLarge,
} from "@simplecity/sharing/contract";
import { untitled } from "@simplecity/sharing/wording";
import type { NewSave } from "../store/add.ts";
import { bodyOf, countedRefusal, rateLimited } from "./admission.ts";
import { answerToError, json, NO_ROOM, refusal } from "./answers.ts";
import { boardOf } from "./lists.ts";
import { queryIn, type RouteContext, type Service } from "./service.ts";
import { hashOf, secretsOf } from "./tokens.ts";
import { clientOf } from "./visitor.ts";

const KEY = /^[!-~]{22,255}$/;
const BAD_KEY = `${KEY_HEADER} must be 22 to 255 random characters, with no spaces.`;

function receiptFor(call: RouteContext, key: string): Receipt {
  const { id, deleteToken } = secretsOf(key);
  return { id, url: makeLink({ server: call.env.origin, id }), deleteToken };
}

function rowFor(
  { game, name, save, summary, standing, rankedPlay }: Verified,
  { id, deleteToken }: Receipt,
  title: string,
  listed: boolean,
): NewSave {
  const ranked = listed ? standing : undefined;
  return {
    ...{ id, game, save },
    title: cleanName(title) || name || untitled(game),
    listed: Number(listed),
    created_at: Date.now(),
    token_hash: hashOf(deleteToken),
    summary: JSON.stringify(summary),
    board: ranked ? boardOf(game, ranked.seed) : null,
    first_key: ranked?.sortKeys[0] ?? null,
    second_key: ranked?.sortKeys[1] ?? null,
    won_on: ranked?.wonOn ?? null,
    seed: ranked?.seed ?? null,
    play_hash: ranked && rankedPlay ? hashOf(rankedPlay) : null,
  };
}

export async function upload(service: Service, call: RouteContext): Promise<Response> {
  const { settings, store, verifier } = service;
  const { incoming } = call.env;
  const query = queryIn(call);
  const listed = query.get("listed") || "false";
  const key = call.req.header(KEY_HEADER);
  const refuse = (error: string): Promise<Response> => countedRefusal(service, call, refusal(400, error));
  if (!/^(true|false|1|0)$/i.test(listed))
    return refuse(`listed is ${quote(listed)}, but must be true or false.`);
  if (incoming.headers["content-type"]?.startsWith("multipart/"))
    return refuse("Send the file itself as the body, not as a form: curl --data-binary @FILE.");
  if (key !== undefined && !KEY.test(key)) return refuse(BAD_KEY);

  const receipt = receiptFor(call, key ?? randomUUID());
  const created = (warnings: string[] = []): Response =>
    json({ ...receipt, ...(warnings.length > 0 && { warnings }) }, 201, { Location: receipt.url });
  // A repeated request stores nothing, so neither the rate limit nor a full disk refuses it.
  const isRepeat = key !== undefined && (await store.find(receipt.id)) !== undefined;
  const limited = !isRepeat && (await rateLimited(service, call));
  if (limited) return limited;
  const bytes = await bodyOf(incoming, MAX_UPLOAD_BYTES, uploadTooLarge().error);
  if (isRepeat) return created();
  if (!Buffer.isBuffer(bytes)) return bytes;
  const verdict = await verifier.verify(bytes, clientOf(incoming, settings));
  if (!verdict.ok) return refusal(verdict.code === "past-limit" ? 413 : 400, verdict.error);

  // The sender has hung up, and without a key could never get the delete token, so nothing is stored.
  if (key === undefined && incoming.socket.destroyed) return refusal(400, "The sender hung up.");
  const row = rowFor(verdict.value, receipt, query.get("title") ?? "", /^(true|1)$/i.test(listed));
  try {
    const outcome = await store.add(row, settings.quotaBytes);
    if (outcome === "over quota") return refusal(507, NO_ROOM);
    return outcome === "closed"
      ? refusal(410, "That share was withdrawn, or its city was deleted.")
      : created(verdict.value.warnings);
  } catch (error) {
    const answer = answerToError(error);
    if (answer.status !== 507) answer.headers.set(OUTCOME_HEADER, "unknown");
    return answer;
  }
}

/**
 * For an upload whose response was lost: returns its receipt if it was stored, or else makes sure that it never will
 * be.
 */
export async function settle(service: Service, call: RouteContext): Promise<Response> {
  const key = call.req.header(KEY_HEADER) ?? "";
  if (!KEY.test(key)) return countedRefusal(service, call, refusal(400, BAD_KEY));
  const receipt = receiptFor(call, key);
  if (await service.store.find(receipt.id)) return json({ receipt });
  return (
    (await rateLimited(service, call)) ??
    json({ receipt: (await service.store.settle(receipt.id)) ? receipt : null })
  );
}

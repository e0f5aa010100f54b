// POST /api/saves

import { quote } from "@simplecity/common/escaping";
import { cleanName, type Verified } from "@simplecity/engine";
import {
  MAX_UPLOAD_BYTES,
  makeLink,
  type Receipt,
  readAtMost,
  uploadTooLarge,
} from "@simplecity/sharing/contract";
import { untitled } from "../share/wording.ts";
import type { NewSave } from "../store/store.ts";
import { json, refusal, route } from "./answers.ts";
import { boardOf } from "./lists.ts";
import { CLIENT_HEADER, originIn, service } from "./service.ts";
import { hashOf, unguessable } from "./tokens.ts";

/** A body may take this long, and longer for as long as it keeps up this rate. */
const BODY = { graceMs: 10_000, leastBytesAMs: 50 };

async function bodyOf({ headers, body }: Request): Promise<Uint8Array | Response> {
  const tooLarge = (): Response => refusal(413, uploadTooLarge().error);
  if (Number(headers.get("content-length")) > MAX_UPLOAD_BYTES) return tooLarge();
  let timer: NodeJS.Timeout | undefined;
  let received = 0;
  const started = Date.now();
  const stalled = new Promise<Response>((resolve) => {
    timer = setInterval(() => {
      if (Date.now() - started > BODY.graceMs + received / BODY.leastBytesAMs)
        resolve(refusal(408, "The upload came too slowly."));
    }, 500);
  });
  const read = readAtMost(body, MAX_UPLOAD_BYTES, (length) => {
    received = length;
  }).then(
    (bytes) => bytes ?? tooLarge(),
    () => refusal(400, "The upload was cut short."),
  );
  return Promise.race([read, stalled]).finally(() => clearInterval(timer));
}

function rowFor(
  { game, name, save, summary, standing }: Verified,
  title: string,
  listed: boolean,
  deleteToken: string,
): NewSave {
  const ranked = listed ? standing : undefined;
  return {
    ...{ id: unguessable(), game, save },
    title: cleanName(title) || name || untitled(game),
    listed: Number(listed),
    created_at: Date.now(),
    token_hash: hashOf(deleteToken),
    summary: JSON.stringify(summary),
    board: ranked ? boardOf(game, ranked.seed) : null,
    won_on: ranked?.wonOn ?? null,
    seed: ranked?.seed ?? null,
  };
}

export const upload = route(async (request) => {
  const { settings, store, verifier } = service();
  const query = new URL(request.url).searchParams;
  const client = request.headers.get(CLIENT_HEADER) ?? "";
  const listed = query.get("listed") || "false";
  if (!/^(true|false|1|0)$/i.test(listed))
    return refusal(400, `listed is ${quote(listed)}, but must be true or false.`);
  if (request.headers.get("content-type")?.startsWith("multipart/"))
    return refusal(400, "Send the file itself as the body, not as a form: curl --data-binary @FILE.");

  const wait = settings.rateLimit > 0 ? await store.admit(client, settings.rateLimit, Date.now()) : 0;
  if (wait > 0) return refusal(429, `Too many uploads from your address. Try again in ${wait} s.`, wait);
  const bytes = await bodyOf(request);
  if (bytes instanceof Response) return bytes;
  const verdict = await verifier.verify(bytes, client);
  if (verdict === "busy") return refusal(429, "Too many uploads are waiting. Try again in 5 s.", 5);
  if (!verdict.ok) return refusal(verdict.code === "past-limit" ? 413 : 400, verdict.error);

  // Nobody would get the token that deletes it.
  if (request.signal.aborted) return refusal(400, "The sender hung up.");
  const deleteToken = unguessable();
  const row = rowFor(verdict.value, query.get("title") ?? "", /^(true|1)$/i.test(listed), deleteToken);
  if (!(await store.add(row, settings.quotaBytes)))
    return refusal(507, "This server has no room for more cities. Tell whoever runs it.");
  const url = makeLink({ server: originIn(request.headers), id: row.id });
  const warnings = verdict.value.warnings.length > 0 ? verdict.value.warnings : undefined;
  return json({ id: row.id, url, deleteToken, warnings } satisfies Receipt, 201, { Location: url });
});

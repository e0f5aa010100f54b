// Uploads a city with an idempotency key, which makes retrying safe.
import { encodeText } from "@simplecity/common/encoding";
import { type Failure, ok, pastLimit, type Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import { receiptShape } from "./client.ts";
import { KEY_HEADER, MAX_UPLOAD_BYTES, OUTCOME_HEADER, type Receipt, uploadTooLarge } from "./contract.ts";
import {
  errorMessageIn,
  exchange,
  failureFrom,
  jsonOf,
  TIMEOUT_MS,
  unexpectedReply,
  type WaitOptions,
} from "./exchange.ts";

const MOST_TRIES = 3;
const LONGEST_PAUSE_S = 2;

export interface ShareOptions {
  title: string;
  listed: boolean;
}

/** "closed" means that nothing is stored under the key, and nothing can be. */
export type Uploaded = { ok: true; value: Receipt | "closed" } | (Failure & { mayBeStored?: boolean });

function pause(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, 1000 * seconds);
    signal?.addEventListener("abort", () => resolve(clearTimeout(timer)));
  });
}

/** Tries again if the server is busy or the answer is lost. */
export async function upload(
  server: string,
  key: string,
  body: string,
  { title, listed }: ShareOptions,
  waiting: WaitOptions,
): Promise<Uploaded> {
  if (encodeText(body).length > MAX_UPLOAD_BYTES) return uploadTooLarge();
  const path = `/api/saves?${new URLSearchParams({ title, listed: String(listed) })}`;
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json", [KEY_HEADER]: key },
    body,
  };
  const giveUpAt = Date.now() + 1.5 * (waiting.timeoutMs ?? TIMEOUT_MS);
  let mayBeStored = false;
  for (let tries = 1; ; tries++) {
    const answer = await exchange(server, path, request, waiting);
    const isLast = tries === MOST_TRIES || Date.now() > giveUpAt || waiting.signal?.aborted;
    if (!answer.ok) {
      mayBeStored ||= !answer.wasNeverSent;
      if (isLast || answer.wasNeverSent) return { ...answer, mayBeStored };
      continue;
    }
    const { status, headers } = answer.value;
    const isOurs = errorMessageIn(answer.value) !== undefined;
    if (status === 201) {
      const receipt = jsonOf(answer.value, z.object(receiptShape));
      return receipt ? ok(receipt) : { ...unexpectedReply(server, answer.value), mayBeStored: true };
    }
    if (status === 410 && isOurs) return ok("closed");
    // A proxy's error says nothing of what the server behind it did.
    mayBeStored ||= status >= 500 && (!isOurs || headers.has(OUTCOME_HEADER));
    const refusal = failureFrom(server, answer.value);
    if (isLast || ![502, 503, 504].includes(status))
      return { ...(status === 413 ? pastLimit(refusal.error) : refusal), mayBeStored };
    await pause(Math.min(Number(headers.get("Retry-After")) || 0.5, LONGEST_PAUSE_S), waiting.signal);
  }
}

/** Asks whether an upload was stored. If it was not, the server closes its key, so that it cannot arrive later. */
export async function settle(
  server: string,
  key: string,
  waiting: WaitOptions,
): Promise<Result<Receipt | null>> {
  const answer = await exchange(
    server,
    "/api/settle",
    { method: "POST", headers: { [KEY_HEADER]: key } },
    waiting,
  );
  if (!answer.ok) return answer;
  const settled = jsonOf(answer.value, z.object({ receipt: z.nullable(z.object(receiptShape)) }));
  return settled ? ok(settled.receipt) : failureFrom(server, answer.value);
}

// The checks on a request that writes: the rate limit, and the size and speed of its body.
import type { IncomingMessage } from "node:http";
import { refusal } from "./answers.ts";
import type { RouteContext, Service } from "./service.ts";
import { clientOf } from "./visitor.ts";

/** A body has `graceMs` to arrive, plus one more millisecond for each `leastBytesAMs` bytes received. */
const BODY = { graceMs: 10_000, leastBytesAMs: 50 };

/** Counts the request. Returns a 429 response if the client is over its limit. */
export async function rateLimited(
  { settings, store }: Service,
  { env }: RouteContext,
): Promise<Response | undefined> {
  if (settings.rateLimit === 0) return undefined;
  const wait = await store.admit(clientOf(env.incoming, settings), settings.rateLimit, Date.now());
  return wait > 0
    ? refusal(429, `Too many uploads from your address. Try again in ${wait} s.`, wait)
    : undefined;
}

export function bodyOf(request: IncomingMessage, most: number, tooLarge: string): Promise<Buffer | Response> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    const started = Date.now();
    let received = 0;
    const finish = (outcome: Buffer | Response): void => {
      clearInterval(timer);
      request.off("data", onData).off("close", cutShort);
      resolve(outcome);
    };
    const onData = (chunk: Buffer): void => {
      received += chunk.length;
      if (received > most) finish(refusal(413, tooLarge));
      else chunks.push(chunk);
    };
    const cutShort = (): void => finish(refusal(400, "The upload was cut short."));
    const timer = setInterval(() => {
      if (Date.now() - started > BODY.graceMs + received / BODY.leastBytesAMs)
        finish(refusal(408, "The upload came too slowly."));
    }, 500);
    if (Number(request.headers["content-length"]) > most) finish(refusal(413, tooLarge));
    else if (request.destroyed) cutShort();
    else
      request
        .on("data", onData)
        .on("close", cutShort)
        .on("end", () => finish(Buffer.concat(chunks)));
  });
}

/** Counts a refused request toward the rate limit too. Returns a 429 in place of `answer` if it is over. */
export async function countedRefusal(
  service: Service,
  call: RouteContext,
  answer: Response,
): Promise<Response> {
  return (await rateLimited(service, call)) ?? answer;
}

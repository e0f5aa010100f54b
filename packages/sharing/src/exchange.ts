// One request to a server that may be down, slow, or not ours at all.
import { decodeText } from "@simplecity/common/encoding";
import { printable, shorten } from "@simplecity/common/escaping";
import { parseJson, validate } from "@simplecity/common/json";
import { MEGABYTE } from "@simplecity/common/numbers";
import { type Failure, fail, ok, type Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import { MAX_UPLOAD_BYTES, readAtMost } from "./contract.ts";

/** A course's file grows a little when it becomes a save. */
const MAX_ANSWER_BYTES = 2 * MAX_UPLOAD_BYTES;
export const TIMEOUT_MS = 10_000;
const PATIENCE_MS_A_MEGABYTE = 10_000;

const CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: "nothing is listening there",
  ENOTFOUND: "there is no such host",
  EAI_AGAIN: "its name could not be looked up",
  ECONNRESET: "it hung up",
  EPIPE: "it hung up",
  UND_ERR_SOCKET: "it hung up",
};

/** These error codes mean that no connection was made. */
const NEVER_SENT = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"];

export interface WaitOptions {
  /** Lets the player cancel the request. */
  signal?: AbortSignal;
  timeoutMs?: number;
}

export interface HttpReply {
  status: number;
  headers: Headers;
  body: Uint8Array;
}

function causeOf(error: unknown): string {
  const cause =
    error instanceof Error ? (error.cause as { code?: string; message?: string } | undefined) : undefined;
  if (cause?.code?.startsWith("HPE_")) return "its answer is not HTTP";
  return (
    CAUSES[cause?.code ?? ""] ?? printable(shorten(cause?.message || "it is down, or you are offline", 120))
  );
}

export function unexpectedReply(server: string, { status }: Pick<HttpReply, "status">): Failure {
  return fail(
    `${server} did not answer as a SimpleCity server does (status ${status}). Is the address right?`,
  );
}

export async function exchange(
  server: string,
  path: string,
  request: { method?: string; headers?: Record<string, string>; body?: string },
  { signal, timeoutMs = TIMEOUT_MS }: WaitOptions,
): Promise<Result<HttpReply> & { wasNeverSent?: boolean }> {
  if (signal?.aborted) return { ...fail("Cancelled."), wasNeverSent: true };
  const stop = new AbortController();
  const giveUp = (): void => stop.abort();
  signal?.addEventListener("abort", giveUp);
  const allowance = (bytes: number): number =>
    timeoutMs + (PATIENCE_MS_A_MEGABYTE * Math.floor(bytes / (MEGABYTE / 4))) / 4;
  let timer = setTimeout(giveUp, allowance(request.body?.length ?? 0));
  try {
    // Redirects are not followed, so a city or a token goes only to the server that the player chose.
    const response = await fetch(server + path, { ...request, redirect: "manual", signal: stop.signal });
    const { status, headers } = response;
    const length = Number(headers.get("content-length"));
    if (length > 0 && length <= MAX_ANSWER_BYTES) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, allowance(length));
    }
    const body = await readAtMost(response.body, MAX_ANSWER_BYTES);
    return body ? ok({ status, headers, body }) : unexpectedReply(server, response);
  } catch (error) {
    if (signal?.aborted) return fail("Cancelled.");
    if (stop.signal.aborted) return fail(`${server} took too long to answer.`);
    const wasNeverSent = NEVER_SENT.includes(
      ((error as Error).cause as { code?: string } | undefined)?.code ?? "",
    );
    return { ...fail(`Could not reach ${server}: ${causeOf(error)}.`), wasNeverSent };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
    giveUp();
  }
}

export function jsonOf<T>({ body }: HttpReply, schema: z.ZodMiniType<T>): T | undefined {
  const json = parseJson(decodeText(body));
  const checked = json.ok ? validate(schema, json.value) : json;
  return checked.ok ? checked.value : undefined;
}

/** The service's error message, if the response has one. */
export function errorMessageIn(answer: HttpReply): string | undefined {
  const error = answer.status >= 400 ? jsonOf(answer, z.object({ error: z.string() }))?.error : undefined;
  return error && printable(shorten(error, 300));
}

/** Turns an error response into a failure for the player. */
export function failureFrom(server: string, answer: HttpReply): Failure {
  const complaint = errorMessageIn(answer);
  const elsewhere = answer.headers.get("location");
  if (complaint) return fail(`${server} says: ${complaint}`);
  if (elsewhere)
    return fail(
      `${server} points to ${printable(shorten(elsewhere, 120))}. If you trust that address, use it instead.`,
    );
  if (answer.status >= 500)
    return fail(`${server} is out of order (status ${answer.status}). Try again later.`);
  return answer.status === 413 ? fail(`${server} takes nothing so large.`) : unexpectedReply(server, answer);
}

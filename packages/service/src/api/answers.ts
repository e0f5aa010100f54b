// Builds the routes' responses.
import type { Result } from "@simplecity/common/result";
import { DatabaseFault } from "../store/connection.ts";
import { Busy } from "../workers/pools.ts";

export const UNAVAILABLE =
  "Sharing is unavailable just now, because its database is not answering. Try again soon.";
export const NO_ROOM = "This server has no room for more cities. Tell whoever runs it.";

export function json(body: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return new Response(JSON.stringify(body), {
    status,
    headers: { "Content-Type": "application/json", "Cache-Control": "no-store", ...headers },
  });
}

export function refusal(status: number, error: string, retryAfter?: number): Response {
  return json({ error }, status, retryAfter === undefined ? {} : { "Retry-After": String(retryAfter) });
}

export function noSuchCity(): Response {
  return refusal(404, "There is no such city. It may have been deleted, or its link cut short.");
}

export function answerTo(result: Result<unknown>): Response {
  return result.ok ? json(result.value) : refusal(400, result.error);
}

/** Turns a thrown error into a JSON error response. */
export function answerToError(error: unknown): Response {
  if (error instanceof Busy) return refusal(503, "The server is busy. Try again in a moment.", 2);
  if (error instanceof DatabaseFault)
    return error.fault === "full" ? refusal(507, NO_ROOM) : refusal(503, UNAVAILABLE, 5);
  console.error(error);
  return refusal(500, "The server failed through a fault of its own.");
}

export function picture(image: Uint8Array, type: string): Response {
  return new Response(image as Uint8Array<ArrayBuffer>, {
    headers: {
      "Content-Type": type,
      "Content-Length": String(image.length),
      "Cache-Control": "private, max-age=3600",
    },
  });
}

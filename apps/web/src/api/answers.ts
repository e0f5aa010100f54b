// The forms of the routes' answers.
import type { Result } from "@simplecity/common/result";
import { service } from "./service.ts";

export type Route = (
  request: Request,
  context: { params: Promise<Record<string, string>> },
) => Promise<Response>;

export const UNAVAILABLE =
  "Sharing is unavailable just now, because its database is not answering. Try again soon.";

export function json(body: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return Response.json(body, { status, headers: { "Cache-Control": "no-store", ...headers } });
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

/** Whatever goes wrong, the answer is an error in JSON. */
export function route(
  answer: (request: Request, params: Record<string, string>) => Promise<Response>,
): Route {
  return async (request, { params }) => {
    try {
      return await answer(request, await params);
    } catch (error) {
      if (service().store.isOutage(error)) return refusal(503, UNAVAILABLE, 5);
      console.error(error);
      return refusal(500, "The server failed through a fault of its own.");
    }
  };
}

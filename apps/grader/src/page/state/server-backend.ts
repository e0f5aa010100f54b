import type { Typed } from "@simplecity/grading/core/evidence";
import type { Change } from "../../marks/change.ts";
import type { ErrorResponse, Typing, Update, Work } from "../../review/contract.ts";
import { type Backend, NoAnswer } from "./backend.ts";

const LOST =
  "The grader does not answer. If review has stopped, start it again and open the address that it prints.";
/** A server that is suspended takes a request and never answers. Typing has no limit, since it may build first. */
const TIMEOUT_MS = 30_000;

async function ask<Answer>(path: string, body?: unknown, hasNoTimeout = false): Promise<Answer> {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`${location.pathname.replace(/\/$/, "")}/${path}`, {
    ...(body !== undefined && post),
    cache: "no-store",
    signal: hasNoTimeout ? undefined : AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer as Answer;
  throw answer ? new Error((answer as ErrorResponse).error) : new NoAnswer(LOST);
}

export class ServerBackend implements Backend {
  update(version: string): Promise<Update> {
    return ask(`class?version=${encodeURIComponent(version)}`);
  }

  change(change: Change, version: string): Promise<Update> {
    return ask(`change?version=${encodeURIComponent(version)}`, change);
  }

  work(submission: string): Promise<Work> {
    return ask(`work/${encodeURIComponent(submission)}`);
  }

  feedbackUrl(key: string): string {
    return `${location.pathname.replace(/\/$/, "")}/feedback/${encodeURIComponent(key)}`;
  }

  type(typing: Typing): Promise<Typed> {
    return ask("type", typing, true);
  }
}

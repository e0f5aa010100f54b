// Where the page gets its class and keeps its decisions: the review server, or report.html and the browser.
import type { Typed } from "@simplecity/grading/core/evidence";
import type { Change } from "../../marks/change.ts";
import type { Typing, Update } from "../../review/contract.ts";
import type { ShownWork } from "../../review/report-file.ts";

/** Each call rejects with an error whose message is for the staff. */
export interface Backend {
  /** `version` is that of the view that the page has. */
  update(version: string): Promise<Update>;
  change(change: Change, version: string): Promise<Update>;
  work(submission: string, result: string): Promise<ShownWork>;
  feedbackUrl(key: string): string;
  /** Only a server can run a program. */
  type?(typing: Typing): Promise<Typed>;
}

export class NoAnswer extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

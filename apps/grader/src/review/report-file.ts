// What report.html holds in place of a server.
import type { ClassView, Work } from "./contract.ts";

/** The id of the element that holds a `ReportData`, as JSON. */
export const DATA_ID = "class";

export interface ReportData {
  view: ClassView;
  /** A hash of the view. The browser keeps decisions under it, so that they reach no other report. */
  stamp: string;
  /** How many submissions have some of their work left out. */
  cut: number;
}

/** The id of the element that holds a submission's `ShownWork`, as JSON in gzip and base64. It is empty if none fits. */
export function workId(result: string): string {
  return `work-${result}`;
}

export interface ShownWork extends Work {
  /** Set if it was cut to keep the file small. A run that is left out keeps its place and its name. */
  leftOut?: { runs: number[]; sources: number };
}

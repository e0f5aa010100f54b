// report.html has no server. Its decisions wait in the browser's storage, until a sheet takes them to the grader.
import { applyChange, type Change } from "../../marks/change.ts";
import type { ClassState, Decision } from "../../marks/class-state.ts";
import { sheetRows } from "../../marks/sheet-rows.ts";
import type { ClassView, Update } from "../../review/contract.ts";
import { type ReportData, type ShownWork, workId } from "../../review/report-file.ts";
import type { Backend } from "./backend.ts";

const PREFIX = "simplecity-report-2:";
const NOT_KEPT =
  "This browser cannot keep decisions once the page is closed. Download them before you leave.";

interface Stored {
  /** The path of report.html, so that a later report at that path can find decisions that it lacks. */
  path: string;
  /** The report's own revision, and the one that these decisions brought it to. */
  from: number;
  revision: number;
  /** The decisions that were made or undone. */
  decisions: Decision[];
  rows: string[][];
}

/** What was decided in an earlier report at this address, and never reached this one. It is not applied here. */
export interface Leftover {
  key: string;
  count: number;
  rows: string[][];
}

/** Whether the class already has this decision. A sheet splits a decision into a row for each student that it names. */
function holds({ decisions }: ClassState, made: Decision, from: number): boolean {
  if (made.undone)
    return made.revision > from || decisions.some(({ id, undone }) => id === made.id && undone);
  const same = decisions.filter(({ column, text, group, revision, from: source }) => {
    const isLater = revision > from || source === "sheet";
    return isLater && column === made.column && text === made.text && group === made.group;
  });
  return (
    made.students?.every((key) => same.some(({ students }) => students?.includes(key))) ?? same.length > 0
  );
}

function stored(key: string): Stored | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "") as Stored;
  } catch {
    return undefined;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

export class ReportBackend implements Backend {
  private readonly key: string;
  /** Keeps the decisions in memory if the browser refuses to store them. */
  private unstored?: Stored;

  constructor(readonly data: ReportData) {
    this.key = PREFIX + data.stamp;
  }

  async update(version: string): Promise<Update> {
    const view = this.current();
    return {
      revision: view.revision,
      decisions: view.decisions,
      view: version === view.version ? undefined : view,
      running: [],
      gradebook: [],
      problem: this.unstored && NOT_KEPT,
    };
  }

  async change(change: Change, version: string): Promise<Update> {
    const after = applyChange(this.current(), change, new Date().toISOString());
    if (!after.ok) throw new Error(after.error);
    const from = this.data.view.revision;
    const entry: Stored = {
      path: location.pathname,
      from,
      revision: after.value.revision,
      decisions: after.value.decisions.filter((each) => (each.undone ?? each).revision > from),
      rows: sheetRows(after.value, from),
    };
    try {
      localStorage.setItem(this.key, JSON.stringify(entry));
      this.unstored = undefined;
    } catch {
      this.unstored = entry;
    }
    return this.update(version);
  }

  async work(_: string, result: string): Promise<ShownWork> {
    if (document.readyState === "loading")
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    const blob = document.getElementById(workId(result))?.textContent;
    if (!blob)
      throw new Error("This work is left out to keep the file small. The review command shows all of it.");
    const bytes = Uint8Array.from(atob(blob), (character) => character.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  }

  feedbackUrl(key: string): string {
    return `feedback/${encodeURIComponent(key)}.html`;
  }

  /** Returns decisions stored for earlier reports, and deletes those that this report already includes. */
  leftovers(): Leftover[] {
    return storedKeys().flatMap((key) => {
      const entry = stored(key);
      if (key === this.key || entry?.path !== location.pathname) return [];
      const count = entry.decisions.filter((each) => !holds(this.data.view, each, entry.from)).length;
      if (count === 0) this.forget(key);
      return count > 0 ? { key, count, rows: entry.rows } : [];
    });
  }

  forget(key: string): void {
    localStorage.removeItem(key);
  }

  /** Read each time, since another tab may have the same report open. */
  private current(): ClassView {
    const { view } = this.data;
    const entry = this.unstored ?? stored(this.key);
    if (!entry) return view;
    const byId = new Map([...view.decisions, ...entry.decisions].map((each) => [each.id, each]));
    return { ...view, revision: entry.revision, decisions: [...byId.values()] };
  }
}

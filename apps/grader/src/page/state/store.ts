// The class as the page shows it: what the backend has confirmed, with the changes that are still on their way.
import { fail, ok, type Result } from "@simplecity/common/result";
import { applyChange, type Change } from "../../marks/change.ts";
import type { ClassState, Decision } from "../../marks/class-state.ts";
import { isFor, isForClass, Standings } from "../../marks/standing.ts";
import type { ClassView, Update } from "../../review/contract.ts";
import { type Backend, messageOf, NoAnswer } from "./backend.ts";

/** A change, and the class as it was on the page when the staff made it. */
export interface PendingChange {
  change: Change;
  shown: ClassState;
  /** The last revision of the class that the backend had confirmed. */
  confirmed: number;
}

export interface Refused extends PendingChange {
  error: string;
  /** Set if the backend never answered, so that the same change may yet be saved. */
  canRetry: boolean;
}

export interface Snapshot extends Pick<Update, "running" | "gradebook" | "problem"> {
  view?: ClassView;
  /** How many changes wait for an answer. */
  saving: number;
  /** Whether the last change was saved. */
  isSaved: boolean;
  refused: Refused[];
  /** Set if the last request to the backend failed. */
  connectionError?: string;
}

function decisionsAround(state: ClassState, change: Change): Decision[] {
  const standings = new Standings(state);
  const targets = state.students.filter((student) => isFor(change, student));
  return targets.length > 0
    ? targets.flatMap((student) => standings.of(student).map(({ decision }) => decision))
    : state.decisions.filter((each) => isForClass(each) || change.undo.includes(each.id));
}

/**
 * A change that was queued behind another has guessed revisions and ids. If the related decisions turned out as they
 * were shown, it gets their real ones. Otherwise it keeps the last confirmed revision, so that a conflict is refused.
 */
function rebased({ change, shown, confirmed }: PendingChange, state: ClassState): Result<Change> {
  const then = decisionsAround(shown, change);
  const now = decisionsAround(state, change);
  const keyOf = (all: readonly Decision[]): string =>
    JSON.stringify(all.map(({ column, text, undone }) => [column, text, !undone]));
  if (keyOf(then) === keyOf(now)) {
    const undo = change.undo.map((id) => now[then.findIndex((each) => each.id === id)]?.id ?? id);
    return ok({ ...change, seen: state.revision, undo });
  }
  return then.some(({ id, revision }) => revision > confirmed && change.undo.includes(id))
    ? fail("Meanwhile, these decisions changed. Look again, and then undo.")
    : ok({ ...change, seen: confirmed });
}

function applied(attempt: PendingChange, view: ClassView): Result<ClassView> {
  const change = rebased(attempt, view);
  return change.ok ? applyChange(view, change.value, new Date().toISOString()) : change;
}

export class ClassStore {
  private confirmed?: ClassView;
  private waiting: PendingChange[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  /** Counts answered changes, so that an update requested before one of them is discarded. */
  private answered = 0;
  private current: Snapshot = { running: [], gradebook: [], saving: 0, isSaved: false, refused: [] };
  private readonly listeners = new Set<() => void>();

  constructor(readonly backend: Backend) {}

  readonly snapshot = (): Snapshot => this.current;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Asks what other tabs and runs have done. */
  async refresh(): Promise<void> {
    if (this.waiting.length > 0) return;
    const { answered } = this;
    try {
      const update = await this.backend.update(this.confirmed?.version ?? "");
      if (this.waiting.length > 0 || answered !== this.answered) return;
      const patch = this.take(update);
      const isSame = (key: keyof Snapshot): boolean => String(patch[key]) === String(this.current[key]);
      const keys = ["running", "gradebook", "problem", "connectionError"] as const;
      if (this.confirmed !== this.current.view || !keys.every(isSame)) this.publish(patch);
    } catch (error) {
      if (messageOf(error) !== this.current.connectionError)
        this.publish({ connectionError: messageOf(error) });
    }
  }

  /** Shows the change at once, and queues it to be sent. Resolves to whether it was saved. */
  decide(change: Change, shown: ClassState): Promise<boolean> {
    const confirmed = Math.min(shown.revision, this.confirmed?.revision ?? 0);
    return this.enqueue({ change, shown, confirmed });
  }

  retry(refused: Refused): Promise<boolean> {
    this.dismiss(refused);
    return this.enqueue(refused);
  }

  dismiss(refused: Refused): void {
    this.publish({ refused: this.current.refused.filter((each) => each !== refused) });
  }

  private enqueue(attempt: PendingChange): Promise<boolean> {
    this.waiting.push(attempt);
    // If a refused change is made again, its banner goes.
    const keyOf = ({ change }: PendingChange): string =>
      JSON.stringify([change.students, change.group, change.cells, change.undo]);
    this.publish({ refused: this.current.refused.filter((each) => keyOf(each) !== keyOf(attempt)) });
    const sent = this.queue.then(() => this.send(attempt));
    this.queue = sent;
    return sent;
  }

  private async send(attempt: PendingChange): Promise<boolean> {
    const view = this.confirmed as ClassView;
    let patch: Partial<Snapshot>;
    try {
      const change = rebased(attempt, view);
      if (!change.ok) throw new Error(change.error);
      patch = { ...this.take(await this.backend.change(change.value, view.version)), isSaved: true };
    } catch (error) {
      const refused = { ...attempt, error: messageOf(error), canRetry: error instanceof NoAnswer };
      patch = { refused: [...this.current.refused, refused], isSaved: false };
    }
    this.answered++;
    this.waiting.shift();
    this.publish(patch);
    if (!patch.isSaved) void this.refresh();
    return patch.isSaved === true;
  }

  private take({ view, revision, decisions, running, gradebook, problem }: Update): Partial<Snapshot> {
    if (view || revision !== this.confirmed?.revision)
      this.confirmed = { ...((view ?? this.confirmed) as ClassView), revision, decisions };
    return { running, gradebook, problem, connectionError: undefined };
  }

  private publish(patch: Partial<Snapshot>): void {
    let view = this.confirmed;
    for (const attempt of this.waiting) {
      const after = view && applied(attempt, view);
      if (after?.ok) view = after.value;
    }
    this.current = { ...this.current, ...patch, view, saving: this.waiting.length };
    for (const listener of this.listeners) listener();
  }
}

// The React context for the page: the class, its marks, and the methods that save decisions.
import { createContext, useContext } from "react";
import { applyChange, changeFor } from "../../marks/change.ts";
import { Marker, type StudentMark } from "../../marks/class-marks.ts";
import type { DecisionCell } from "../../marks/columns.ts";
import { isFinal } from "../../marks/marks.ts";
import type { ClassView } from "../../review/contract.ts";
import type { ClassStore } from "./store.ts";

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export class PageSession {
  readonly marker: Marker;
  /** Sorted by name. */
  readonly marks: StudentMark[];
  private readonly byKey: Map<string, StudentMark>;

  constructor(
    readonly store: ClassStore,
    readonly view: ClassView,
  ) {
    this.marker = new Marker(view);
    this.marks = this.marker.markAll().sort((a, b) => byName(a.person.name, b.person.name));
    this.byKey = new Map(this.marks.map((mark) => [mark.student.key, mark]));
  }

  /** Whether there is a grader behind the page, to run programs and write results. */
  get isLive(): boolean {
    return this.store.backend.type !== undefined;
  }

  markOf(key: string): StudentMark | undefined {
    return this.byKey.get(key);
  }

  /** The students who have exactly the same submissions, including this one. */
  teamOf(mark: StudentMark): StudentMark[] {
    const work = ({ submissions }: StudentMark["student"]): string => submissions.toSorted().join();
    const sharers = this.marker.standings.teamOf(mark.student);
    return this.marks.filter(
      (each) =>
        each === mark ||
        (!each.isWithdrawn && sharers.includes(each.student) && work(each.student) === work(mark.student)),
    );
  }

  /** Saves a decision for these students, or for the class if there are none. Resolves to whether it was saved. */
  decide(marks: readonly StudentMark[], cells: DecisionCell[], undo: number[] = []): Promise<boolean> {
    return this.store.decide({ ...changeFor(this.view, marks), cells, undo }, this.view);
  }

  /** Returns a `Marker` for the class as it would be after this decision, or undefined if it would be refused. */
  preview(marks: readonly StudentMark[], cells: DecisionCell[]): Marker | undefined {
    const after = applyChange(this.view, { ...changeFor(this.view, marks), cells, undo: [] }, "");
    return after.ok ? new Marker(after.value) : undefined;
  }
}

export const SessionContext = createContext<PageSession | undefined>(undefined);

export function useSession(): PageSession {
  return useContext(SessionContext) as PageSession;
}

export function isHeld(mark: StudentMark): boolean {
  return !isFinal(mark) && !mark.isWithdrawn;
}

/** The score, or for a held mark what it would get. */
export function shownScore({ score, provisional }: StudentMark): number | undefined {
  return score ?? provisional;
}

/** The next held student after this one, going round. A teammate who is held for the same reason is passed over. */
export function nextHeld(marks: readonly StudentMark[], from?: StudentMark): StudentMark | undefined {
  const isSameHold = (a: StudentMark, b?: StudentMark): boolean =>
    a === b ||
    (a.submission !== undefined && a.submission === b?.submission && a.hold?.reason === b.hold?.reason);
  const all = marks.filter(isHeld);
  // One that waits for a run has been answered, so it comes only when no other is left.
  const open = all.filter((mark) => !mark.needsRun);
  const held = open.some((mark) => !isSameHold(mark, from)) ? open : all;
  const firsts = held.filter((mark) => held.find((other) => isSameHold(mark, other)) === mark);
  const others = firsts.filter((mark) => !isSameHold(mark, from));
  const at = from ? marks.indexOf(from) : -1;
  return others.find((mark) => marks.indexOf(mark) > at) ?? others[0];
}

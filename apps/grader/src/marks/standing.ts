// Which decisions reach a student, and whether each still counts.
import { type ClassState, type Decision, type DecisionScope, type Student, scopeOf } from "./class-state.ts";
import {
  CUMULATIVE_COLUMNS,
  type DecisionCell,
  PERMANENT_COLUMNS,
  POINTS_COLUMNS,
  SHARED_COLUMNS,
  topicOf,
} from "./columns.ts";

/**
 * - `in-force`: it counts.
 * - `overridden`: another, `by`, has taken its place.
 * - `stale`: it is about another submission or scheme, and holds the mark until the staff keep or drop it.
 * - `past`: it is about another submission or scheme, and the staff have dropped it.
 */
export type Standing = "in-force" | "overridden" | "stale" | "past" | "undone";

export interface DecisionStanding {
  decision: Decision;
  standing: Standing;
  by?: Decision;
}

type UnassessedClass = Omit<ClassState, "assessments">;

function isInScope({ column, about }: Pick<Decision, "column" | "about">, now: DecisionScope): boolean {
  if (!about || PERMANENT_COLUMNS.includes(column)) return true;
  const needsScheme = POINTS_COLUMNS.includes(column) || column === "earlier";
  return about.work === now.work && (!needsScheme || about.scheme === now.scheme);
}

/** Whether a cell takes the place of one that came before it. */
export function overrides(later: DecisionCell, earlier: DecisionCell): boolean {
  if (later.column === "score" && earlier.column === "points") return true;
  return topicOf(later) === topicOf(earlier) && ![...CUMULATIVE_COLUMNS, "earlier"].includes(later.column);
}

export function isForClass({ students, group, waitingFor }: Decision): boolean {
  return (students ?? group ?? waitingFor) === undefined;
}

export function isFor({ students, group }: Pick<Decision, "students" | "group">, student: Student): boolean {
  return students?.includes(student.key) || (group !== undefined && group === student.group);
}

/** Finds each student's decisions without reading the whole class's for each. */
export class Standings {
  private readonly sharers = new Map<string, Student[]>();
  private readonly named = new Map<string, Decision[]>();
  /** By a decision's id, each `earlier` that covers it. */
  private readonly keepOrDrops = new Map<number, Decision[]>();

  constructor(private readonly state: UnassessedClass) {
    const add = <Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void =>
      void (map.get(key)?.push(value) ?? map.set(key, [value]));
    for (const student of state.students)
      for (const id of student.submissions) add(this.sharers, id, student);
    for (const decision of state.decisions) {
      for (const key of decision.students ?? []) add(this.named, `student ${key}`, decision);
      if (decision.group !== undefined) add(this.named, `group ${decision.group}`, decision);
      if (!decision.undone) for (const id of decision.covers ?? []) add(this.keepOrDrops, id, decision);
    }
  }

  /** The student, and all who share a submission with them. */
  teamOf(student: Student): Student[] {
    return [...new Set([student, ...student.submissions.flatMap((id) => this.sharers.get(id) ?? [])])];
  }

  /** The earliest first. */
  of(student: Student): DecisionStanding[] {
    const now = scopeOf(this.state, student);
    const shared = this.teamOf(student).flatMap((each) =>
      this.naming(each).filter(({ column }) => each === student || SHARED_COLUMNS.includes(column)),
    );
    const all = [...new Set(shared)].sort((a, b) => a.id - b.id);
    const standings = all.map((decision) => ({ decision, standing: this.standingOf(decision, now) }));
    const current = standings.flatMap(({ decision, standing }) => (standing === "in-force" ? decision : []));
    const score = current.findLast(({ column }) => column === "score");
    return standings.map(({ decision, standing }): DecisionStanding => {
      if (standing !== "in-force" && standing !== "stale") return { decision, standing };
      const later = current.findLast(
        (other) => other.id > decision.id && this.replaces(other, decision, student),
      );
      const isMoot = standing === "in-force" && ["award", "handed_in", "extension"].includes(decision.column);
      const by = later ?? (isMoot ? score : undefined);
      return by ? { decision, standing: "overridden", by } : { decision, standing };
    });
  }

  ofClass(): DecisionStanding[] {
    return this.state.decisions.filter(isForClass).map((decision, _, all): DecisionStanding => {
      if (decision.undone) return { decision, standing: "undone" };
      const by = all.findLast(
        (other) => other.id > decision.id && !other.undone && overrides(other, decision),
      );
      return by ? { decision, standing: "overridden", by } : { decision, standing: "in-force" };
    });
  }

  /** One member's shorter extension does not take away another's. */
  private replaces(later: Decision, earlier: Decision, student: Student): boolean {
    if (!overrides(later, earlier)) return false;
    return (
      later.column !== "extension" ||
      this.teamOf(student).every((each) => !isFor(earlier, each) || isFor(later, each))
    );
  }

  private naming({ key, group }: Student): Decision[] {
    const ofGroup = group === undefined ? undefined : this.named.get(`group ${group}`);
    return [...(this.named.get(`student ${key}`) ?? []), ...(ofGroup ?? [])];
  }

  private standingOf(decision: Decision, now: DecisionScope): Standing {
    if (decision.undone) return "undone";
    if (isInScope(decision, now)) return "in-force";
    const keepOrDrops = this.keepOrDrops.get(decision.id) ?? [];
    const last = keepOrDrops.findLast((each) => isInScope(each, now)) ?? keepOrDrops.at(-1);
    if (decision.column === "earlier" || last?.text === "drop") return "past";
    return last && isInScope(last, now) ? "in-force" : "stale";
  }
}

export function withStanding(applied: readonly DecisionStanding[], wanted: Standing): Decision[] {
  return applied.flatMap(({ decision, standing }) => (standing === wanted ? decision : []));
}

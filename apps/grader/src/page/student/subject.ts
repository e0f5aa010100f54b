// The student who is open, and whom a decision about them reaches.
import { createContext, useContext } from "react";
import type { StudentMark } from "../../marks/class-marks.ts";
import type { Cell } from "../../marks/columns.ts";
import type { LoadedWork } from "../state/use-work.ts";

export interface Subject extends LoadedWork {
  mark: StudentMark;
  /** The whole team, or this student alone. */
  targets: StudentMark[];
  /** Gives whether it was saved. */
  decide(...cells: Cell[]): Promise<boolean>;
  /** The name of one of this student's drafts. */
  draftName(field: string): string;
}

export const SubjectContext = createContext<Subject | undefined>(undefined);

export function useSubject(): Subject {
  return useContext(SubjectContext) as Subject;
}

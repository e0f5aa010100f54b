// The student who is open, and whom a decision about them reaches.
import { createContext, useContext } from "react";
import type { StudentMark } from "../../marks/class-marks.ts";
import type { DecisionCell } from "../../marks/columns.ts";
import type { LoadedWork } from "../state/use-work.ts";

export interface OpenStudent extends LoadedWork {
  mark: StudentMark;
  /** The whole team, or this student alone. */
  targets: StudentMark[];
  /** Resolves to whether it was saved. */
  decide(...cells: DecisionCell[]): Promise<boolean>;
  /** The name of one of this student's drafts. */
  draftName(field: string): string;
}

export const OpenStudentContext = createContext<OpenStudent | undefined>(undefined);

export function useOpenStudent(): OpenStudent {
  return useContext(OpenStudentContext) as OpenStudent;
}

import type { Mark } from "../marks/marks.ts";
import type { AdjustmentRow } from "../sheets/adjustments.ts";
import type { Submission } from "../submissions/roster.ts";
import type { Work } from "./assess-class.ts";

export interface ClassResults {
  game: string;
  marks: readonly Mark[];
  /** What the summary says of the class as a whole. */
  remarks: readonly string[];
  isolated: boolean;
  adjustments: readonly AdjustmentRow[];
  works: ReadonlyMap<Submission, Work>;
}

// The control that accepts a mark. It shows every reason that doing so waives.
import { scoreText } from "@simplecity/grading/advice";
import type { ReactElement } from "react";
import type { StudentMark } from "../../marks/class-marks.ts";
import { isHeld, type PageSession, shownScore, useSession } from "../state/session.ts";
import { Note, Notes } from "../ui/Text.tsx";
import { useOpenStudent } from "./open-student.ts";

function reasonsIn(marks: readonly StudentMark[]): string[] {
  return [...new Set(marks.flatMap(({ hold }) => hold?.questions.map(({ reason }) => reason) ?? []))];
}

/** Previews an `accept`, so that the page need not know which reasons can be waived. */
export function acceptance(
  session: PageSession,
  targets: readonly StudentMark[],
): { waived: string[]; left: string[] } {
  const marker = targets.some(isHeld)
    ? session.preview(targets, [{ column: "accept", text: "yes" }])
    : undefined;
  const left = reasonsIn(targets.map((mark) => marker?.mark(mark.student) ?? mark));
  return { waived: reasonsIn(targets).filter((reason) => !left.includes(reason)), left };
}

export function Waived({ except }: { except?: string }): ReactElement | null {
  const waived = acceptance(useSession(), useOpenStudent().targets).waived.filter(
    (reason) => reason !== except,
  );
  if (waived.length === 0) return null;
  return (
    <div className="waived">
      <b>Accepting {except === undefined ? "waives" : "also waives"}:</b>
      <ul>
        {waived.map((reason) => (
          <li key={reason}>
            <Note text={reason} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Accept({ onDone }: { onDone(): void }): ReactElement {
  const { mark, targets, decide } = useOpenStudent();
  const { left } = acceptance(useSession(), targets);
  const score = shownScore(mark);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void decide({ column: "accept", text: "yes" });
        onDone();
      }}
    >
      <Waived />
      <Notes texts={left.map((reason) => `It will still be held: ${reason}`)} className="quiet" />
      <button type="submit" className="primary" data-first>
        Accept the mark{score !== undefined && ` of ${scoreText(score)}`}
      </button>
    </form>
  );
}

// One student: the question and the evidence on one side, and the decisions and the source on the other.
import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import type { StudentMark } from "../../marks/class-marks.ts";
import { nameOfDraft } from "../state/drafts.ts";
import { type Listing, listedMarks } from "../state/listing.ts";
import { useSession } from "../state/session.ts";
import { useWork } from "../state/use-work.ts";
import { Source } from "../ui/Source.tsx";
import { Actions } from "./Actions.tsx";
import { Evidence } from "./Evidence.tsx";
import { Heading } from "./Heading.tsx";
import { HoldPanel, questionsToAsk } from "./HoldPanel.tsx";
import { type OpenStudent, OpenStudentContext } from "./open-student.ts";
import { Team } from "./Team.tsx";

interface PanesProps {
  mark: StudentMark;
  /** The rule or case to scroll to. */
  item?: string;
  /** The next held student. */
  held?: StudentMark;
  /** The submissions that are being run. Undefined while a change that may start one is on its way. */
  running?: readonly string[];
}

function Panes({ mark, item, held, running }: PanesProps): ReactElement {
  const session = useSession();
  const [isAlone, setAlone] = useState(false);
  const [reason, setReason] = useState<string>();
  const team = session.teamOf(mark);
  const targets = isAlone ? [mark] : team;
  const openStudent: OpenStudent = {
    ...useWork(mark.submission),
    mark,
    targets,
    decide: (...cells) => session.decide(targets, cells),
    draftName: (field) => nameOfDraft(field, mark.student.key),
  };
  const isRunning =
    session.isLive && (running ? mark.student.submissions.some((id) => running.includes(id)) : mark.needsRun);
  const questions = questionsToAsk(mark, session.isLive, isRunning);
  const question = questions.find((each) => each.reason === reason) ?? questions[0];
  const pane = useRef<HTMLDivElement>(null);
  // A new question is at the top, and must not be missed.
  useLayoutEffect(() => void pane.current?.scrollTo(0, 0), [question?.column, isRunning]);
  return (
    <OpenStudentContext value={openStudent}>
      <div className="panes">
        <div className="pane" ref={pane}>
          <HoldPanel question={question} isRunning={isRunning} held={held} onAsk={setReason} />

          {mark.submission !== undefined && <Evidence question={question} item={item} />}
        </div>
        <div className="pane beside">
          <section className="card actions" aria-label="Decisions">
            {(team.length > 1 || mark.share) && <Team team={team} isAlone={isAlone} onAlone={setAlone} />}
            <Actions />
          </section>
          {mark.submission !== undefined && (
            <Source work={openStudent.work} error={openStudent.error} label="Source" hasKeys />
          )}
        </div>
      </div>
    </OpenStudentContext>
  );
}

interface StudentScreenProps extends PanesProps {
  listing: Listing;
  onListing(listing: Listing): void;
}

export function StudentScreen({ listing, onListing, ...props }: StudentScreenProps): ReactElement {
  const session = useSession();
  const { mark, held } = props;
  // The order is fixed on arrival, so that a new mark does not move the student in it.
  const keysNow = (): string[] => listedMarks(session.marks, listing).map(({ student }) => student.key);
  const [order, setOrder] = useState(() => ({
    listing,
    students: session.view.students.length,
    keys: keysNow(),
  }));
  if (order.listing !== listing || order.students !== session.view.students.length)
    setOrder({ listing, students: session.view.students.length, keys: keysNow() });
  const isListed = order.keys.includes(mark.student.key);
  const keys = isListed ? order.keys : session.marks.map(({ student }) => student.key);
  const next = keys[keys.indexOf(mark.student.key) + 1];
  // These are loaded ahead, so that moving on shows them at once.
  useWork(held?.submission);
  useWork(next === undefined ? undefined : session.markOf(next)?.submission);
  return (
    <main className="student">
      <Heading
        mark={mark}
        keys={keys}
        held={held}
        listing={isListed ? listing : undefined}
        onListing={onListing}
      />
      <Panes key={mark.student.key} {...props} />
    </main>
  );
}

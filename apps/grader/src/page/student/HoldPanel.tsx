// Why a mark is held, and the question that settles it.

import { printable, shorten } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { scoreText } from "@simplecity/grading/advice";
import type { Question } from "@simplecity/grading/core/evidence";
import { TERMINAL_CODE } from "@simplecity/grading/core/terminal";
import { total } from "@simplecity/grading/report";
import { safeLines } from "@simplecity/grading/visible";
import { CircleCheck, Clock, LoaderCircle } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import type { StudentMark } from "../../marks/class-marks.ts";
import { type DecisionCell, readCells } from "../../marks/columns.ts";
import { decisionText } from "../../marks/decision-text.ts";
import { RERUN_QUESTION } from "../../marks/questions.ts";
import { withStanding } from "../../marks/standing.ts";
import { BY_RULE, dropDraft, setDraft, useDraft } from "../state/drafts.ts";
import { hrefOf, OVERVIEW } from "../state/route.ts";
import { isHeld, useSession } from "../state/session.ts";
import { Decisions } from "../ui/Decisions.tsx";
import { NotSaved } from "../ui/Marks.tsx";
import { Note } from "../ui/Text.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { Waived } from "./Accept.tsx";
import { Awards } from "./Awards.tsx";
import { EarlierMarks } from "./EarlierMarks.tsx";
import { Field, isFieldColumn } from "./Field.tsx";
import { useOpenStudent } from "./open-student.ts";

const LONGEST_MEANING = 1500;
/** Choices no longer than this are set side by side. */
const SHORT_MEANING = 44;
/** More would push the evidence out of sight, so their fields wait to be opened. */
const MOST_RULES_LISTED = 3;

/** Whether the question is about a part of the output that staff have not yet identified. */
function isUnanswered({ column, choices }: Question, mark: StudentMark): boolean {
  const itemOf = ({ text }: DecisionCell): string | undefined => text.split("=")[0];
  const answered = withStanding(mark.decisions, "in-force")
    .filter((each) => each.column === "answer")
    .map(itemOf);
  const items = choices.flatMap(({ answer }) => {
    const cells = readCells(column, answer);
    return cells.ok ? cells.value.map(itemOf) : [];
  });
  return column === "answer" && items.length > 0 && !items.some((item) => answered.includes(item));
}

/**
 * report.html cannot run a program, so it says when that will be, and asks the rest.
 * During a run, the staff can still say what was printed. The other questions depend on how the run turns out.
 */
export function questionsToAsk(mark: StudentMark, isLive: boolean, isRunning: boolean): Question[] {
  const all = isHeld(mark) ? (mark.hold?.questions ?? []) : [];
  return all.filter((question) =>
    isRunning ? isUnanswered(question, mark) : isLive || question !== RERUN_QUESTION,
  );
}

/** What a choice will save, where its meaning does not say. */
function savedText({ column }: Question, answer: string): string {
  if (column === "award") {
    const points = answer.split(" ").map((pair) => Number(pair.split("=")[1]));
    return points.some(Number.isNaN) ? "Full points" : `${scoreText(total(points))} points`;
  }
  if (["accept", "earlier", "input", "answer"].includes(column)) return "";
  return column === "score" || column === "handed_in"
    ? decisionText({ column, text: answer })
    : printable(answer);
}

function QuestionForm({ question }: { question: Question }): ReactElement {
  const { mark, decide, draftName } = useOpenStudent();
  const { isLive, view } = useSession();
  const { column, choices, rules } = question;
  const box = useRef<HTMLDivElement>(null);
  const ownName = draftName(column === "award" ? BY_RULE : column);
  const draft = useDraft(ownName);
  const [startsOpen] = useState(draft !== undefined);
  const pick = (answer: string): void => {
    // A choice with FILE in it is a template, which staff must complete.
    const blank = column === "form" ? answer.search(/\bFILE\b/) : -1;
    const field = box.current?.querySelector("input");
    if (blank < 0 || !field)
      // Picking a choice discards any draft answer to the same question.
      return void decide({ column, text: answer }).then((isSaved) => isSaved && dropDraft(ownName, draft));
    setDraft(ownName, answer);
    setTimeout(() => {
      field.focus();
      field.setSelectionRange(blank, blank + "FILE".length);
    });
  };
  useKeys(Object.fromEntries(choices.slice(0, 9).map(({ answer }, i) => [i + 1, () => pick(answer)])));
  const inForce = withStanding(mark.decisions, "in-force");
  const isGiven = (answer: string): boolean => {
    const cells = readCells(column, answer);
    return (
      cells.ok &&
      cells.value.every(({ text }) => inForce.some((each) => each.column === column && each.text === text))
    );
  };
  const isShort =
    choices.filter(({ meaning }) => meaning.length > SHORT_MEANING).length <= choices.length / 3;
  const isLong = rules !== undefined && rules.length > MOST_RULES_LISTED;
  const text = isLong
    ? question.text.replace(listed(rules, "and"), `these ${rules.length} rules`)
    : question.text;
  const isPointed = column === "answer" && choices.length > 0;
  const isTyped = column === "input" && isLive && view.takesTyping;
  return (
    <div className="asked" ref={box}>
      <Note text={question.reason} className="reason" />
      <Note text={text} className="question" />
      {choices.length > 0 && (
        <div className={`choices${isShort ? " short" : ""}`}>
          {choices.map(({ answer, meaning }, i) => (
            <button
              key={answer}
              type="button"
              className="choice"
              aria-current={isGiven(answer)}
              onClick={() => pick(answer)}
            >
              {i < 9 && <kbd>{i + 1}</kbd>}
              <span className={meaning.includes("\n") ? "quoted" : ""}>
                {safeLines(shorten(meaning.replace(TERMINAL_CODE, ""), LONGEST_MEANING))}
                {isGiven(answer) && <small>Given already</small>}
                {savedText(question, answer) && <small>{savedText(question, answer)}</small>}
              </span>
            </button>
          ))}
        </div>
      )}
      {column === "accept" && <Waived except={question.reason} />}
      {column === "award" && rules && !isLong && <Awards ids={rules} />}
      {column === "award" && isLong && (
        <details className="by-rule" open={startsOpen}>
          <summary>
            <b>Rule by rule:</b> {draft && <NotSaved />}{" "}
            <span className="quiet fine">{rules.join(", ")}</span>
          </summary>
          <Awards ids={rules} />
        </details>
      )}
      {column === "earlier" && (
        <>
          <Decisions decisions={mark.decisions.filter(({ standing }) => standing === "stale")} mark={mark} />
          <EarlierMarks student={mark.student} />
        </>
      )}
      {isPointed && <p className="quiet fine">Or point at it in the output below, and say what it is.</p>}
      {isTyped && <p className="quiet fine">Or type to the program below, and see it go on.</p>}
      {!isPointed && !isTyped && !rules && isFieldColumn(column) && <Field column={column} />}
    </div>
  );
}

interface HoldProps {
  question?: Question;
  isRunning: boolean;
  /** The next held student. */
  held?: StudentMark;
  /** Asks the question with this reason first. */
  onAsk(reason: string): void;
}

export function HoldPanel({ question, isRunning, held, onAsk }: HoldProps): ReactElement | null {
  const { mark } = useOpenStudent();
  const { isLive } = useSession();
  const [wasHeld, setWasHeld] = useState(false);
  if (isHeld(mark) && !wasHeld) setWasHeld(true);
  const others = questionsToAsk(mark, isLive, isRunning).filter(({ reason }) => reason !== question?.reason);
  return (
    <>
      {isRunning && (
        <p className="card notice" role="status">
          <LoaderCircle className="spin" />
          <span>
            <b>Running it again.</b> You can{" "}
            {question ? "answer its next question" : "go on to another student"} meanwhile.
          </span>
        </p>
      )}
      {mark.needsRun && !isLive && (
        <p className="card notice" role="status">
          <Clock />
          <span>
            <b>A decision changes how this program is run.</b> It will be run at the next <code>grade</code>.
          </span>
        </p>
      )}
      {wasHeld && !isRunning && !isHeld(mark) && (
        <p className="card notice settled">
          <CircleCheck />
          <span>
            <b>Settled.</b>{" "}
            {held ? (
              <>
                Press <kbd>n</kbd> for the next held student.
              </>
            ) : (
              <>
                That was the last. <a href={hrefOf(OVERVIEW)}>See the class.</a>
              </>
            )}
          </span>
        </p>
      )}
      {isHeld(mark) && (question || (!isRunning && mark.status === "grader-error")) && (
        <section className="card hold" aria-label="Why the mark is held">
          {question ? (
            <QuestionForm
              key={question.rules ? question.column : question.reason + question.text}
              question={question}
            />
          ) : (
            <>
              <Note text={mark.hold?.reason ?? ""} className="reason" />
              <p className="question">
                Put the machine right, and grade again. This is not the student's fault.
              </p>
            </>
          )}
          {[...new Set(others.map(({ reason }) => reason))].map((reason) => (
            <p key={reason} className="also spread fine">
              <span title={printable(reason)}>
                <b>Also held:</b> {printable(reason.split("\n")[0] ?? "")}
              </span>
              <button type="button" className="small" onClick={() => onAsk(reason)}>
                Answer this
              </button>
            </p>
          ))}
        </section>
      )}
    </>
  );
}

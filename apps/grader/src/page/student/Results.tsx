// A program's results, rule by rule or case by case, with those that are not right first.

import { printable } from "@simplecity/common/escaping";
import { adviceFor, componentMarks, scoreText } from "@simplecity/grading/advice";
import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { pointsText } from "../../marks/points-text.ts";
import { explanationOf, overviewOf } from "../../reports/suite-text.ts";
import { type Item, itemsOf } from "../state/items.ts";
import { hrefOf } from "../state/route.ts";
import { useSession } from "../state/session.ts";
import { Bar, Sign } from "../ui/Marks.tsx";
import { Block, momentText, Notes } from "../ui/Text.tsx";
import { Finding } from "./Finding.tsx";
import { useOpenStudent } from "./open-student.ts";
import type { RunPlace } from "./Runs.tsx";

/** How many of a suite's failed cases start expanded. There may be hundreds. */
const MOST_CASES_OPEN = 3;

interface ResultsProps {
  /** The rule or case to scroll to. */
  item?: string;
  onRun(place: RunPlace): void;
}

function Summary(): ReactElement {
  const { view } = useSession();
  const { mark, work, error } = useOpenStudent();
  const { rules } = mark.report;
  const { report, staffNotes = [] } = work?.assessment ?? mark;
  const handedIn = view.submissions[mark.submission ?? ""]?.handedIn;
  const isAlike = view.alike.some((ids) => ids.includes(mark.submission ?? ""));
  return (
    <div className="stack">
      {rules && mark.wasMarked && (
        <div className="components">
          {componentMarks(rules)
            .filter(({ max }) => max > 0)
            .map(({ name, score, max }) => (
              <p key={name} className={mark.student.components?.includes(name) ? "own" : ""}>
                <span>
                  {name}
                  {mark.student.components?.includes(name) && " (own)"}
                </span>
                <span>
                  <b>{scoreText(score)}</b>
                  <span className="quiet">/{scoreText(max)}</span>
                </span>
                <Bar share={score / max} />
              </p>
            ))}
        </div>
      )}
      {!rules && mark.wasMarked && work && <Block label="Overview" text={overviewOf(report).join("\n")} />}
      <Notes texts={[...(rules && work ? adviceFor(report).general : []), ...mark.notes, ...staffNotes]} />
      {error && <p className="bad">{error}</p>}
      <p className="quiet fine facts">
        {handedIn !== undefined && <span>Handed in {momentText(handedIn)}</span>}
        {report.input && <span>Form of input: {printable(report.input.form)}</span>}
        {report.input?.template && (
          <span>
            Typed: <code>{printable(report.input.template)}</code>
          </span>
        )}
        {isAlike && <a href={hrefOf({ alike: mark.submission })}>Another submission prints the same</a>}
      </p>
    </div>
  );
}

interface RowProps {
  item: Item;
  startsOpen: boolean;
  isWanted: boolean;
  children: ReactNode;
}

function Row({ item, startsOpen, isWanted, children }: RowProps): ReactElement {
  const [isOpen, setOpen] = useState(startsOpen || isWanted);
  const row = useRef<HTMLDetailsElement>(null);
  const isLoaded = useOpenStudent().work !== undefined;
  useEffect(() => {
    if (isWanted && isLoaded) row.current?.scrollIntoView({ block: "start" });
  }, [isWanted, isLoaded]);
  return (
    <details
      ref={row}
      className="result"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <Sign kind={item.kind} />
        <b>{printable(item.id)}</b>
        <span className="quiet fine">{item.component}</span>
        <span className="figure">{pointsText(item)}</span>
      </summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}

function Case({ name, onRun }: { name: string } & Pick<ResultsProps, "onRun">): ReactElement {
  const { mark, work } = useOpenStudent();
  const result = (work?.assessment ?? mark).report.cases.find((each) => each.name === name);
  const why = result ? explanationOf(result).join("\n") : "";
  const run = work?.runs.findIndex((each) => each.name === name) ?? -1;
  return (
    <>
      <p className="quiet">Its verdict is {result?.verdict}.</p>
      {why && <Block label="Why it failed" text={why} />}
      {run >= 0 && (
        <button type="button" className="small" onClick={() => onRun({ run })}>
          See that run
        </button>
      )}
    </>
  );
}

export function Results({ item: wanted, onRun }: ResultsProps): ReactElement {
  const { mark } = useOpenStudent();
  const { rules } = mark.report;
  const items = itemsOf(mark);
  // Grouped by the grader's verdict, so that a rule does not move when it is awarded.
  const titleOf = ({ id, component, kind, isFaulty, max }: Item): string => {
    if (max === 0) return "Worth no points";
    if (component === HAND_MARKED) return "Marked by hand";
    if (isFaulty) return "Not right";
    return (rules?.find((rule) => rule.id === id)?.verdict ?? kind) === "right" ? "Right" : "Not judged";
  };
  return (
    <>
      <Summary />
      {["Marked by hand", "Not right", "Not judged", "Right", "Worth no points"].map((title) => {
        const own = items.filter((item) => titleOf(item) === title);
        return (
          own.length > 0 && (
            <div key={title}>
              <h3>
                {title} <span className="quiet">{own.length}</span>
              </h3>
              {own.map((item, i) => {
                const rule = rules?.find(({ id }) => id === item.id);
                const startsOpen =
                  item.isFaulty && item.max > 0 && (rule !== undefined || i < MOST_CASES_OPEN);
                return (
                  <Row key={item.id} item={item} startsOpen={startsOpen} isWanted={item.id === wanted}>
                    {rule ? <Finding rule={rule} onRun={onRun} /> : <Case name={item.id} onRun={onRun} />}
                  </Row>
                );
              })}
            </div>
          )
        );
      })}
    </>
  );
}

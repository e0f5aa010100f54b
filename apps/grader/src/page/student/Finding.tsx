// One rule's evidence, its picture, its causes and its parts.
import { printable } from "@simplecity/common/escaping";
import { partsByVerdict, shownPartOf } from "@simplecity/grading/advice";
import type { Picture } from "@simplecity/grading/core/evidence";
import type { PartVerdict } from "@simplecity/grading/core/judge";
import type { RuleResult } from "@simplecity/grading/verdicts";
import type { ReactElement } from "react";
import type { Kind } from "../state/items.ts";
import { useSession } from "../state/session.ts";
import { Credit } from "../ui/Credit.tsx";
import { Sign } from "../ui/Marks.tsx";
import { Block, Note, Scroller } from "../ui/Text.tsx";
import { Award } from "./Awards.tsx";
import { useOpenStudent } from "./open-student.ts";
import type { RunPlace } from "./Runs.tsx";

/** A larger map is cut down to the cells around its first fault. */
const WIDEST_MAP = 20;

const PART_KINDS: Readonly<Record<PartVerdict, Kind>> = {
  holds: "right",
  broken: "wrong",
  unseen: "unjudged",
};

function Maps({ picture }: { picture: Picture }): ReactElement {
  const { columns, rows, isWhole } = shownPartOf(picture, WIDEST_MAP);
  const marked = new Set(picture.marked.map(({ x, y }) => `${x},${y}`));
  return (
    <Scroller label="Maps" className="maps">
      {picture.panels.map(({ title, rows: cells }) => (
        <table key={title}>
          <caption>
            {/* A picture's titles are worded for the student. */}
            {title.replace(/^Your/, "Their")}
            {!isWhole && " (part)"}
          </caption>
          <tbody>
            <tr>
              <th>y\x</th>
              {columns.map((x) => (
                <th key={x}>{x}</th>
              ))}
            </tr>
            {rows.map((y) => (
              <tr key={y}>
                <th>{y}</th>
                {columns.map((x) => {
                  const text = printable(cells[y]?.[x] ?? "");
                  return <td key={x}>{marked.has(`${x},${y}`) ? <mark>{text}</mark> : text}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </Scroller>
  );
}

export function Finding({ rule, onRun }: { rule: RuleResult; onRun(place: RunPlace): void }): ReactElement {
  const { handouts, causes } = useSession().view;
  const { work } = useOpenStudent();
  const found = work?.assessment.report.rules?.find(({ id }) => id === rule.id);
  const { evidence, picture, run, line, shortInput } = found ?? {};
  const parts = found ? partsByVerdict(found) : [];
  return (
    <>
      {evidence && <Note text={evidence} />}
      {picture && <Maps picture={picture} />}
      {shortInput && (
        <details className="fine">
          <summary>A short input that shows it</summary>
          <Block label="Short input" text={shortInput} />
        </details>
      )}
      {rule.causes?.map((cause) => (
        <div key={cause} className="cause">
          <p>
            <b>Cause:</b> {causes[cause] ?? cause}
          </p>
          <Credit cause={cause} />
        </div>
      ))}
      {handouts[rule.id] && (
        <p className="quiet fine">
          <b>The rule:</b> {handouts[rule.id]}
        </p>
      )}
      {parts.length > 0 && (
        <p className="parts fine">
          {parts.flatMap(([verdict, names]) =>
            names.map((name) => (
              <span key={name}>
                <Sign kind={PART_KINDS[verdict]} /> {name}
              </span>
            )),
          )}
        </p>
      )}
      <div className="spread">
        {rule.max > 0 && <Award rule={rule} />}
        {run && work?.runs[run.index]?.name === run.name && (
          <button type="button" className="small" onClick={() => onRun({ run: run.index, line })}>
            See that run
          </button>
        )}
      </div>
    </>
  );
}

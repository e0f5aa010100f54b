// Decisions, each with whether it still counts.
import { printable } from "@simplecity/common/escaping";
import { counted, listed } from "@simplecity/common/phrases";
import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import type { StudentMark } from "../../marks/class-marks.ts";
import type { Decision } from "../../marks/class-state.ts";
import { decisionText } from "../../marks/decision-text.ts";
import type { DecisionStanding, Standing } from "../../marks/standing.ts";
import { type PageSession, useSession } from "../state/session.ts";
import { momentText } from "./Text.tsx";

const STANDINGS: Readonly<Record<Standing, { label: string; tone: string }>> = {
  "in-force": { label: "in force", tone: "staff" },
  overridden: { label: "overridden", tone: "unjudged" },
  stale: { label: "about earlier work", tone: "part" },
  past: { label: "dropped", tone: "unjudged" },
  undone: { label: "undone", tone: "unjudged" },
};

/** Groups the awards or answers that were saved together. The latest group is first. */
function groupsOf(all: readonly DecisionStanding[]): DecisionStanding[][] {
  const groups = new Map<string | number, DecisionStanding[]>();
  for (const each of all) {
    const { id, column, revision, waitingFor } = each.decision;
    const key =
      column === "award" || column === "answer"
        ? JSON.stringify([column, revision, each.standing, waitingFor])
        : id;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()].reverse();
}

function targetText({ group, students = [], waitingFor }: Decision, session: PageSession): string {
  if (waitingFor !== undefined) return `for ${waitingFor}, who is not in the class`;
  if (group !== undefined) return `for ${group}`;
  const names = students.map((key) => session.markOf(key)?.person.name ?? key);
  return `for ${listed(names, "and") || "the class"}`;
}

interface DecisionsProps {
  decisions: readonly DecisionStanding[];
  /** The student that they are for. Undefined for the class's decisions. */
  mark?: StudentMark;
}

function DecisionGroup({ decisions, mark }: DecisionsProps): ReactElement {
  const session = useSession();
  const { decision, standing, by } = decisions[0] as DecisionStanding;
  const isSeveral = decisions.length > 1;
  const whole = decision.column === "comment" && `the comment "${printable(decision.text)}"`;
  const several =
    decision.column === "award"
      ? `points for ${counted(decisions.length, "rule")}`
      : `${decisions.length} answers about its output`;
  const { label, tone } =
    decision.waitingFor === undefined ? STANDINGS[standing] : { label: "waiting", tone: "part" };
  const text = isSeveral ? several : whole || decisionText(decision);
  const isTheirsAlone =
    mark && decision.students?.join() === mark.student.key && session.teamOf(mark).length < 2;
  const details = [
    !isTheirsAlone && printable(targetText(decision, session)),
    by && !isSeveral && `replaced by ${decisionText(by)}`,
    decision.from === "sheet" && "from a sheet",
    decision.undone?.by === "sheet" && "taken back by a later sheet",
    momentText(decision.at),
  ];
  const undo = (some: readonly DecisionStanding[], what: string): ReactElement | false =>
    standing !== "undone" && (
      <button
        type="button"
        className="small plain"
        aria-label={`Undo ${what}`}
        onClick={() =>
          session.decide(
            mark ? [mark] : [],
            [],
            some.map((each) => each.decision.id),
          )
        }
      >
        <Undo2 /> Undo
      </button>
    );
  return (
    <li className={standing}>
      <span className={`tag ${tone}`}>{label}</span>
      <div>
        {isSeveral ? (
          <details open={standing === "stale"}>
            <summary className="what">{text}</summary>
            {decisions.map((each) => (
              <p key={each.decision.id} className="spread">
                {decisionText(each.decision)} {undo([each], decisionText(each.decision))}
              </p>
            ))}
          </details>
        ) : (
          <p className="what">{text}</p>
        )}
        <p className="quiet fine">{details.filter(Boolean).join(" \u00b7 ")}</p>
      </div>
      {undo(decisions, text)}
    </li>
  );
}

export function Decisions({ decisions, mark }: DecisionsProps): ReactElement {
  const list = (groups: DecisionStanding[][]): ReactElement | false =>
    groups.length > 0 && (
      <ul className="decisions">
        {groups.map((group) => (
          <DecisionGroup key={group[0]?.decision.id} decisions={group} mark={mark} />
        ))}
      </ul>
    );
  const undone = groupsOf(decisions.filter(({ standing }) => standing === "undone"));
  return (
    <>
      {list(groupsOf(decisions.filter(({ standing }) => standing !== "undone")))}
      {undone.length > 0 && (
        <details className="fine">
          <summary>{undone.length} undone</summary>
          {list(undone)}
        </details>
      )}
    </>
  );
}

// Those who share the submission, each with their own mark, and whom a decision reaches.
import { scoreText } from "@simplecity/grading/advice";
import type { ReactElement } from "react";
import type { StudentMark } from "../../marks/class-marks.ts";
import { shareLines } from "../../marks/own-share.ts";
import { hrefOf } from "../state/route.ts";
import { markText } from "../ui/Marks.tsx";
import { Name } from "../ui/Text.tsx";
import { useOpenStudent } from "./open-student.ts";

interface TeamProps {
  team: readonly StudentMark[];
  isAlone: boolean;
  onAlone(isAlone: boolean): void;
}

export function Team({ team, isAlone, onAlone }: TeamProps): ReactElement {
  const { mark } = useOpenStudent();
  return (
    <div className="team">
      {team.length > 1 && (
        <>
          <div className="row tight">
            {team.map((member) => (
              <a
                key={member.student.key}
                className="chip"
                href={hrefOf({ student: member.student.key })}
                aria-current={member === mark}
              >
                <Name of={member} />
                {member.student.components && (
                  <span className="quiet">{member.student.components.join(", ") || "no components"}</span>
                )}
                <b>{markText(member)}</b>
              </a>
            ))}
          </div>
          <div className="row tight fine">
            Decisions go to
            <span className="switch">
              <button type="button" aria-pressed={!isAlone} onClick={() => onAlone(false)}>
                the whole team
              </button>
              <button type="button" aria-pressed={isAlone} onClick={() => onAlone(true)}>
                only <Name of={mark} />
              </button>
            </span>
          </div>
          {isAlone && (
            <p className="quiet fine">
              How the program is run or read, and its lateness, still hold for the whole team.
            </p>
          )}
        </>
      )}
      {mark.share && (
        <details className="fine">
          <summary>How their own part makes {scoreText(mark.share.earned)}</summary>
          {shareLines(mark.report, mark.share).map((line) => (
            <p key={line}>{line.replace(/^Your/, "Their")}</p>
          ))}
        </details>
      )}
    </div>
  );
}

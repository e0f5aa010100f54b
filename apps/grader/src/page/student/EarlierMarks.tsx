import { printable } from "@simplecity/common/escaping";
import { scoreText } from "@simplecity/grading/advice";
import type { ReactElement } from "react";
import type { Student } from "../../marks/class-state.ts";
import { statusText } from "../ui/Marks.tsx";
import { momentText } from "../ui/Text.tsx";

export function EarlierMarks({ student }: { student: Student }): ReactElement | null {
  if (student.earlier.length === 0) return null;
  return (
    <table className="earlier fine">
      <caption>Earlier marks</caption>
      <tbody>
        {student.earlier.toReversed().map(({ until, title, status, score, provisional, max }) => (
          <tr key={until + title}>
            <th scope="row">{printable(title)}</th>
            <td className="quiet">until {momentText(until)}</td>
            <td>{statusText(status)}</td>
            <td className="figure">
              {score !== undefined && `${scoreText(score)} of ${scoreText(max)}`}
              {score === undefined &&
                provisional !== undefined &&
                `(${scoreText(provisional)}) of ${scoreText(max)}`}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

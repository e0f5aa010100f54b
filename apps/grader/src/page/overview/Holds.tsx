// Who is still held, by what the staff are asked to do.
import type { Question } from "@simplecity/grading/core/evidence";
import { CircleCheck } from "lucide-react";
import type { ReactElement } from "react";
import type { StudentMark } from "../../marks/class-marks.ts";
import { hrefOf } from "../state/route.ts";
import { isHeld, useSession } from "../state/session.ts";
import { markText } from "../ui/Marks.tsx";
import { Name } from "../ui/Text.tsx";

const TASKS: Readonly<Record<Question["column"], string>> = {
  earlier: "Keep or drop earlier decisions",
  answer: "Say what it printed",
  input: "Say what to type",
  form: "Say how it reads its files",
  award: "Give points for some rules",
  accept: "Accept the mark, or give another",
  score: "Give a score",
  build: "Say how to build it",
  run: "Say how to run it",
  timeout: "Give it more time",
  handed_in: "Say when it was handed in",
};
const UNBUILT = "Did not build. The mark is final, unless you give another";

function taskOf(mark: StudentMark): string | undefined {
  if (!isHeld(mark)) return mark.status === "build-error" && !mark.isWithdrawn ? UNBUILT : undefined;
  if (mark.needsRun) return "To be run again";
  if (mark.status === "no-submission") return "Handed in nothing";
  const column = mark.hold?.questions[0]?.column;
  return column ? TASKS[column] : "Put the machine right, and grade again";
}

export function Holds(): ReactElement {
  const { marks } = useSession();
  const left = marks.filter(isHeld).length;
  const tasks = [...new Set(marks.flatMap((mark) => taskOf(mark) ?? []))].sort(
    (a, b) => Number(a === UNBUILT) - Number(b === UNBUILT),
  );
  return (
    <section className="card">
      <h2>
        Held <span className="quiet">{left > 0 && left}</span>
      </h2>
      {left === 0 && (
        <p className="good">
          <CircleCheck /> Nobody. Every student has a mark.
        </p>
      )}
      {tasks.length > 0 && (
        <div className="list tasks">
          {tasks.map((task) => (
            <div key={task} className="row tight">
              <h3>{task}</h3>
              {marks
                .filter((mark) => taskOf(mark) === task)
                .map((mark) => (
                  <a key={mark.student.key} className="chip" href={hrefOf({ student: mark.student.key })}>
                    <Name of={mark} /> <span className="quiet">{markText(mark)}</span>
                  </a>
                ))}
            </div>
          ))}
        </div>
      )}
    </section>
  );
}

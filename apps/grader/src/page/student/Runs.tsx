// One run at a time: what the program was given, and what it printed.
import { printable } from "@simplecity/common/escaping";
import type { ProbeRun, Question } from "@simplecity/grading/core/evidence";
import { type ReactElement, useState } from "react";
import type { ShownWork } from "../../review/report-file.ts";
import { Block, Note } from "../ui/Text.tsx";
import { Output } from "./Output.tsx";

export interface RunPlace {
  run: number;
  /** The line of output to show, from 0. */
  line?: number;
}

/** Files that hold the same are shown once. */
export function RunInput({
  args = [],
  stdin,
  files,
}: Partial<ProbeRun> & Pick<ProbeRun, "files">): ReactElement {
  const names = new Map<string, string[]>();
  for (const [name, text] of Object.entries(files)) names.set(text, [...(names.get(text) ?? []), name]);
  const parts = [
    ...(args.length > 0 ? [{ title: "Arguments", text: args.join(" ") }] : []),
    ...(stdin === undefined ? [] : [{ title: "Typed", text: stdin }]),
    ...[...names].map(([text, all]) => ({ title: printable(all.join(", ")), text })),
  ];
  return (
    <details className="fine">
      <summary>What it was given</summary>
      <div className="given">
        {parts.map(({ title, text }) => (
          <div key={title}>
            <b>{title}</b>
            <Block label={title} text={text} />
          </div>
        ))}
      </div>
    </details>
  );
}

interface RunsProps {
  work: ShownWork;
  question?: Question;
  start?: RunPlace;
}

export function Runs({ work, question, start }: RunsProps): ReactElement {
  const pointable = new Set(work.slots.flatMap(({ places }) => places.map((place) => place.run)));
  const [chosen, setChosen] = useState(
    start?.run ?? question?.run ?? (pointable.size > 0 ? Math.min(...pointable) : 0),
  );
  const index = chosen < work.runs.length ? chosen : 0;
  const run = work.runs[index];
  if (!run) return <p className="empty">It was not run.</p>;
  const absent = new Set(work.leftOut?.runs);

  const labels = work.runs.map(({ name, fault }, i) => {
    const notes = [
      fault && "ended badly",
      absent.has(i) && "left out",
      pointable.has(i) && "can be pointed at",
    ];
    return [`${i + 1}. ${printable(name)}`, ...notes.filter(Boolean)].join(" \u00b7 ");
  });
  return (
    <div className="stack">
      <select aria-label="Run" value={index} onChange={({ target }) => setChosen(Number(target.value))}>
        {labels.map((label, i) => (
          <option key={label} value={i}>
            {label}
          </option>
        ))}
      </select>
      {absent.has(index) ? (
        <p className="empty">This run is left out to keep the file small. The review command shows all.</p>
      ) : (
        <>
          {run.fault && <Note text={run.fault} className="bad" />}
          <Output
            key={index}
            text={run.output}
            run={index}
            slots={work.slots}
            question={question}
            line={index === start?.run ? start?.line : undefined}
          />
          <RunInput {...run} />
        </>
      )}
      {work.leftOut && (
        <p className="quiet fine">Some is cut to keep this file small. The review command shows all.</p>
      )}
    </div>
  );
}

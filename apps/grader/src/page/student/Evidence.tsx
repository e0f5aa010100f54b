// What the grader saw. It opens on the part that the hold's question is about.
import type { Question } from "@simplecity/grading/core/evidence";
import { type ReactElement, useRef, useState } from "react";
import { NEXT_LINE, TYPED_LINES, useUnsavedFields } from "../state/drafts.ts";
import { useSession } from "../state/session.ts";
import { NotSaved } from "../ui/Marks.tsx";
import { Block } from "../ui/Text.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { useOpenStudent } from "./open-student.ts";
import { Results } from "./Results.tsx";
import { type RunPlace, Runs } from "./Runs.tsx";
import { Terminal } from "./Terminal.tsx";

type Tab = "results" | "output" | "type" | "log";

const KEYS: Readonly<Record<Tab, string>> = { results: "r", output: "v", type: "t", log: "b" };

export function Evidence({ question, item }: { question?: Question; item?: string }): ReactElement {
  const { isLive, view } = useSession();
  const { mark, work, error } = useOpenStudent();
  const [chosen, setChosen] = useState<{ tab: Tab; place?: RunPlace; asked?: string }>();
  const box = useRef<HTMLElement>(null);
  const hasTyped = useUnsavedFields(mark.student.key).some((field) =>
    [TYPED_LINES, NEXT_LINE].includes(field),
  );
  const canType = isLive && view.takesTyping && mark.status !== "build-error";
  const tabs = new Map<Tab, string>([["results", mark.report.rules ? "Rules" : "Cases"]]);
  if (work?.runs.length !== 0) tabs.set("output", "Output");
  if (canType) tabs.set("type", "Type to it");
  tabs.set("log", "Build log");

  const usualTab = (): Tab => {
    if (item !== undefined) return "results";
    if (question?.column === "input" && canType) return "type";
    if (question?.column === "build" || mark.status === "build-error") return "log";
    const isAboutOutput = ["answer", "input", "form"].includes(question?.column ?? "");
    return tabs.has("output") && (isAboutOutput || !mark.wasMarked) ? "output" : "results";
  };
  const own = chosen?.asked === question?.reason ? chosen : undefined;
  const tab = own?.tab ?? usualTab();
  const open = (next: Tab, place?: RunPlace): void => {
    setChosen({ tab: next, place, asked: question?.reason });
    requestAnimationFrame(() => box.current?.scrollIntoView({ block: "start" }));
  };
  useKeys(Object.fromEntries([...tabs.keys()].map((each) => [KEYS[each], () => open(each)])));
  const waiting = <p className="empty">{error ?? "Loading\u2026"}</p>;
  return (
    <section className="card evidence" aria-label="Evidence" ref={box}>
      <div className="tabs">
        {[...tabs].map(([each, label]) => (
          <button key={each} type="button" aria-pressed={each === tab} onClick={() => open(each)}>
            {label} <kbd>{KEYS[each]}</kbd>
            {each === "type" && hasTyped && <NotSaved />}
          </button>
        ))}
      </div>
      {tab === "results" && <Results item={item} onRun={(place) => open("output", place)} />}
      {tab === "output" &&
        (work ? <Runs key={question?.reason} work={work} question={question} start={own?.place} /> : waiting)}
      {tab === "type" && <Terminal question={question} takesKeyboard={own !== undefined} />}
      {tab === "log" && (work ? <Block label="Build log" text={work.buildLog} /> : waiting)}
    </section>
  );
}

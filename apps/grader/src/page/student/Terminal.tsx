// Typing to a program, to find the lines that get it through its prompts.
import { printable } from "@simplecity/common/escaping";
import type { Question, Typed } from "@simplecity/grading/core/evidence";
import { CornerDownLeft, LoaderCircle } from "lucide-react";
import { type FormEvent, type ReactElement, useEffect, useLayoutEffect, useRef, useState } from "react";
import { messageOf } from "../state/backend.ts";
import { dropDraft, NEXT_LINE, setDraft, TYPED_LINES, useDraft } from "../state/drafts.ts";
import { useSession } from "../state/session.ts";
import { Note, Scroller } from "../ui/Text.tsx";
import { plainOutput } from "./Output.tsx";
import { useOpenStudent } from "./open-student.ts";
import { RunInput } from "./Runs.tsx";

const LAST_LINES = 1500;
/** A delay before building, so that paging through the held students starts no builds. */
const SETTLE_MS = 300;

/** Runs the program afresh whenever the lines change. `json` is the lines. */
function useTyped(submission: string, json: string): { typed?: Typed; error?: string; isBusy: boolean } {
  const { backend } = useSession().store;
  const [answer, setAnswer] = useState<{ json: string; typed?: Typed; error?: string }>();
  const hasStarted = useRef(false);
  useEffect(() => {
    let isWanted = true;
    const run = (): void => {
      hasStarted.current = true;
      backend.type?.({ submission, lines: JSON.parse(json) }).then(
        (typed) => isWanted && setAnswer({ json, typed }),
        (error) => isWanted && setAnswer({ json, error: messageOf(error) }),
      );
    };
    const timer = setTimeout(run, hasStarted.current ? 0 : SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [backend, submission, json]);
  return { ...answer, isBusy: answer?.json !== json };
}

interface TerminalProps {
  question?: Question;
  /** False when the terminal opens by itself, since the page's shortcuts would then be typed to the program. */
  takesKeyboard: boolean;
}

export function Terminal({ question, takesKeyboard }: TerminalProps): ReactElement {
  const { marker } = useSession();
  const { mark, decide, draftName } = useOpenStudent();
  const saved = marker.overrideFor(mark.student).input?.replace(/\n$/, "").split("\n");
  const linesName = draftName(TYPED_LINES);
  const lineName = draftName(NEXT_LINE);
  const start = JSON.stringify(question?.typed ?? saved ?? []);
  const json = useDraft(linesName) ?? start;
  const line = useDraft(lineName) ?? "";
  const lines: string[] = JSON.parse(json);
  const { typed, error, isBusy } = useTyped(mark.submission ?? "", json);
  const screen = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (typed) screen.current?.scrollTo(0, screen.current.scrollHeight);
  }, [typed]);
  useEffect(() => {
    if (takesKeyboard) field.current?.focus({ preventScroll: true });
  }, [takesKeyboard]);

  const setLines = (next: string[]): void =>
    setDraft(linesName, JSON.stringify(next) === start ? undefined : JSON.stringify(next));
  const send = (event: FormEvent): void => {
    event.preventDefault();
    setLines([...lines, line]);
    setDraft(lineName, undefined);
  };
  const insert = (name: string): void => {
    const from = field.current?.selectionStart ?? line.length;
    const end = field.current?.selectionEnd ?? line.length;
    const before = line.slice(0, from).replace(/\}$/, "} ");
    setDraft(lineName, `${before}{${name}}${line.slice(end)}`);
    field.current?.focus();
  };
  const save = async (): Promise<void> => {
    if (typed && (await decide({ column: "input", text: `${typed.input}\n` }))) dropDraft(linesName, json);
  };
  const printed = typed?.output.split("\n") ?? [];
  const state = typed?.isWaiting ? "It is waiting for a line." : "It has ended.";
  return (
    <div className="stack terminal">
      <Scroller ref={screen} label="The program's screen" className="block screen">
        <pre>
          {printed.length > LAST_LINES && "[\u2026cut\u2026]\n"}
          {printed.slice(-LAST_LINES).map(plainOutput).join("\n")}
          {typed?.isWaiting && !isBusy && <span className="cursor" />}
        </pre>
      </Scroller>
      <form className="prompt" onSubmit={send}>
        <input
          ref={field}
          aria-label="A line to type"
          placeholder="Type a line, and press Enter"
          autoComplete="off"
          spellCheck={false}
          value={line}
          onChange={({ target }) => setDraft(lineName, target.value)}
        />
        <button type="submit">
          Type <CornerDownLeft />
        </button>
      </form>
      <div role="status" className="fine">
        {isBusy ? (
          <p className="quiet">
            <LoaderCircle className="spin" /> {typed ? "Running" : "Building it, and running"}
            {"\u2026"}
          </p>
        ) : (
          <Note text={error ?? typed?.fault ?? state} className={(error ?? typed?.fault) ? "bad" : "quiet"} />
        )}
      </div>
      {typed && (
        <div className="row tight fine">
          <span className="quiet">For what differs from run to run:</span>
          {Object.entries(typed.fields).map(([name, value]) => (
            <button key={name} type="button" className="chip" onClick={() => insert(name)}>
              <code>{`{${name}}`}</code> <span className="quiet">{printable(value)}</span>
            </button>
          ))}
        </div>
      )}
      {lines.length > 0 && (
        <p className="row tight fine typed">
          <span className="quiet">Typed so far:</span>
          {lines.map((each, i) => (
            <code key={i}>{printable(each) || "{enter}"}</code>
          ))}
        </p>
      )}
      <div className="row tight saving">
        <button
          type="button"
          className="primary"
          disabled={isBusy || !typed || lines.length === 0}
          onClick={save}
        >
          Save these lines, and mark it again
        </button>
        <button
          type="button"
          className="small"
          disabled={lines.length === 0}
          onClick={() => setLines(lines.slice(0, -1))}
        >
          Back a line
        </button>
        <button type="button" className="small" disabled={lines.length === 0} onClick={() => setLines([])}>
          Start again
        </button>
      </div>
      {typed && <RunInput files={typed.files} />}
    </div>
  );
}

// A text field that saves a decision.
import { type FormEvent, type KeyboardEvent, type ReactElement, useId, useState } from "react";
import { type Column, readCells } from "../../marks/columns.ts";
import { dropDraft, setDraft, useDraft } from "../state/drafts.ts";
import { useSession } from "../state/session.ts";
import { NotSaved } from "../ui/Marks.tsx";
import { leaveField } from "../ui/use-keys.ts";
import { useOpenStudent } from "./open-student.ts";

interface FieldText {
  label: string;
  example: string;
  hint?: string;
}

export const FIELDS = {
  comment: { label: "Comment for the student", example: "" },
  points: { label: "Points to add or take off", example: "2 or -5" },
  score: { label: "Score", example: "50", hint: "It takes the place of the mark and any lateness." },
  extension: { label: "Extension", example: "2d, 36h or 2031-03-04 23:59" },
  handed_in: { label: "Handed in at", example: "2031-03-04 23:59" },
  build: { label: "Build command", example: "c++ -o program main.cpp" },
  run: { label: "Run command", example: "./program" },
  timeout: { label: "Seconds for each run", example: "20" },
  form: { label: "Form of input", example: "argument x,y" },
  input: { label: "What to type", example: "{config}", hint: "A line for each prompt. Ctrl+Enter saves." },
  answer: { label: "Answers about its output", example: "workers=none" },
} as const satisfies Partial<Record<Column, FieldText>>;

export type FieldColumn = keyof typeof FIELDS;

export function isFieldColumn(column: string): column is FieldColumn {
  return Object.hasOwn(FIELDS, column);
}

export function Field({ column, onDone }: { column: FieldColumn; onDone?(): void }): ReactElement {
  const { decide, draftName } = useOpenStudent();
  const { label, example, hint }: FieldText = FIELDS[column];
  const name = draftName(column);
  const draft = useDraft(name) ?? "";
  const [error, setError] = useState<string>();
  const [isSending, setSending] = useState(false);
  const id = useId();
  const { view } = useSession();
  const isTime = column === "handed_in" || column === "extension";

  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const read = readCells(column, draft);
    if (!read.ok) return setError(`Not saved: ${read.error.replace(/^must/, "it must")}.`);
    if (isSending) return undefined;
    setSending(true);
    // A time is read here, in the zone of whoever typed it.
    const saved = decide(...(isTime ? read.value : [{ column, text: draft }]));
    leaveField();
    if (await saved) {
      dropDraft(name, draft);
      onDone?.();
    }
    return setSending(false);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const saves = column === "input" ? event.ctrlKey || event.metaKey : !event.nativeEvent.isComposing;
    if (event.key === "Enter" && saves) void save(event);
  };
  const control = {
    id,
    value: draft,
    placeholder: example,
    "aria-invalid": error !== undefined,
    "aria-describedby": `${id}-hint`,
    "data-first": true,
    onChange({ target }: { target: { value: string } }): void {
      setDraft(name, target.value);
      setError(undefined);
    },
  };
  return (
    <form className="field" onSubmit={save}>
      <label htmlFor={id}>
        {label} {draft.trim() !== "" && <NotSaved />}
      </label>
      {column === "comment" || column === "input" ? (
        <textarea rows={3} onKeyDown={onKeyDown} {...control} />
      ) : (
        <input autoComplete="off" spellCheck={false} {...control} />
      )}
      <button type="submit" className="primary" disabled={isSending}>
        Save
      </button>
      <p id={`${id}-hint`} className={error ? "bad fine" : "quiet fine"} role={error ? "alert" : undefined}>
        {error ??
          (isTime && !view.terms.deadline ? "The class has no deadline, so this changes no mark yet." : hint)}
      </p>
    </form>
  );
}

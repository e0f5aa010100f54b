// What staff can decide of any student, and what they have decided.
import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { useUnsavedFields } from "../state/drafts.ts";
import { useSession } from "../state/session.ts";
import { Decisions } from "../ui/Decisions.tsx";
import { NotSaved } from "../ui/Marks.tsx";
import { Name } from "../ui/Text.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { Accept, acceptance } from "./Accept.tsx";
import { EarlierMarks } from "./EarlierMarks.tsx";
import { FIELDS, Field, type FieldColumn, isFieldColumn } from "./Field.tsx";
import { useOpenStudent } from "./open-student.ts";

type Action = FieldColumn | "accept" | "withdrawn" | "more";

const USUAL: readonly { action: Action; label: string; key: string }[] = [
  { action: "accept", label: "Accept", key: "a" },
  { action: "comment", label: "Comment", key: "c" },
  { action: "points", label: "Points", key: "p" },
  { action: "score", label: "Score", key: "s" },
  { action: "more", label: "More", key: "m" },
];

function Withdraw({ onDone }: { onDone(): void }): ReactElement {
  const session = useSession();
  const { mark } = useOpenStudent();
  const decide = (): void => {
    void session.decide([mark], [{ column: "withdrawn", text: mark.isWithdrawn ? "no" : "yes" }]);
    onDone();
  };
  return (
    <div className="stack">
      <p>
        A student who is withdrawn is left out of the marks, the feedback and the gradebook. Their team is
        not.
      </p>
      <button type="button" className="primary" onClick={decide} data-first>
        <span>
          {mark.isWithdrawn ? "Bring back" : "Withdraw"} <Name of={mark} />
        </span>
      </button>
    </div>
  );
}

export function Actions(): ReactElement {
  const session = useSession();
  const { mark, targets } = useOpenStudent();
  const [open, setOpen] = useState<Action>();
  const panel = useRef<HTMLDivElement>(null);
  const focus = (): void => {
    panel.current?.querySelector<HTMLElement>("[data-first]")?.focus();
    panel.current?.scrollIntoView({ block: "nearest" });
  };
  useLayoutEffect(focus, [open]);

  const canAccept = acceptance(session, targets).waived.length > 0;
  const usual = USUAL.filter(({ action }) => action !== "accept" || canAccept);
  const isRubric = mark.report.rules !== undefined;
  const more: FieldColumn[] = [
    "extension",
    ...(mark.submission === undefined ? [] : (["handed_in", "build", "run", "timeout"] as const)),
    ...(mark.submission === undefined
      ? []
      : isRubric
        ? (["form", "input", "answer"] as const)
        : (["input"] as const)),
  ];
  const unsaved = useUnsavedFields(mark.student.key);
  const isUnsaved = (action: Action): boolean =>
    action === "more" ? more.some(isUnsaved) : unsaved.includes(action);
  const isInMore = open !== undefined && !USUAL.some(({ action }) => action === open && action !== "more");
  const standing = mark.decisions.flatMap(({ decision }) => (decision.undone ? [] : decision));
  const latest = standing.at(-1);
  // Undo takes back one edit, and a whole imported sheet does not count as one.
  const last = standing.filter(
    (each) => each === latest || (each.from === "page" && each.revision === latest?.revision),
  );
  useKeys({
    ...Object.fromEntries(
      usual.map(({ action, key }) => [key, () => (open === action ? focus() : setOpen(action))]),
    ),
    u:
      latest &&
      (() =>
        void session.decide(
          [mark],
          [],
          last.map(({ id }) => id),
        )),
    Escape: open && (() => setOpen(undefined)),
  });
  const close = (): void => setOpen((now) => (now === open ? undefined : now));
  const isAsked = mark.hold?.questions[0]?.column === "earlier" && !mark.isWithdrawn;
  return (
    <>
      <div className="row tight">
        {usual.map(({ action, label, key }) => {
          const isOpen = action === "more" ? isInMore : open === action;
          return (
            <button
              key={key}
              type="button"
              className="small"
              aria-expanded={isOpen}
              onClick={() => setOpen(isOpen ? undefined : action)}
            >
              {label} <kbd>{key}</kbd>
              {!isOpen && isUnsaved(action) && <NotSaved />}
            </button>
          );
        })}
      </div>
      {open && (
        <div className="stack" ref={panel}>
          {isInMore && (
            <div className="row tight">
              {[...more, "withdrawn" as const].map((action, i) => (
                <button
                  key={action}
                  type="button"
                  className="chip"
                  aria-pressed={open === action}
                  data-first={(open === "more" && i === 0) || undefined}
                  onClick={() => setOpen(action)}
                >
                  {action === "withdrawn"
                    ? mark.isWithdrawn
                      ? "Bring back"
                      : "Withdraw"
                    : FIELDS[action].label}
                  {open !== action && isUnsaved(action) && <NotSaved />}
                </button>
              ))}
            </div>
          )}
          {open === "accept" && canAccept && <Accept onDone={close} />}
          {open === "withdrawn" && <Withdraw onDone={close} />}
          {isFieldColumn(open) && <Field key={open} column={open} onDone={close} />}
        </div>
      )}
      <Decisions
        decisions={mark.decisions.filter((each) => !isAsked || each.standing !== "stale")}
        mark={mark}
      />
      {!isAsked && <EarlierMarks student={mark.student} />}
    </>
  );
}

// A cause's credit, which is set for the whole class.
import { counted } from "@simplecity/common/phrases";
import { scoreText } from "@simplecity/grading/advice";
import { type FormEvent, type ReactElement, useMemo } from "react";
import { dropDraft, nameOfDraft, setDraft, useDraft } from "../state/drafts.ts";
import { type PageSession, shownScore, useSession } from "../state/session.ts";
import { NotSaved } from "./Marks.tsx";
import { leaveField } from "./use-keys.ts";

/** A cause's credits, of which there are several if its forms differ. Empty if it takes no credit, as in a suite. */
function creditsOf({ marker, marks, view: { terms } }: PageSession, cause: string): number[] {
  const usual = marks
    .flatMap(({ report }) => report.rules ?? [])
    .flatMap(({ faults }) => faults?.mistakes.filter(({ id, isNamed }) => isNamed && id === cause) ?? []);
  const given = marker.credits[cause] ?? terms.credit[cause];
  return [...new Set(usual.map(({ credit }) => given ?? (terms.partMarks ? credit : 0)))].sort();
}

function effectOf(session: PageSession, text: string): { isValid: boolean; words: string } {
  const after = session.preview([], [{ column: "credit", text }]);
  if (!after) return { isValid: false, words: "Give a percentage from 0 to 100." };
  const changes = session.marks
    .filter(({ isWithdrawn }) => !isWithdrawn)
    .map((mark) => (shownScore(after.mark(mark.student)) ?? 0) - (shownScore(mark) ?? 0))
    .filter((change) => Math.abs(change) >= 0.005);
  if (changes.length === 0) return { isValid: true, words: "That changes no mark." };
  const signed = (change: number): string => (change > 0 ? "+" : "") + scoreText(change);
  const range = [...new Set([Math.min(...changes), Math.max(...changes)].map(signed))].join(" to ");
  return { isValid: true, words: `That changes ${counted(changes.length, "mark")}, by ${range}.` };
}

export function Credit({ cause }: { cause: string }): ReactElement | null {
  const session = useSession();
  const name = nameOfDraft(`Credit for ${cause}`);
  const draft = useDraft(name);
  const text = `${cause}=${draft?.trim().replace(/\s*%$/, "")}%`;
  const effect = useMemo(() => (draft ? effectOf(session, text) : undefined), [session, draft, text]);
  const credits = useMemo(() => creditsOf(session, cause), [session, cause]);
  if (credits.length === 0) return null;
  const now = credits.map((credit) => scoreText(100 * credit)).join("/");
  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (!effect?.isValid) return;
    leaveField();
    if (await session.decide([], [{ column: "credit", text }])) dropDraft(name, draft);
  };
  return (
    <form className="credit row" onSubmit={save}>
      <label>
        Credit for the whole class{" "}
        <input
          className="amount"
          inputMode="decimal"
          aria-label={`Credit for ${cause}, in percent`}
          aria-invalid={effect?.isValid === false}
          placeholder={now}
          value={draft ?? now}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setDraft(name, target.value === now ? undefined : target.value)}
        />{" "}
        % of a rule
      </label>
      {Object.hasOwn(session.marker.credits, cause) && <span className="tag staff">set by staff</span>}
      {draft && <NotSaved />}
      {effect?.isValid && (
        <button type="submit" className="small primary">
          Set for the class
        </button>
      )}
      <span role="status" className={effect?.isValid ? "" : "bad"}>
        {effect?.words}
      </span>
    </form>
  );
}

// Points for single rules.
import { counted } from "@simplecity/common/phrases";
import { scoreText } from "@simplecity/grading/advice";
import { total } from "@simplecity/grading/report";
import type { RuleResult } from "@simplecity/grading/verdicts";
import { type FormEvent, type ReactElement, useState } from "react";
import type { DecisionCell } from "../../marks/columns.ts";
import { readNumber } from "../../marks/numbers.ts";
import { BY_RULE, dropDraft, setDraft, useDraft } from "../state/drafts.ts";
import { shownScore, useSession } from "../state/session.ts";
import { NotSaved } from "../ui/Marks.tsx";
import { leaveField } from "../ui/use-keys.ts";
import { useOpenStudent } from "./open-student.ts";

const SHARES = [
  ["0", 0],
  ["Half", 0.5],
  ["All", 1],
] as const;

/** Undefined if it is not a number of points that the rule can have. A maximum is shown rounded. */
function cellFor({ id, max }: RuleResult, text: string): DecisionCell | undefined {
  const points = readNumber(text);
  if (!points.ok || points.value < 0 || points.value > Math.max(max, Number(scoreText(max))))
    return undefined;
  const isAll = max > 0 && scoreText(points.value) === scoreText(max);
  return { column: "award", text: isAll ? id : `${id}=${scoreText(points.value)}` };
}

interface PointsProps {
  rule: RuleResult;
  text: string;
  onType(text: string): void;
  onPick(text: string): void;
}

function Points({ rule, text, onType, onPick }: PointsProps): ReactElement {
  const isWrong = text.trim() !== "" && !cellFor(rule, text);
  return (
    <span className="points">
      <span className="switch">
        {SHARES.map(([label, share]) => (
          <button
            key={label}
            type="button"
            aria-label={`${label} for ${rule.id}`}
            aria-pressed={text === scoreText(share * rule.max)}
            onClick={() => onPick(scoreText(share * rule.max))}
          >
            {label}
          </button>
        ))}
      </span>
      <input
        className="amount"
        inputMode="decimal"
        aria-label={`Points for ${rule.id}`}
        aria-invalid={isWrong}
        value={text}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onType(target.value)}
      />
      <span className={isWrong ? "bad" : "quiet"}>
        {isWrong ? "0 to" : "of"} {scoreText(rule.max)}
      </span>
    </span>
  );
}

/** One rule's points. A button saves at once. */
export function Award({ rule }: { rule: RuleResult }): ReactElement {
  const { decide, draftName } = useOpenStudent();
  const name = draftName(`Points for ${rule.id}`);
  const draft = useDraft(name);
  const save = async (text = ""): Promise<void> => {
    const cell = cellFor(rule, text);
    if (!cell) return;
    leaveField();
    if (await decide(cell)) dropDraft(name, draft);
  };
  return (
    <form
      className="award row tight"
      onSubmit={(event) => {
        event.preventDefault();
        void save(draft);
      }}
    >
      <b>Award</b>
      <Points
        rule={rule}
        text={draft ?? (rule.byStaff ? scoreText(rule.score) : "")}
        onType={(text) => setDraft(name, text)}
        onPick={save}
      />
      {draft && <NotSaved />}
      {draft && (
        <button type="submit" className="small primary">
          Save
        </button>
      )}
    </form>
  );
}

/** The rules that a question asks about, saved together so that the question stays still meanwhile. */
export function Awards({ ids }: { ids: readonly string[] }): ReactElement {
  const { mark, targets, decide, draftName } = useOpenStudent();
  const session = useSession();
  const { handouts } = session.view;
  const name = draftName(BY_RULE);
  const draft = useDraft(name);
  const [error, setError] = useState<string>();
  const texts = new Map<string, string>(JSON.parse(draft ?? "[]"));
  const rules = mark.report.rules?.filter(({ id }) => ids.includes(id)) ?? [];
  const filled = rules.filter(({ id }) => texts.get(id)?.trim());
  const cells = filled.map((rule) => cellFor(rule, texts.get(rule.id) ?? ""));
  const points = filled.flatMap((rule, i) => {
    const read = readNumber(texts.get(rule.id) ?? "");
    return cells[i] && read.ok ? Math.min(read.value, rule.max) : [];
  });
  const valid = cells.filter((cell) => cell !== undefined);
  const after = valid.length > 0 ? session.preview(targets, valid)?.mark(mark.student) : undefined;
  const score = after && shownScore(after);
  const set = (id: string, text: string): void => {
    const typed = [...texts.set(id, text)].filter(([, each]) => each.trim() !== "");
    setDraft(name, typed.length > 0 ? JSON.stringify(typed) : undefined);
    setError(undefined);
  };
  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const wrong = filled[cells.indexOf(undefined)];
    setError(wrong && `Not saved: ${wrong.id} can have from 0 to ${scoreText(wrong.max)}.`);
    if (!wrong && cells.length > 0 && (await decide(...valid))) dropDraft(name, draft);
  };
  return (
    <form className="awards" onSubmit={save}>
      {rules.map((rule) => {
        const setOwn = (text: string): void => set(rule.id, text);
        return (
          <div key={rule.id}>
            <b>{rule.id}</b>
            <Points rule={rule} text={texts.get(rule.id) ?? ""} onType={setOwn} onPick={setOwn} />
            <p className="quiet fine">{handouts[rule.id]}</p>
          </div>
        );
      })}
      {filled.length > 0 && (
        <p className="row">
          <button type="submit" className="primary">
            Save the points for {counted(filled.length, "rule")}
          </button>
          <NotSaved />
          <span className="running-total fine" role="status">
            <b>{scoreText(total(points))}</b> of {scoreText(total(rules.map(({ max }) => max)))} points
            {score !== undefined && `, for a mark of ${scoreText(score)}`}
          </span>
          <span className="bad" role="alert">
            {error}
          </span>
        </p>
      )}
    </form>
  );
}

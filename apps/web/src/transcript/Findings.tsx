import { counted } from "@simplecity/common/phrases";
import type { TranscriptCommand } from "@simplecity/engine/dialogues";
import type { ReactElement } from "react";
import styles from "./Findings.module.css";
import type { Closeup, Mismatch, OutputCheck, RuleSummary } from "./output-check.ts";

const ENDED = "(the output ends here)";

interface Places {
  commands: readonly TranscriptCommand[];
  onCommand(index: number): void;
  onLine(line: number): void;
}

function Maps({ columns, panels }: Closeup): ReactElement {
  return (
    <div className={styles.closeup}>
      {panels.map(({ title, rows }) => (
        <table key={title}>
          <caption>{title}</caption>
          <tbody>
            <tr>
              <th scope="col">y\x</th>
              {columns.map((x) => (
                <th key={x} scope="col">
                  {x}
                </th>
              ))}
            </tr>
            {rows.map(({ y, cells }) => (
              <tr key={y}>
                <th scope="row">{y}</th>
                {cells.map(({ x, text, isMarked }) => (
                  <td key={x}>{isMarked ? <mark>{text.trim() || "\u00a0"}</mark> : text}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

function PlaceButtons({
  line,
  command,
  commands,
  onCommand,
  onLine,
}: Places & { line?: number; command?: number }): ReactElement {
  const label = commands[command ?? -1]?.label;
  return (
    <div className="row">
      {line !== undefined && (
        <button type="button" className="small" onClick={() => onLine(line)}>
          Show line {line}
        </button>
      )}
      {command !== undefined && label && (
        <button type="button" className="small" onClick={() => onCommand(command)}>
          See the city after “{label}”
        </button>
      )}
    </div>
  );
}

function Fault({ finding, places }: { finding: RuleSummary; places: Places }): ReactElement {
  const { id, component, evidence, handout, closeup, command, line } = finding;
  return (
    <li>
      <h3>
        {id} <small>{component}</small>
      </h3>
      <p>{evidence}</p>
      {closeup && <Maps {...closeup} />}
      <p>
        <b>The rule:</b> {handout}
      </p>
      <PlaceButtons line={line} command={command} {...places} />
    </li>
  );
}

/**
 * Shows the first line that differs. `isFault` is false if the line may only be worded differently, and then no
 * button leads to the city.
 */
function Difference({
  mismatch,
  isFault,
  isOpen,
  places,
}: {
  mismatch: Mismatch;
  isFault: boolean;
  isOpen: boolean;
  places: Places;
}): ReactElement {
  const { line, expected, actual } = mismatch;
  const command = isFault ? mismatch.command : undefined;
  const label = places.commands[command ?? -1]?.label;
  return (
    <details open={isOpen}>
      <summary>
        {isFault ? `Line ${line} differs from the reference` : `The text first differs at line ${line}`}
        {label && `, in: ${label}`}
      </summary>
      <pre>{`expected | ${expected ?? ENDED}\n   yours | ${actual ?? ENDED}`}</pre>
      <PlaceButtons line={line} command={command} {...places} />
    </details>
  );
}

function RuleList({
  title,
  findings,
  isOpen = false,
}: {
  title: string;
  findings: readonly RuleSummary[];
  isOpen?: boolean;
}): ReactElement | null {
  if (findings.length === 0) return null;
  return (
    <details open={isOpen}>
      <summary>
        {title}: {counted(findings.length, "rule")}
      </summary>
      <ul>
        {findings.map(({ id, handout, evidence }) => (
          <li key={id}>
            <b>{id}</b> {handout}
            {evidence && <small>{evidence}</small>}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Shows the details of a check, below its headline. */
export function Findings({ check, ...places }: Places & { check: OutputCheck }): ReactElement {
  const { mismatch, differsInSpacing, showsTyping, rules, caveats, factComparison, isGuessed } = check;
  const { wrong = [], missing = [], right = [], unjudged = [] } = rules ?? {};
  const unexplained = wrong.length === 0 && !isGuessed ? (factComparison?.differences ?? []) : [];
  return (
    <>
      {caveats.map((caveat) => (
        <p key={caveat} className={styles.caveat}>
          {caveat}
        </p>
      ))}
      {showsTyping && <small>It was read as a copy from a terminal, with what you typed in it.</small>}
      {differsInSpacing && (
        <small>
          Blank lines or spaces at the ends of lines differ, which counts if your course compares exactly.
        </small>
      )}
      {wrong.length > 0 && (
        <ol className={styles.faults}>
          {wrong.map((finding) => (
            <Fault key={finding.id} finding={finding} places={places} />
          ))}
        </ol>
      )}
      {unexplained.length > 0 && (
        <ul className={styles.differences}>
          {unexplained.map(({ fact, why }) => (
            <li key={fact}>
              <b>{fact}</b> {why}
            </li>
          ))}
        </ul>
      )}
      <RuleList title="Not in your output" findings={missing} isOpen />
      {mismatch && (
        <Difference
          mismatch={mismatch}
          isFault={!(rules && mismatch.isWording)}
          isOpen={wrong.length + missing.length + unexplained.length === 0}
          places={places}
        />
      )}
      <RuleList title="Right in this run" findings={right} />
      <RuleList title="This run cannot show" findings={unjudged} />
    </>
  );
}

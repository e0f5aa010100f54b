import { counted } from "@simplecity/common/phrases";
import type { Command } from "@simplecity/engine/dialogues";
import type { ReactElement } from "react";
import type { Closeup, Finding, Mismatch, Reading } from "./reading.ts";

const ENDED = "(the output ends here)";

interface Places {
  commands: readonly Command[];
  onCommand(index: number): void;
  onLine(line: number): void;
}

export function headlineOf({ mismatch, rules, hasRubric, firstWrong }: Reading): {
  text: string;
  isGood: boolean;
} {
  const bad = (text: string): { text: string; isGood: boolean } => ({ text, isGood: false });
  if (!mismatch) return { text: "Your output matches the reference.", isGood: true };
  if (!hasRubric) return bad("Your output differs from the reference.");
  if (!rules)
    return bad(
      "No rule could be read from this output. Is it the whole output, for this game and this input?",
    );
  if (rules.wrong.length > 0)
    return bad(`${counted(rules.wrong.length, "rule")} to fix, the most basic first.`);
  if (rules.missing.length > 0) return bad("No rule is broken, but something is missing from your output.");
  if (mismatch.actual === null) return bad("No rule is broken so far, but your output stops early.");
  if (firstWrong !== undefined)
    return bad("A figure is not the reference's, though this run cannot show which rule is at fault.");
  return {
    text: "No rule is broken, as far as this run shows. The text is not the reference's.",
    isGood: true,
  };
}

function Maps({ columns, panels }: Closeup): ReactElement {
  return (
    <div className="closeup">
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

function CityButton({ index, commands, onCommand }: Places & { index?: number }): ReactElement | null {
  const command = index === undefined ? undefined : commands[index];
  if (index === undefined || !command) return null;
  return (
    <button type="button" className="small" onClick={() => onCommand(index)}>
      See the city after “{command.label}”
    </button>
  );
}

function Fault({ finding, places }: { finding: Finding; places: Places }): ReactElement {
  const { id, component, evidence, handout, closeup, command } = finding;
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
      <CityButton index={command} {...places} />
    </li>
  );
}

function Difference({ mismatch, places }: { mismatch: Mismatch; places: Places }): ReactElement {
  const { line, command, expected, actual } = mismatch;
  return (
    <>
      <pre>{`expected | ${expected ?? ENDED}\n   yours | ${actual ?? ENDED}`}</pre>
      <div className="row">
        <button type="button" className="small" onClick={() => places.onLine(line)}>
          Show line {line}
        </button>
        <CityButton index={command} {...places} />
      </div>
    </>
  );
}

/** A reading, below its headline. */
export function Findings({ reading, ...places }: Places & { reading: Reading }): ReactElement {
  const { mismatch, differsInSpacing, showsTyping, rules } = reading;
  const { wrong = [], missing = [], right = [], unjudged = [] } = rules ?? {};
  const label = places.commands[mismatch?.command ?? -1]?.label;
  return (
    <>
      {showsTyping && <small>It was read as a copy from a terminal, with what you typed in it.</small>}
      {differsInSpacing && (
        <small>
          Blank lines or spaces at the ends of lines differ, which counts if your course compares exactly.
        </small>
      )}
      {wrong.length > 0 && (
        <ol className="faults">
          {wrong.map((finding) => (
            <Fault key={finding.id} finding={finding} places={places} />
          ))}
        </ol>
      )}
      {missing.length > 0 && (
        <details open>
          <summary>Not in your output: {counted(missing.length, "rule")}</summary>
          <ul>
            {missing.map(({ id, evidence, handout }) => (
              <li key={id}>
                <b>{id}</b> {evidence} {handout}
              </li>
            ))}
          </ul>
        </details>
      )}
      {mismatch && (
        <details open={wrong.length === 0}>
          <summary>
            Line {mismatch.line} differs from the reference{label && `, in: ${label}`}
          </summary>
          <Difference mismatch={mismatch} places={places} />
        </details>
      )}
      {(
        [
          ["Right in this run", right],
          ["This run cannot show", unjudged],
        ] as const
      ).map(
        ([title, findings]) =>
          findings.length > 0 && (
            <details key={title}>
              <summary>
                {title}: {counted(findings.length, "rule")}
              </summary>
              <ul>
                {findings.map(({ id, handout, evidence }) => (
                  <li key={id}>
                    <b>{id}</b> {handout} <small>{evidence}</small>
                  </li>
                ))}
              </ul>
            </details>
          ),
      )}
    </>
  );
}

// Shows submissions that print the same on every probe, side by side, without accusing anyone.
import { printable } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { type ReactElement, useState } from "react";
import { hrefOf } from "../state/route.ts";
import { type PageSession, useSession } from "../state/session.ts";
import { useWork } from "../state/use-work.ts";
import { Source } from "../ui/Source.tsx";

const MEANING =
  "These programs print the same on every probe, mistakes included. That can come from shared starter code, a common source or one team handing in twice. It changes no mark, and students are not told.";

function ownersOf({ marks }: PageSession, id: string): string {
  const owners = marks.filter(({ student }) => student.submissions.includes(id));
  const names = new Set(owners.map(({ student, person }) => student.group ?? person.name));
  return printable([...names].join(" + "));
}

export function Alike(): ReactElement | null {
  const session = useSession();
  if (session.view.alike.length === 0) return null;
  return (
    <section className="card">
      <h2>Submissions that are alike</h2>
      <p className="quiet fine">{MEANING}</p>
      {session.view.alike.map((ids) => (
        <p key={ids.join()} className="spread">
          <b>
            {listed(
              ids.map((id) => ownersOf(session, id)),
              "and",
            )}
          </b>
          <a className="button small" href={hrefOf({ alike: ids[0] })}>
            Side by side
          </a>
        </p>
      ))}
    </section>
  );
}

function Side({ ids, first, name }: { ids: readonly string[]; first?: string; name: string }): ReactElement {
  const session = useSession();
  const [id, setId] = useState(first);
  const { work, error } = useWork(id);
  return (
    <div className="side">
      <select
        aria-label={`The submission on the ${name}`}
        value={id}
        onChange={({ target }) => setId(target.value)}
      >
        {ids.map((each) => (
          <option key={each} value={each}>
            {ownersOf(session, each)}
          </option>
        ))}
      </select>
      <Source key={id} work={work} error={error} label={`Source on the ${name}`} />
    </div>
  );
}

export function SideBySide({ ids }: { ids: readonly string[] }): ReactElement {
  return (
    <main className="student">
      <header className="card heading">
        <h2>Submissions that are alike</h2>
        <p className="quiet fine meaning">{MEANING}</p>
      </header>
      <div className="panes">
        <Side ids={ids} first={ids[0]} name="left" />
        <Side ids={ids} first={ids[1]} name="right" />
      </div>
    </main>
  );
}

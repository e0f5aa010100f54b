// What the class got wrong: by rule or case, and by cause.
import { printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import type { ReactElement } from "react";
import { causesIn, itemsOf, programsOf } from "../state/items.ts";
import type { Listing } from "../state/listing.ts";
import { useSession } from "../state/session.ts";
import { Credit } from "../ui/Credit.tsx";
import { Bar } from "../ui/Marks.tsx";
import { Scroller } from "../ui/Text.tsx";

const MOST_SHOWN = 8;

interface FaultsProps {
  onOnly(only: Listing["only"]): void;
}

/** Each id with how often it comes, the most often first. */
function ranked(ids: readonly string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

export function MostWrong({ onOnly }: FaultsProps): ReactElement | null {
  const { marks, view } = useSession();
  const programs = programsOf(marks);
  const wrong = ranked(
    programs.flatMap(itemsOf).flatMap(({ id, isFaulty, max }) => (isFaulty && max > 0 ? id : [])),
  );
  if (wrong.length === 0) return null;
  return (
    <section className="card">
      <h2>
        Most often wrong <span className="quiet">of {counted(programs.length, "program")} that ran</span>
      </h2>
      {wrong.slice(0, MOST_SHOWN).map(([id, count]) => (
        <p key={id} className="rank" title={view.handouts[id]}>
          <button type="button" className="link" onClick={() => onOnly({ kind: "item", id })}>
            {printable(id)}
          </button>
          <Bar share={count / programs.length} tone="faults" />
          <b className="figure">{count}</b>
        </p>
      ))}
    </section>
  );
}

export function Causes({ onOnly }: FaultsProps): ReactElement | null {
  const { marks, view } = useSession();
  const causes = ranked(programsOf(marks).flatMap(causesIn));
  if (causes.length === 0) return null;
  return (
    <section className="card">
      <h2>
        Causes <span className="quiet">the known mistakes that explain wrong output</span>
      </h2>
      <Scroller label="Causes" className="list causes">
        {causes.map(([id, count]) => (
          <div key={id}>
            <p className="spread">
              <button type="button" className="link" onClick={() => onOnly({ kind: "cause", id })}>
                {id}
              </button>
              <span className="quiet fine">{counted(count, "program")}</span>
            </p>
            <p className="quiet fine">{view.causes[id]}</p>
            <Credit cause={id} />
          </div>
        ))}
      </Scroller>
    </section>
  );
}

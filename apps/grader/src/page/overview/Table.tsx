// Every student by every rule or case.

import { printable } from "@simplecity/common/escaping";
import { scoreText } from "@simplecity/grading/advice";
import { X } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import type { StudentMark } from "../../marks/class-marks.ts";
import { pointsText } from "../../marks/points-text.ts";
import { type Item, itemsOf, KINDS, type Kind } from "../state/items.ts";
import { type Listing, listedMarks, ORDERS } from "../state/listing.ts";
import { hrefOf } from "../state/route.ts";
import { useSession } from "../state/session.ts";
import { markText, Sign, Status } from "../ui/Marks.tsx";
import { Name, Scroller } from "../ui/Text.tsx";
import { useKeys } from "../ui/use-keys.ts";

/** Rows are drawn a few thousand cells at a time, so that a large class opens at once. */
const FIRST_CELLS = 2000;
/** In pixels. The table spreads no wider, so that a few rules stay beside the names. */
const NAMES_WIDTH = 280;
const COLUMN_WIDTH = 48;

function Row({ mark, columns }: { mark: StudentMark; columns: readonly Item[] }): ReactElement {
  const { key, group } = mark.student;
  const items = new Map(itemsOf(mark).map((item) => [item.id, item]));
  return (
    <tr>
      <th scope="row">
        <a href={hrefOf({ student: key })}>
          <Name of={mark} />
        </a>{" "}
        <span className="quiet">{printable(group ?? "")}</span>
      </th>
      <td className="total">{markText(mark)}</td>
      <td className="state">{(mark.status !== "graded" || mark.isWithdrawn) && <Status mark={mark} />}</td>
      {columns.map(({ id, component }, i) => {
        const item = items.get(id);
        const start = component === columns[i - 1]?.component ? "" : "start";
        return (
          <td key={id} className={start}>
            {item && (
              <a
                className={item.max === 0 ? "unjudged" : item.kind}
                href={hrefOf({ student: key, item: id })}
                tabIndex={-1}
                title={`${printable(id)}: ${KINDS[item.kind].label}, ${pointsText(item)}`}
              >
                {item.kind === "part" || item.kind === "staff"
                  ? scoreText(Number(item.score.toFixed(1)))
                  : KINDS[item.kind].sign}
              </a>
            )}
          </td>
        );
      })}
    </tr>
  );
}

interface TableProps {
  listing: Listing;
  onListing(listing: Listing): void;
}

export function Table({ listing, onListing }: TableProps): ReactElement {
  const { marks, view } = useSession();
  const [pages, setPages] = useState(1);
  const field = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => field.current?.select() });
  const isCurrent = ({ submission = "" }: StudentMark): boolean =>
    view.submissions[submission]?.ranUnder?.scheme === view.terms.scheme;
  // A program that did not build lacks some rules.
  const sizeOf = (mark: StudentMark): number =>
    isCurrent(mark) ? (mark.report.rules ?? mark.report.cases).length : 0;
  const [model] = marks.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const items = model ? itemsOf(model) : [];
  const components = [...new Set(items.map(({ component }) => component))];
  const columns = components.flatMap((name) => items.filter(({ component }) => component === name));
  const listed = listedMarks(marks, listing);
  const count = pages * Math.max(20, Math.floor(FIRST_CELLS / (columns.length + 3)));
  const { only } = listing;
  return (
    <section className="card table">
      <header className="row">
        <h2>Students</h2>
        <input
          ref={field}
          type="search"
          aria-label="Search the students"
          placeholder="Name, id or group  /"
          value={listing.search}
          onChange={({ target }) => onListing({ ...listing, search: target.value })}
        />
        <select
          aria-label="Order"
          value={listing.order}
          onChange={({ target }) => onListing({ ...listing, order: target.value as Listing["order"] })}
        >
          {Object.entries(ORDERS).map(([order, label]) => (
            <option key={order} value={order}>
              {label}
            </option>
          ))}
        </select>
        {only && (
          <button
            type="button"
            className="small primary"
            title="Show everyone"
            onClick={() => onListing({ ...listing, only: undefined })}
          >
            {only.kind === "item" ? "Wrong in" : "With"} {printable(only.id)} <X />
          </button>
        )}
        <p className="key quiet fine">
          {Object.entries(KINDS).map(([kind, { label }]) => (
            <span key={kind}>
              <Sign kind={kind as Kind} /> {label}
            </span>
          ))}
        </p>
      </header>
      {only?.kind === "item" && <p className="quiet fine">{view.handouts[only.id]}</p>}
      <Scroller label="Students by rule" className="grid">
        <table style={{ minWidth: `min(100%, ${NAMES_WIDTH + COLUMN_WIDTH * columns.length}px)` }}>
          <thead>
            <tr>
              <th rowSpan={2}>Student</th>
              <th rowSpan={2} className="total">
                Mark
              </th>
              <th rowSpan={2}>
                <span className="unseen">Status</span>
              </th>
              {components.map((name) => (
                <th
                  key={name}
                  className="component start"
                  colSpan={columns.filter(({ component }) => component === name).length}
                >
                  <span>{name}</span>
                </th>
              ))}
            </tr>
            <tr>
              {columns.map(({ id, component }, i) => (
                <th key={id} className={component === columns[i - 1]?.component ? "item" : "item start"}>
                  <button
                    type="button"
                    title={view.handouts[id] ?? "Show who has it wrong"}
                    aria-pressed={only?.id === id}
                    onClick={() =>
                      onListing({ ...listing, only: only?.id === id ? undefined : { kind: "item", id } })
                    }
                  >
                    {printable(id)}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {listed.slice(0, count).map((mark) => (
              <Row key={mark.student.key} mark={mark} columns={columns} />
            ))}
          </tbody>
        </table>
        {listed.length === 0 && <p className="empty">Nobody fits that.</p>}
        {listed.length > count && (
          <button type="button" className="small" onClick={() => setPages(pages + 4)}>
            Show more ({listed.length - count} left)
          </button>
        )}
      </Scroller>
    </section>
  );
}

import { printable } from "@simplecity/common/escaping";
import { scoreText } from "@simplecity/grading/advice";
import { ChevronLeft, ChevronRight, ExternalLink, X } from "lucide-react";
import type { ReactElement } from "react";
import type { StudentMark } from "../../marks/class-marks.ts";
import type { Listing } from "../state/listing.ts";
import { go } from "../state/route.ts";
import { isHeld, shownScore, useSession } from "../state/session.ts";
import { Status } from "../ui/Marks.tsx";
import { Name } from "../ui/Text.tsx";
import { useKeys } from "../ui/use-keys.ts";

interface HeadingProps {
  mark: StudentMark;
  /** The students to move through. */
  keys: readonly string[];
  held?: StudentMark;
  /** The filter and order that gave those students. */
  listing?: Listing;
  onListing(listing: Listing): void;
}

export function Heading({ mark, keys, held, listing, onListing }: HeadingProps): ReactElement {
  const { backend } = useSession().store;
  const { student, person } = mark;
  const place = keys.indexOf(student.key);
  const item = listing?.only?.kind === "item" ? listing.only.id : undefined;
  const mover = (key?: string): (() => void) | undefined =>
    key === undefined ? undefined : () => go({ student: key, item });
  const previous = mover(keys[place - 1]);
  const next = mover(keys[place + 1]);
  useKeys({ j: next, ArrowRight: next, k: previous, ArrowLeft: previous });
  const score = shownScore(mark);
  const filter = [listing?.only?.id, listing?.search.trim()].filter(Boolean).join(", ");
  return (
    <header className="card heading">
      <div className="who">
        <h2>
          <Name of={mark} />
        </h2>
        <span className="quiet fine">
          {printable([student.group, person.ids[0]].filter(Boolean).join(" \u00b7 "))}
        </span>
      </div>
      <p className="mark" role="status" aria-label="Mark">
        <Status mark={mark} />{" "}
        {score !== undefined && (
          <span>
            {isHeld(mark) && "would get "}
            <b>{scoreText(score)}</b> of {scoreText(mark.max)}
          </span>
        )}
      </p>
      {!mark.isWithdrawn && (
        <a
          className="button small plain"
          href={backend.feedbackUrl(student.key)}
          target="_blank"
          rel="noreferrer"
        >
          Feedback <ExternalLink />
        </a>
      )}
      <nav className="moves" aria-label="Students">
        {listing && filter && (
          <button
            type="button"
            className="small"
            title="Show everyone"
            onClick={() => onListing({ search: "", order: listing.order })}
          >
            Only {printable(filter)} <X />
          </button>
        )}
        <button
          type="button"
          className="icon"
          aria-label="Previous student"
          title="Previous (k)"
          disabled={!previous}
          onClick={previous}
        >
          <ChevronLeft />
        </button>
        <span className="quiet figure">
          {place + 1} of {keys.length}
        </span>
        <button
          type="button"
          className="icon"
          aria-label="Next student"
          title="Next (j)"
          disabled={!next}
          onClick={next}
        >
          <ChevronRight />
        </button>
        <button
          type="button"
          className={isHeld(mark) ? "" : "primary"}
          disabled={!held}
          onClick={() => go({ student: held?.student.key })}
        >
          Next held <kbd>n</kbd>
        </button>
      </nav>
    </header>
  );
}

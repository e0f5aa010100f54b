import { printable } from "@simplecity/common/escaping";
import { type ReactElement, useState } from "react";
import { listedMarks } from "./state/listing.ts";
import { go, hrefOf } from "./state/route.ts";
import { useSession } from "./state/session.ts";
import { Dialog } from "./ui/Dialog.tsx";
import { markText, Status } from "./ui/Marks.tsx";
import { Name } from "./ui/Text.tsx";

const MOST_FOUND = 10;

const KEYS: Readonly<Record<string, readonly (readonly [string, string])[]>> = {
  Move: [
    ["n", "The next held student"],
    ["j \u2192", "The next student"],
    ["k \u2190", "The previous student"],
    ["g", "Find a student"],
    ["o", "The class, and back"],
  ],
  Decide: [
    ["1\u20139", "Pick a choice"],
    ["a", "Accept the mark"],
    ["c", "Comment"],
    ["p", "Add or take off points"],
    ["s", "Set a score"],
    ["m", "More decisions"],
    ["u", "Undo this student's last decision"],
  ],
  Look: [
    ["r", "Rules or cases"],
    ["v", "What it printed"],
    ["t", "Type to the program"],
    ["b", "The build log"],
    ["/", "Search the source"],
    ["[ ]", "The previous or next file"],
  ],
  "In a field": [
    ["Enter", "Save, or find the next"],
    ["Esc", "Leave it, keeping what is typed"],
  ],
};

export function KeyList({ onClose }: { onClose(): void }): ReactElement {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <div className="key-list">
        {Object.entries(KEYS).map(([title, keys]) => (
          <div key={title}>
            <h3>{title}</h3>
            {keys.map(([names, meaning]) => (
              <p key={names}>
                <span>
                  {names.split(" ").map((name) => (
                    <kbd key={name}>{name}</kbd>
                  ))}
                </span>
                {meaning}
              </p>
            ))}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

export function FindStudent({ onClose }: { onClose(): void }): ReactElement {
  const [search, setSearch] = useState("");
  const found = listedMarks(useSession().marks, { search, order: search ? "name" : "held" });
  return (
    <Dialog title="Find a student" onClose={onClose}>
      <form
        className="find"
        onSubmit={(event) => {
          event.preventDefault();
          if (!found[0]) return;
          go({ student: found[0].student.key });
          onClose();
        }}
      >
        <input
          aria-label="Name, id or group"
          placeholder="Name, id or group"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        {found.slice(0, MOST_FOUND).map((mark) => (
          <a key={mark.student.key} href={hrefOf({ student: mark.student.key })} onClick={onClose}>
            <b>
              <Name of={mark} /> <span className="quiet">{printable(mark.student.group ?? "")}</span>
            </b>
            <Status mark={mark} />
            <span className="figure">{markText(mark)}</span>
          </a>
        ))}
        <p className="quiet fine" role="status">
          {found.length === 0 && "Nobody fits that."}
          {found.length > MOST_FOUND && `And ${found.length - MOST_FOUND} more.`}
        </p>
      </form>
    </Dialog>
  );
}

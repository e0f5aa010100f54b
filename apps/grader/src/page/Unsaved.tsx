// Everything that has been typed or chosen and not saved, wherever in the class it is.
import { printable, shorten } from "@simplecity/common/escaping";
import { PencilLine } from "lucide-react";
import { type ReactElement, useState } from "react";
import { type Draft, setDraft } from "./state/drafts.ts";
import { hrefOf, OVERVIEW } from "./state/route.ts";
import { useSession } from "./state/session.ts";
import { FIELDS, isFieldColumn } from "./student/Field.tsx";
import { Dialog } from "./ui/Dialog.tsx";

const LONGEST_NAMES = 32;

export function Unsaved({ drafts }: { drafts: readonly Draft[] }): ReactElement {
  const session = useSession();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const whose = ({ student }: Draft): string =>
    student === undefined ? "the class" : printable(session.markOf(student)?.person.name ?? student);
  return (
    <>
      <button type="button" className="small part" onClick={() => setOpen(true)}>
        <PencilLine />
        Not saved yet: {shorten([...new Set(drafts.map(whose))].join(", "), LONGEST_NAMES)}
      </button>
      {isOpen && (
        <Dialog title="Not saved yet" onClose={close}>
          <div className="stack">
            {drafts.map((draft) => (
              <p key={draft.name} className="spread">
                <a
                  href={hrefOf(draft.student === undefined ? OVERVIEW : { student: draft.student })}
                  onClick={close}
                >
                  <b>{whose(draft)}:</b>{" "}
                  {isFieldColumn(draft.field) ? FIELDS[draft.field].label : draft.field}
                </a>
                <button type="button" className="small" onClick={() => setDraft(draft.name, undefined)}>
                  Discard
                </button>
              </p>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

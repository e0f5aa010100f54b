import { cleanName, type History, MAX_NAME_LENGTH } from "@simplecity/engine";
import { listingNote, type Sent, shareCity } from "@simplecity/sharing/client";
import { ExternalLink } from "lucide-react";
import { type FormEvent, type ReactElement, useEffect, useRef, useState } from "react";
import type { Session } from "../play/session.ts";
import { keepLink } from "../storage/links.ts";
import { CityPicture } from "../ui/CityPicture.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { CopyButton } from "./CopyButton.tsx";
import { DeleteButton } from "./DeleteButton.tsx";

interface Shared {
  sent: Sent;
  notice?: string;
  isKept: boolean;
  /** The history's count of changes when it was sent. */
  edits: number;
}

/** So that pressing Share again, with the city unchanged, gives the same link. */
const lastShared = new WeakMap<History, Shared>();

function Result({
  shared: { sent, notice, isKept },
  onDeleted,
  onAgain,
}: {
  onAgain(): void;
  shared: Shared;
  onDeleted(complaint?: string): void;
}): ReactElement {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => row.current?.querySelector("button")?.focus(), []);
  return (
    <>
      <p>Whoever has this link can watch your city grow, and play on from any moment with a copy.</p>
      <div className="row" ref={row}>
        <input aria-label="Link" readOnly value={sent.url} onFocus={({ target }) => target.select()} />
        <CopyButton text={sent.url} className="primary" />
      </div>
      {notice && <p className="chip">{notice}</p>}
      <div className="row">
        <a className="button" href={`/s/${sent.id}`} target="_blank" rel="noopener">
          <ExternalLink /> Open
        </a>
        <DeleteButton sent={sent} onDone={onDeleted} />
        <button type="button" onClick={onAgain}>
          Make another
        </button>
      </div>
      <p className="about">
        {isKept
          ? "To delete it later, look under My links on the home page."
          : `This browser cannot remember the link. To delete it later you will need its delete token: ${sent.deleteToken}`}
      </p>
    </>
  );
}

export function ShareDialog({
  session: { controller, autosave },
  onSave,
  onClose,
}: {
  session: Session;
  onSave(): void;
  onClose(): void;
}): ReactElement {
  const { history } = controller;
  const [scene] = useState(() => history.game.scene(history.state));
  const last = lastShared.get(history);
  const [shared, setShared] = useState(last?.edits === history.edits ? last : undefined);
  const [sending, setSending] = useState(false);
  const [complaint, setComplaint] = useState<string>();
  const send = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const title = cleanName(String(typed.get("title"))) || autosave.name;
    setSending(true);
    setComplaint(undefined);
    const { edits } = history;
    const result = await shareCity(location.origin, history, { title, listed: typed.has("listed") });
    setSending(false);
    if (!result.ok) return setComplaint(`Your city was not shared. ${result.error}`);
    const made = { ...result.value, edits, isKept: keepLink(result.value.sent) };
    lastShared.set(history, made);
    setShared(made);
  };
  const deleted = (trouble?: string): void => {
    if (trouble) setComplaint(trouble);
    else {
      lastShared.delete(history);
      controller.tell("The link is deleted.");
      onClose();
    }
  };
  return (
    <Dialog title={shared ? "Here is your link" : "Share this city"} onClose={onClose}>
      <div className="share">
        <CityPicture scene={scene} size={history.game.size(history.state)} label="Your city" />
        {shared ? (
          <Result shared={shared} onDeleted={deleted} onAgain={() => setShared(undefined)} />
        ) : (
          <form onSubmit={send}>
            <label>
              <b>Title</b>
              <input
                name="title"
                dir="auto"
                defaultValue={autosave.name}
                maxLength={MAX_NAME_LENGTH}
                data-first
              />
            </label>
            <label className="check">
              <input type="checkbox" name="listed" />
              <span>
                <b>List it in the gallery.</b> {listingNote(history)}
              </span>
            </label>
            <div className="row">
              <button type="submit" className="primary" disabled={sending}>
                {sending ? "Sending…" : "Get a link"}
              </button>
              {complaint && (
                <button type="button" onClick={onSave}>
                  Save a file instead
                </button>
              )}
            </div>
          </form>
        )}
        {complaint && (
          <p role="alert" className="chip bad">
            {complaint}
          </p>
        )}
      </div>
    </Dialog>
  );
}

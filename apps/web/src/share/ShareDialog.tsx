import { cleanName, type History, MAX_NAME_LENGTH } from "@simplecity/engine";
import { isGone, listingNote } from "@simplecity/sharing/client";
import type { Shared } from "@simplecity/sharing/links";
import { ExternalLink } from "lucide-react";
import { type FormEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { links } from "../storage/links.ts";
import { CityPicture } from "../ui/CityPicture.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { CopyButton } from "./CopyButton.tsx";
import { DeleteButton } from "./DeleteButton.tsx";
import styles from "./ShareDialog.module.css";

/** Whether another tab has deleted this link, which removes its stored record. */
function isDeleted({ sent, isKept }: Shared): boolean {
  return isKept && !links.list().some(({ id }) => id === sent.id);
}

function Result({
  shared: { sent, notices, isKept },
  onDeleted,
  onAgain,
}: {
  onAgain(): void;
  shared: Shared;
  onDeleted(problem?: string): void;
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
      {notices.map((notice) => (
        <p key={notice} className="chip">
          {notice}
        </p>
      ))}
      <div className="row">
        <a className="button" href={`/s/${sent.id}`} target="_blank" rel="noopener">
          <ExternalLink /> Open
        </a>
        <DeleteButton sent={sent} onDone={onDeleted} />
        <button type="button" onClick={onAgain}>
          Make another
        </button>
      </div>
      {isKept && <p className="about">To delete it later, look under My links on the home page.</p>}
    </>
  );
}

export interface ShareDialogProps {
  history: History;
  name: string;
  /** The player has asked to be ranked, so the box that lists the city begins ticked. */
  wantsListing?: boolean;
  /** Takes what the player must be told after the dialog has closed. */
  onNews(text: string): void;
  onSave(): void;
  onClose(): void;
}

export function ShareDialog({
  history,
  name,
  wantsListing,
  onNews,
  onSave,
  onClose,
}: ShareDialogProps): ReactElement {
  const [scene] = useState(() => history.game.scene(history.state));
  const [shared, setShared] = useState(() => links.existing(location.origin, history, name));
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  const upload = useRef<AbortController>(undefined);
  // Closing the dialog cancels an upload that is in progress.
  useEffect(() => () => upload.current?.abort(), []);
  useEffect(() => {
    if (!shared) return;
    const stop = new AbortController();
    const drop = (): void => {
      setShared(undefined);
      setProblem("That link has been deleted. You can make a new one.");
    };
    window.addEventListener("storage", () => isDeleted(shared) && drop(), stop);
    void isGone(shared.sent, stop).then((gone) => gone && drop());
    return () => stop.abort();
  }, [shared]);
  const send = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const title = cleanName(String(typed.get("title"))) || name;
    setSending(true);
    setProblem(undefined);
    upload.current = new AbortController();
    const { signal } = upload.current;
    const result = await links.share(
      location.origin,
      history,
      { title, listed: typed.has("listed") },
      { signal },
    );
    setSending(false);
    if (!result.ok) return signal.aborted ? onNews(result.error) : setProblem(result.error);
    setShared(result.value);
  };
  const deleted = (trouble?: string): void => {
    if (trouble) setProblem(trouble);
    else {
      onNews("The link is deleted.");
      onClose();
    }
  };
  return (
    <Dialog title={shared ? "Here is your link" : "Share this city"} onClose={onClose}>
      <div className={styles.share}>
        <CityPicture scene={scene} size={history.game.size(history.state)} label="Your city" />
        {shared ? (
          <Result shared={shared} onDeleted={deleted} onAgain={() => setShared(undefined)} />
        ) : (
          <form onSubmit={send}>
            <label>
              <b>Title</b>
              <input name="title" dir="auto" defaultValue={name} maxLength={MAX_NAME_LENGTH} data-first />
            </label>
            <label>
              <input type="checkbox" name="listed" defaultChecked={wantsListing} />
              <span>
                <b>List it in the gallery.</b> {listingNote(history)}
              </span>
            </label>
            <div className="row">
              <button type="submit" className="primary" disabled={sending}>
                {sending ? "Sending…" : "Get a link"}
              </button>
              {problem && (
                <button type="button" onClick={onSave}>
                  Save a file instead
                </button>
              )}
            </div>
          </form>
        )}
        {problem && (
          <p role="alert" className="chip bad">
            {problem}
          </p>
        )}
      </div>
    </Dialog>
  );
}

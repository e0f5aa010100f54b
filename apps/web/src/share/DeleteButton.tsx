import { deletionQuestion, type Sent, unshareCity } from "@simplecity/sharing/client";
import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { forgetLink } from "../storage/links.ts";

/** `onDone` gets a complaint if the link still stands. */
export function DeleteButton({
  sent,
  className = "",
  onDone,
}: {
  sent: Sent;
  className?: string;
  onDone(complaint?: string): void;
}): ReactElement {
  const [busy, setBusy] = useState(false);
  const press = async (): Promise<void> => {
    if (!confirm(deletionQuestion(sent))) return;
    setBusy(true);
    const deleted = await unshareCity(sent);
    setBusy(false);
    if (deleted.ok) forgetLink(sent);
    onDone(deleted.ok ? undefined : `The link was not deleted. ${deleted.error}`);
  };
  return (
    <button
      type="button"
      className={className}
      disabled={busy}
      aria-label={`Delete link: ${sent.title}`}
      title="Delete link"
      onClick={press}
    >
      <Trash2 />
      {className !== "icon" && "Delete link"}
    </button>
  );
}

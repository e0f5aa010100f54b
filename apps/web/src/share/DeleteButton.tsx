import { deletionQuestion, type Sent } from "@simplecity/sharing/client";
import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { isOwnSite, links } from "../storage/links.ts";

/** `onDone` is given an error message if the link could not be deleted. */
export function DeleteButton({
  sent,
  className = "",
  onDone,
}: {
  sent: Sent;
  className?: string;
  onDone(problem?: string): void;
}): ReactElement {
  const [busy, setBusy] = useState(false);
  const press = async (): Promise<void> => {
    if (!isOwnSite(sent))
      return onDone(
        `That link was made at ${sent.server}. To delete it, import a backup there, or in the terminal game.`,
      );
    if (!confirm(deletionQuestion(sent))) return;
    setBusy(true);
    const deleted = await links.delete(sent);
    setBusy(false);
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

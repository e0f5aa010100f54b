// A link that the player has made: to copy, or to delete.
import { deletionQuestion, type Sent } from "@simplecity/sharing/client";
import type { App } from "../app.ts";
import { span } from "../draw/text.ts";
import { DIM, inked } from "../draw/theme.ts";
import { choose, confirm, notify, whileWaiting } from "../pages/dialogs.ts";

function deleteNow(app: App, sent: Sent, onDeleted?: () => void): void {
  const work = (signal: AbortSignal): ReturnType<typeof app.world.links.delete> =>
    app.world.links.delete(sent, signal);
  whileWaiting(app, "Delete link", `Asking ${sent.server}…`, work, (deleted) => {
    notify(
      app,
      "Delete link",
      deleted.ok ? "The link is deleted." : `The link was not deleted. ${deleted.error}`,
    );
    if (deleted.ok) onDeleted?.();
  });
}

export function askToDelete(app: App, sent: Sent, onDeleted?: () => void, onKept?: () => void): void {
  confirm(
    app,
    "Delete link",
    deletionQuestion(sent),
    "Delete it",
    () => deleteNow(app, sent, onDeleted),
    onKept,
  );
}

/** `onDeleted` is for My links, from where a link may be deleted too. */
export function showLink(
  app: App,
  sent: Sent,
  notices: readonly string[] = [],
  onDeleted?: () => void,
): void {
  const again = (more: readonly string[] = []): void => show([...notices, ...more]);
  const copy = (): void => {
    app.world.copy(sent.url);
    again(["Sent to the clipboard. If your terminal does not allow that, hold Shift and select the link."]);
  };
  const show = (notes: readonly string[]): void =>
    choose(
      app,
      "Here is your link",
      [
        span(sent.url, inked("shop", true)),
        span("Whoever has it can watch your city grow, and play on from any moment with a copy."),
        ...(onDeleted ? [] : [span("To delete it later, look under My links on the home page.", DIM)]),
        ...notes.map((note) => span(note, inked("warning"))),
      ],
      [
        { key: "c", name: "Copy link", press: copy },
        {
          key: "x",
          name: "Delete link",
          press: () => askToDelete(app, sent, onDeleted, again),
        },
        { key: "Enter", name: "OK" },
      ],
    );
  again();
}

import { useEffect, useState } from "react";
import { currentRoute } from "../site.ts";
import { replaceAddress } from "../ui/address.ts";
import type { Session } from "./session.ts";

/** Runs the autosave, and renders again when its name or trouble changes. */
export function useAutosave({ controller, autosave }: Session, warn: (warnings: string[]) => void): void {
  const [, setShown] = useState("");
  useEffect(() => {
    let shownId: string | undefined;
    return autosave.start({
      onChange() {
        setShown(`${autosave.name}\n${autosave.trouble}`);
        // A reload, or Back and Forward, should continue this city and not start another.
        if (shownId !== autosave.id && currentRoute() === "/play")
          replaceAddress(`/play?city=${autosave.id}`);
        shownId = autosave.id;
      },
      onCopy() {
        controller.tell("Another tab has changed this city.");
        warn([
          `This city was changed in another tab, so you are now playing ${autosave.name}. Both are in My cities.`,
        ]);
      },
    });
  }, [controller, autosave, warn]);
}

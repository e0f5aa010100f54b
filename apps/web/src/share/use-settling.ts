import { useEffect } from "react";
import { links } from "../storage/links.ts";

/** Finishes or withdraws any unfinished share, now and whenever the network returns, and tells what came of it. */
export function useSettling(tell: (news: string) => void): void {
  useEffect(() => {
    const settle = (): void =>
      void links.settle().then((outcomes) => outcomes.length > 0 && tell(outcomes.join(" ")));
    settle();
    window.addEventListener("online", settle);
    return () => window.removeEventListener("online", settle);
  }, [tell]);
}

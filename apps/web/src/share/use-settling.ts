import { useEffect } from "react";
import { unfinishedRecords } from "../storage/link-records.ts";

/**
 * Finishes or cancels any share whose outcome is unknown, now and whenever the network returns, and reports each
 * result.
 */
export function useSettling(tell: (news: string) => void): void {
  useEffect(() => {
    const settle = async (): Promise<void> => {
      if (unfinishedRecords.names().length === 0) return;
      const loaded = await import("../storage/links.ts").catch(() => undefined);
      const outcomes = (await loaded?.links.settle()) ?? [];
      if (outcomes.length > 0) tell(outcomes.join(" "));
    };
    void settle();
    window.addEventListener("online", settle);
    return () => window.removeEventListener("online", settle);
  }, [tell]);
}

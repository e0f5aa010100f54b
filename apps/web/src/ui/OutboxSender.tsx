"use client";
import { siteAddress } from "../site.ts";
import { OUTBOX_PREFIX } from "../storage/outbox-prefix.ts";
import { useRetrying } from "./use-retrying.ts";

async function flush(): Promise<void> {
  try {
    if (!Object.keys(localStorage).some((key) => key.startsWith(OUTBOX_PREFIX))) return;
    await (await import("../storage/puzzles.ts")).outbox.flush(siteAddress());
  } catch {
    // Storage is blocked, and so holds none, or the code could not be fetched, and it is tried again.
  }
}

/** Sends the daily answers that wait, from whichever page is open. */
export function OutboxSender(): undefined {
  useRetrying(flush);
}

"use client";
import { siteAddress } from "../site.ts";
import { OUTBOX_PREFIX } from "../storage/outbox-prefix.ts";
import { useRetrying } from "./use-retrying.ts";

async function flush(): Promise<void> {
  try {
    if (!Object.keys(localStorage).some((key) => key.startsWith(OUTBOX_PREFIX))) return;
    await (await import("../storage/puzzles.ts")).outbox.flush(siteAddress());
  } catch {
    // Either storage is blocked, so nothing is waiting, or the download failed and will be retried.
  }
}

/** Sends any unsent answers to daily puzzles, from whichever page is open. */
export function OutboxSender(): undefined {
  useRetrying(flush);
}

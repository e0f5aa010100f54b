import { setTimeout as sleep } from "node:timers/promises";

const MARGIN_MS = 120_000;

/** For a test in which several processes must agree on today's date. If the day is about to end, here or in UTC, it waits for the next. */
export async function awayFromMidnight(): Promise<void> {
  const daysAt = (time: number): string => `${new Date(time).getDate()} ${new Date(time).getUTCDate()}`;
  while (daysAt(Date.now()) !== daysAt(Date.now() + MARGIN_MS)) await sleep(1000);
}

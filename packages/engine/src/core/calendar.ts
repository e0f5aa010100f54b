// Days, written as "2031-03-04", which sort as text.
const DAY_MS = 86_400_000;
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** The day of the first daily, a Monday. */
export const FIRST_DAY = "2026-12-21";

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** 0 on the first day. */
export function dayNumber(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS;
}

export function weekdayOf(date: string): string {
  return WEEKDAYS[dayNumber(date) % WEEKDAYS.length] as string;
}

/** The date where the player is. A clock that is set before the first daily gets that one. */
export function todayAt(now: Date): string {
  const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return isDate(date) && date > FIRST_DAY ? date : FIRST_DAY;
}

/** The latest date that it is anywhere. */
export function latestDateAt(now: Date): string {
  return new Date(now.getTime() + (14 * DAY_MS) / 24).toISOString().slice(0, 10);
}

/** How many days in a row, up to today, pass a test. Today, until it passes, breaks nothing. */
export function streakUpTo(today: string, passes: (date: string) => boolean): number {
  const first = passes(today) ? 0 : 1;
  let days = 0;
  while (passes(addDays(today, -first - days))) days++;
  return days;
}

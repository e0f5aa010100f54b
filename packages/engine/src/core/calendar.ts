// Helpers for dates that are written as "2031-03-04", which sort correctly as text.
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

/** The number of days since `FIRST_DAY`. */
export function dayNumber(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS;
}

export function weekdayOf(date: string): string {
  return WEEKDAYS[dayNumber(date) % WEEKDAYS.length] as string;
}

/** The player's local date. A clock that is set earlier than `FIRST_DAY` gives `FIRST_DAY`. */
export function todayAt(now: Date): string {
  const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return isDate(date) && date > FIRST_DAY ? date : FIRST_DAY;
}

/** The date in the time zone that is furthest ahead, UTC+14. */
export function latestDateAt(now: Date): string {
  return new Date(now.getTime() + (14 * DAY_MS) / 24).toISOString().slice(0, 10);
}

/** Counts the consecutive days that pass a test, ending today. If today does not pass yet, it counts from yesterday. */
export function streakUpTo(today: string, passes: (date: string) => boolean): number {
  const first = passes(today) ? 0 : 1;
  let days = 0;
  while (passes(addDays(today, -first - days))) days++;
  return days;
}

// Times as staff type them, and what lateness costs.

const TIME =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)[T ]+(\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)? *(Z|UTC|[+-]\d\d:?\d\d)?$/i;
const MINUTE = 60_000;

export const TIME_FORM = "a time such as 2031-03-04 23:59 or 2031-03-04T23:59:00-08:00";

/** Only with the year first, since 03/04 is another day in another country. With no zone it is local time. */
export function parseTime(text: string, zoneIfNone = ""): number | undefined {
  const [, year, month, day, hour, minute, second = "00", fraction = "", zone = zoneIfNone] =
    TIME.exec(text.trim()) ?? [];
  const two = (digits = ""): string => digits.padStart(2, "0");
  const date = `${year}-${two(month)}-${two(day)}`;
  const offset = zone
    .toUpperCase()
    .replace("UTC", "Z")
    .replace(/(\d\d)(\d\d)$/, "$1:$2");
  const time = Date.parse(`${date}T${two(hour)}:${minute}:${second}${fraction.slice(0, 4)}${offset}`);
  // The 31st of February would roll over into March.
  return Number.isNaN(time) || !new Date(`${date}T12:00Z`).toISOString().startsWith(date) ? undefined : time;
}

/** Whole days are kept apart, since a day is 23 or 25 hours when the clocks change. */
export interface Duration {
  days: number;
  minutes: number;
}

/** "90" minutes, "36h", "2 days" or "1d 12h". */
export function parseDuration(text: string): Duration | undefined {
  const part = /(\d+(?:\.\d+)?) *(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|$) */gi;
  if (text.replace(part, "") !== "") return undefined;
  const sum = (units: Record<string, number>): number =>
    [...text.matchAll(part)].reduce(
      (total, [, amount, unit = ""]) => total + Number(amount) * (units[unit.charAt(0).toLowerCase()] ?? 0),
      0,
    );
  const days = sum({ w: 7, d: 1 });
  return { days: Math.floor(days), minutes: (days % 1) * 1440 + sum({ h: 60, m: 1, "": 1 }) };
}

/** Days keep the time on the local clock. */
export function extended(due: number, { days, minutes }: Duration): number {
  const date = new Date(due);
  if (days > 0) date.setDate(date.getDate() + days);
  return date.getTime() + minutes * MINUTE;
}

/** Each minute that has started counts. */
export function minutesLate(handedIn: number, due: number): number {
  return Math.max(0, Math.ceil((handedIn - due) / MINUTE));
}

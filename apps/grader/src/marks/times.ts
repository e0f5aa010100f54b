// Reads times as staff type them and spreadsheets save them. Each error completes the sentence `handed_in is "X", but
// ...`.
import { fail, ok, type Result } from "@simplecity/common/result";
import { DateTime } from "luxon";
import { NOT_A_TIME, type OrderEvidence, orderEvidenceIn, readDate } from "./dates.ts";
import { readNumber } from "./numbers.ts";

const MINUTE = 60_000;
const DAY_MINUTES = 1440;
const NO_SUCH_TIME = "a day has no such time";

/** Splits the time of day from the date. Luxon's `fromFormat` needs a format for each spelling, and accepts "13:00 AM". */
const CLOCK = new RegExp(
  String.raw`^(?<date>.*?)(?:^|[ ,]+|(?<=\d)t)(?:(?<before>am|pm) ?)?(?<hour>\d\d?)` +
    String.raw`(?:(?:[:.]| ?h ?)(?<minute>\d\d)(?:[:.](?<second>\d\d)(?:[.,](?<fraction>\d+))?)?|(?= ?[ap]m))` +
    String.raw` ?(?<after>am|pm)?(?: uhr)? ?(?<zone>z|utc|gmt|(?:utc|gmt)? ?[+-]\d\d?(?::?[0-5]\d)?)?$`,
);
/** A spreadsheet's count of days since 1899-12-30, for the years from 2009 to 2091. */
const SERIAL = /^([4-6]\d{4})(?:[.,](\d+))?$/;

function normalized(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}|^'/gu, "")
    .replace(/\u2212/g, "-")
    .replace(/ ?[年月년월] ?/g, "-")
    .replace(/[日일]/g, " ")
    .replace(/(?<!\p{L})a\.? ?m\.?(?!\p{L})|午前|上午|오전/gu, " am ")
    .replace(/(?<!\p{L})p\.? ?m\.?(?!\p{L})|午後|下午|오후/gu, " pm ")
    .replace(/\s+/g, " ")
    .trim();
}

/** A date alone means the end of that day, as it does on Canvas. */
function partsOf(text: string): Record<string, string | undefined> {
  const plain = normalized(text);
  const parts = CLOCK.exec(plain)?.groups;
  // With nothing before it, 14.03.31 is a date.
  return parts && (parts.date || !plain.includes(".")) ? parts : { date: plain, hour: "23", minute: "59" };
}

/** Whether it gives only a day, which as a hand-in time could cost a day's penalty. */
export function lacksClock(text: string): boolean {
  const plain = normalized(text);
  return SERIAL.test(plain) ? !/[.,]/.test(plain) : partsOf(text).date === plain;
}

function fromSerial(days: string, fraction: string | undefined): string {
  const minutes = fraction === undefined ? DAY_MINUTES - 1 : Number(`0.${fraction}`) * DAY_MINUTES;
  // The last digit was rounded, which must not start another minute of lateness.
  const isWhole = Math.abs(minutes - Math.round(minutes)) <= DAY_MINUTES / 2 / 10 ** (fraction?.length ?? 0);
  const seconds = isWhole ? Math.round(minutes) * 60 : Math.round(minutes * 60);
  return (
    DateTime.utc(1899, 12, 30)
      .plus({ days: Number(days), seconds })
      .toISO({ includeOffset: false }) ?? ""
  );
}

/** Refuses a local time that occurs twice because the clocks go back. A date alone takes the later of the two. */
function instantOf(iso: string, isDateAlone: boolean): Result<number> {
  const time = DateTime.fromISO(iso, { setZone: true });
  if (!time.isValid || Math.abs(time.offset) >= DAY_MINUTES) return fail(NO_SUCH_TIME);
  const instants = time.getPossibleOffsets();
  if (instants.length === 1 || isDateAlone) return ok(Math.max(...instants.map((each) => each.toMillis())));
  const offsets = instants.map((each) => each.toFormat("ZZ")).join(" or ");
  return fail(`that time occurs twice, because the clocks go back. Write it with its offset, ${offsets}`);
}

/** Every cell of a sheet is read with the same list of times, so the list is examined once. */
const evidenceBySheet = new WeakMap<readonly string[], OrderEvidence>();

function evidenceIn(times: readonly string[]): OrderEvidence {
  const evidence =
    evidenceBySheet.get(times) ??
    orderEvidenceIn(times.map((time) => partsOf(time.slice(0, 100)).date ?? ""));
  evidenceBySheet.set(times, evidence);
  return evidence;
}

function offsetOf(zone: string | undefined): string {
  if (zone === undefined) return "";
  const [, sign, hours = "", minutes = "00"] = /([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? [];
  return sign ? `${sign}${hours.padStart(2, "0")}:${minutes}` : "Z";
}

/** With no zone it is local time. `others` are the sheet's other times, which may show whether its days come first. */
export function readTime(text: string, others: readonly string[] = []): Result<number> {
  if (text.length > 100) return fail(NOT_A_TIME);
  const [, days, part] = SERIAL.exec(normalized(text)) ?? [];
  if (days) return instantOf(fromSerial(days, part), part === undefined);
  if (/^#+$/.test(text))
    return fail("that is what a spreadsheet shows in a narrow column. Widen it, and save again");
  const [, zoneName] = /\d:\d\d(?: [ap]m)? (?!utc|gmt|uhr)([a-z]{3,5})$/.exec(normalized(text)) ?? [];
  if (zoneName)
    return fail(
      `a zone's name, such as ${zoneName.toUpperCase()}, differs by country. Give an offset such as -08:00, or none for local time`,
    );
  const {
    date = "",
    hour,
    minute = "00",
    second = "00",
    fraction = "",
    before,
    after = before,
    zone,
  } = partsOf(text);
  if (date === "") return fail(text.trim() ? "that has no date. Write it like 2031-03-04 23:59" : NOT_A_TIME);
  const day = readDate(date, () => evidenceIn(others));
  if (!day.ok) return day;
  const hours = after ? (Number(hour) % 12) + (after === "pm" ? 12 : 0) : Number(hour);
  const clock = `${String(hours).padStart(2, "0")}:${minute}:${second}.${fraction.padEnd(3, "0").slice(0, 3)}`;
  if (after && Number(hour) > 12) return fail(NO_SUCH_TIME);
  return instantOf(`${day.value}T${clock}${offsetOf(zone)}`, lacksClock(text));
}

/** A time that a service wrote, with the year first. */
export function parseTime(text: string, zoneIfNone = ""): number | undefined {
  const time = readTime(partsOf(text).zone ? text : text + zoneIfNone);
  return time.ok ? time.value : undefined;
}

/** Whole days are kept apart, since a day is 23 or 25 hours when the clocks change. */
export interface ExtensionLength {
  days: number;
  minutes: number;
}

const NOT_A_DURATION = "must be minutes, or a length such as 2d or 36h";
const DURATION_PART =
  /(\d+(?:[ '’]\d{3})*(?:[.,]\d+)*) ?(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|$),? ?/g;
const UNIT_MINUTES: Readonly<Record<string, number>> = { w: 7 * DAY_MINUTES, d: DAY_MINUTES, h: 60 };

/** "90" minutes, "36h", "2 days", "1d 12h", or a spreadsheet's "36:00:00". */
export function readDuration(text: string): Result<ExtensionLength> {
  const plain = normalized(text);
  const [, hours, minutes] = /^(\d+):([0-5]\d)(?::00)?$/.exec(plain) ?? [];
  if (Number(hours) >= 24) return ok({ days: 0, minutes: Number(hours) * 60 + Number(minutes) });
  if (hours)
    return fail(`that could be a length or a time of day. Write it as ${hours}h ${minutes}m, or with a date`);
  if (plain === "" || plain.length > 100 || plain.replace(DURATION_PART, "") !== "")
    return fail(NOT_A_DURATION);
  const sum = { days: 0, minutes: 0 };
  for (const [, digits = "", unit = ""] of plain.matchAll(DURATION_PART)) {
    const amount = readNumber(digits);
    const size = UNIT_MINUTES[unit.charAt(0)] ?? 1;
    // A spreadsheet that takes 1.440 for a fraction saves it as 1.44.
    if (size === 1 && /^\d+[.,]\d+$/.test(digits) && !(amount.ok && Number.isInteger(amount.value)))
      return fail(
        "that could be thousands of minutes or a fraction of one. Write whole minutes, as 1440, or 1d",
      );
    if (!amount.ok) return amount;
    if (size >= DAY_MINUTES) sum.days += (amount.value * size) / DAY_MINUTES;
    else sum.minutes += amount.value * size;
  }
  if (sum.days + sum.minutes / DAY_MINUTES > 3650) return fail("that is more than ten years");
  if (SERIAL.test(plain) && sum.minutes % 60 !== 0)
    return fail(
      "that could be minutes or a spreadsheet's number for a date. Write it like 30d or 2031-03-04 23:59",
    );
  return ok({ days: Math.floor(sum.days), minutes: (sum.days % 1) * DAY_MINUTES + sum.minutes });
}

/** A length to add to the deadline, or a deadline of one's own. */
export function readExtension(
  text: string,
  others: readonly string[] = [],
): Result<ExtensionLength | { until: number }> {
  const length = readDuration(text);
  const isSerialTime = SERIAL.exec(normalized(text))?.[2] !== undefined;
  if (length.ok || (length.error !== NOT_A_DURATION && !isSerialTime && !/^\d+\.\d+\.\d+$/.test(text)))
    return length;
  const time = readTime(text, others);
  if (time.ok) return ok({ until: time.value });
  const isDate = time.error !== NOT_A_TIME && /\d\D+\d/.test(text);
  return isDate ? time : fail(`${NOT_A_DURATION}, or a time such as 2031-03-04 23:59`);
}

/** Days keep the time on the local clock. */
export function extended(due: number, { days, minutes }: ExtensionLength): number {
  return DateTime.fromMillis(due).plus({ days, minutes }).toMillis();
}

/** Each minute that has started counts. */
export function minutesLate(handedIn: number, due: number): number {
  return Math.max(0, Math.ceil((handedIn - due) / MINUTE));
}

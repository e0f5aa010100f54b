// Reads a date with no time of day, in the orders and languages that spreadsheets write.
import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import { DateTime, Info, Settings } from "luxon";

// A two-digit year is always in this century.
Settings.twoDigitCutoffYear = 99;

const ORDERS = ["d M yy", "M d yy", "yy M d"] as const;
const [DAY_FIRST, , YEAR_FIRST] = ORDERS;
type Order = (typeof ORDERS)[number];

export const NOT_A_TIME = "must be a time such as 2031-03-04 23:59 or 2031-03-04T23:59:00-08:00";
const NO_SUCH_DAY = "the calendar has no such day";
const LANGUAGES = "en en-GB de de-AT fr es pt it nl sv da nb fi pl cs hu ro tr ru uk el id".split(" ");
/** Words to skip in a date, as in "the 4th of March at" and "4 de marzo de 2031". */
const FILLER = /^(the|of|at|st|nd|rd|th|er|de|del|a|à|às|las|alle|ore|den|um|om|uhr|kl|klo|г|в|r|º|o)$/;
const NUMERIC = /^(\d{1,4}) ?([-/.]) ?(\d\d?) ?\2 ?(\d{1,4})\.?$/;
/** A date that starts with a smaller two-digit number is not read with the year first. */
const EARLIEST_SHORT_YEAR = 20;

let names: { months: Map<string, Set<number>>; weekdays: Set<string> } | undefined;

/**
 * The names of months and weekdays in every language, loaded on first use because that takes milliseconds. Luxon's
 * `fromFormat` cannot read them for us: it must be told the language, and it refuses Excel's German "Mrz".
 */
function calendarNames(): NonNullable<typeof names> {
  if (names) return names;
  const wordsIn = (name: string): string[] => name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const months = new Map([["mrz", new Set([3])]]);
  const weekdays = new Set<string>();
  for (const locale of LANGUAGES)
    for (const length of ["long", "short"] as const) {
      const days = [...Info.weekdays(length, { locale }), ...Info.weekdaysFormat(length, { locale })];
      for (const word of days.flatMap(wordsIn)) weekdays.add(word);
      for (const year of [Info.months(length, { locale }), Info.monthsFormat(length, { locale })])
        for (const [i, [word]] of year.map(wordsIn).entries())
          if (word) months.set(word, (months.get(word) ?? new Set()).add(i + 1));
    }
  names = { months, weekdays };
  return names;
}

/** Returns the date as 2031-03-04, or undefined if the three numbers are no date in that order. */
function dateIn(order: Order, numbers: readonly unknown[]): string | undefined {
  // Luxon would take a mistyped year, such as 031, for a short one.
  const year = String(numbers[order === YEAR_FIRST ? 0 : 2]);
  if (!/^(\d\d|[1-9]\d{3})$/.test(year)) return undefined;
  const date = DateTime.fromFormat(numbers.join(" "), order, { zone: "utc", locale: "en-US" });
  return date.isValid && date.year >= 1900 ? date.toISODate() : undefined;
}

/** Reads a numeric date in every order, and returns the readings that are real dates. */
function readingsOf(text: string): Map<Order, string> {
  const [, a = "", separator, b = "", c = ""] = NUMERIC.exec(text) ?? [];
  const mayBeYearFirst =
    a.length === 4 ||
    (Number(a) >= EARLIEST_SHORT_YEAR && (separator === "-" || Number(c) < EARLIEST_SHORT_YEAR));
  return new Map(
    ORDERS.filter((order) => order !== YEAR_FIRST || mayBeYearFirst).flatMap((order) => {
      const date = dateIn(order, [a, b, c]);
      return date ? [[order, date] as const] : [];
    }),
  );
}

/** For each separator, the orders of those dates in a sheet that can be read in only one way. */
export type OrderEvidence = ReadonlyMap<string | undefined, ReadonlySet<Order>>;

export function orderEvidenceIn(dates: readonly string[]): OrderEvidence {
  const evidence = new Map<string | undefined, Set<Order>>();
  // A date that starts with its year says nothing about the order of the others.
  for (const date of dates.filter((each) => !/^\d{4}/.test(each))) {
    const separator = NUMERIC.exec(date)?.[2];
    const [order, another] = readingsOf(date).keys();
    if (order && !another) evidence.set(separator, new Set(evidence.get(separator)).add(order));
  }
  return evidence;
}

function numericDate(text: string, evidence: () => OrderEvidence): Result<string> {
  const readings = readingsOf(text);
  const dates = [...new Set(readings.values())];
  if (!dates[0]) return fail(NO_SUCH_DAY);
  if (dates.length === 1) return ok(dates[0]);
  const separator = NUMERIC.exec(text)?.[2];
  // Only dates with the same separator count, since another person may have typed the rest.
  const shown = new Set(evidence().get(separator));
  // No country writes dots with the month first.
  if (shown.size === 0 && separator === "." && !readings.has(YEAR_FIRST)) shown.add(DAY_FIRST);
  const settled = shown.size === 1 ? readings.get([...shown][0] as Order) : undefined;
  if (settled) return ok(settled);
  const choices = dates.map((date) => DateTime.fromISO(date, { locale: "en" }).toFormat("d MMMM yyyy"));
  const conflict = shown.size > 1 ? ", and the other dates are in both orders" : "";
  return fail(
    `that could be ${listed(choices, "or")}${conflict}. Write it with the year first, as ${listed(dates, "or")}`,
  );
}

function dateWithWords(text: string, evidence: () => OrderEvidence): Result<string> {
  const numbers = text.match(/\d+/g) ?? [];
  if (numbers.length === 0) return fail(NOT_A_TIME);
  const { months, weekdays } = calendarNames();
  const words = (text.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.test(word));
  // "mar" can mean March or Tuesday. A weekday is written before the month, so the last match is the month.
  const name = numbers.length > 2 ? undefined : words.findLast((word) => months.has(word));
  const unknown = words.find((word) => word !== name && !weekdays.has(word));
  if (unknown)
    return fail(`"${unknown}" is not a month that the grader knows. Write it like 2031-03-04 23:59`);
  const bare = text.replace(/\p{L}+\.?/gu, "").replace(/^[ ,-]+|[ ,]+$/g, "");
  if (!name) return NUMERIC.test(bare) ? numericDate(bare, evidence) : fail(NOT_A_TIME);
  const [month, ...alternatives] = months.get(name) ?? [];
  if (!month || alternatives.length > 0)
    return fail(`"${name}" could be several months. Write the month in full`);
  const [first = "", second] = numbers;
  if (!second) return fail("that needs both a day and a year. Write it like 2031-03-04 23:59");
  const date = dateIn(first.length === 4 ? YEAR_FIRST : DAY_FIRST, [first, month, second]);
  return date ? ok(date) : fail(NO_SUCH_DAY);
}

/** Returns the date as 2031-03-04. `text` is in lower case. `evidence` is called only if the order is ambiguous. */
export function readDate(text: string, evidence: () => OrderEvidence): Result<string> {
  if (NUMERIC.test(text)) return numericDate(text, evidence);
  if (/^\d\d?(\/\d\d?|\.\d\d?\.)$/.test(text))
    return fail("that has no year. Write it like 2031-03-04 23:59");
  return /\p{L}/u.test(text) ? dateWithWords(text, evidence) : fail(NOT_A_TIME);
}

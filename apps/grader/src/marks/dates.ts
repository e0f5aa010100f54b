// The day that a date names, in the orders and languages that spreadsheets write.
import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";

export interface Day {
  year: number;
  month: number;
  day: number;
}

type Order = "dmy" | "mdy" | "ymd";

export const NOT_A_TIME = "must be a time such as 2031-03-04 23:59 or 2031-03-04T23:59:00-08:00";

const LANGUAGES = "en en-GB de de-AT fr es pt it nl sv da nb fi pl cs hu ro tr ru uk el id".split(" ");
/** Words that say nothing of the day, as in "the 4th of March at" and "4 de marzo de 2031". */
const FILLER = /^(the|of|at|st|nd|rd|th|er|de|del|a|à|às|las|alle|ore|den|um|om|uhr|kl|klo|г|в|r|º|o)$/;
const NUMERIC = /^(\d{1,4}) ?([-/.]) ?(\d\d?) ?\2 ?(\d{1,4})\.?$/;
/** Two digits that would be a year before this are more likely a day. */
const EARLIEST_SHORT_YEAR = 20;

let names: { months: Map<string, Set<number>>; weekdays: Set<string> } | undefined;

/** Made when first needed, since loading each language costs milliseconds. */
function calendarNames(): NonNullable<typeof names> {
  if (names) return names;
  names = { months: new Map(), weekdays: new Set() };
  for (const language of LANGUAGES) {
    for (const width of ["long", "short"] as const) {
      const format = new Intl.DateTimeFormat(language, { weekday: width, day: "numeric", month: width });
      for (let month = 1; month <= 12; month++) {
        // The first of each month of a year falls on every day of the week.
        for (const { type, value } of format.formatToParts(new Date(2031, month - 1, 1, 12))) {
          const words = value.toLowerCase().match(/\p{L}+/gu) ?? [];
          if (type === "weekday") for (const word of words) names.weekdays.add(word);
          if (type !== "month" || !words[0]) continue;
          names.months.set(words[0], (names.months.get(words[0]) ?? new Set()).add(month));
        }
      }
    }
  }
  // Excel's and LibreOffice's own short forms, in German.
  for (const name of ["mrz", "mär"]) names.months.set(name, new Set([3]));
  return names;
}

function dayFrom(year: string, month: number | string, day: string): Day | undefined {
  if (!/^(\d\d|\d{4})$/.test(year) || day.length > 2 || String(month).length > 2) return undefined;
  const read = {
    year: Number(year) + (year.length === 2 ? 2000 : 0),
    month: Number(month),
    day: Number(day),
  };
  // The 31st of February would roll over into March.
  const date = new Date(Date.UTC(read.year, read.month - 1, read.day));
  return read.year >= 1900 && date.getUTCMonth() + 1 === read.month ? read : undefined;
}

export function isoDate({ year, month, day }: Day): string {
  return [year, month, day].map((part) => String(part).padStart(2, "0")).join("-");
}

/** Each order in which three numbers make a day. */
function readingsOf(text: string): Map<Order, Day> {
  const [, a = "", separator, b = "", c = ""] = NUMERIC.exec(text) ?? [];
  const mayBeYearFirst =
    a.length === 4 ||
    (Number(a) >= EARLIEST_SHORT_YEAR && (separator === "-" || Number(c) < EARLIEST_SHORT_YEAR));
  const readings: [Order, Day | undefined][] = [
    ["dmy", dayFrom(c, b, a)],
    ["mdy", dayFrom(c, a, b)],
    ["ymd", mayBeYearFirst ? dayFrom(a, b, c) : undefined],
  ];
  return new Map(readings.flatMap(([order, day]) => (day ? [[order, day] as const] : [])));
}

function numericDay(text: string, others: () => readonly string[]): Result<Day> {
  const readings = readingsOf(text);
  const days = [...new Map([...readings.values()].map((day) => [isoDate(day), day])).values()];
  if (!days[0]) return fail("the calendar has no such day");
  if (days.length === 1) return ok(days[0]);
  const separator = NUMERIC.exec(text)?.[2];
  // A date that is written another way may be another person's, and one with its year first shows no habit.
  const shown = new Set(
    others()
      .filter((other) => NUMERIC.exec(other)?.[2] === separator && !/^\d{4}/.test(other))
      .map((other) => [...readingsOf(other).keys()])
      .flatMap((orders) => (orders.length === 1 ? orders : [])),
  );
  // No country writes dots with the month first.
  if (shown.size === 0 && separator === "." && !readings.has("ymd")) shown.add("dmy");
  const settled = shown.size === 1 ? readings.get([...shown][0] as Order) : undefined;
  if (settled) return ok(settled);
  const inWords = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });
  const choices = days.map(({ year, month, day }) => inWords.format(new Date(year, month - 1, day, 12)));
  const conflict = shown.size > 1 ? ", and the other dates are in both orders" : "";
  return fail(
    `that could be ${listed(choices, "or")}${conflict}. Write it with the year first, as ${listed(days.map(isoDate), "or")}`,
  );
}

function namedDay(text: string, others: () => readonly string[]): Result<Day> {
  const numbers = text.match(/\d+/g) ?? [];
  if (numbers.length === 0) return fail(NOT_A_TIME);
  const { months, weekdays } = calendarNames();
  const words = (text.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.test(word));
  // "mar" is both March and Tuesday, and the weekday comes first.
  const name = numbers.length > 2 ? undefined : words.findLast((word) => months.has(word));
  const unknown = words.find((word) => word !== name && !weekdays.has(word));
  if (unknown)
    return fail(`"${unknown}" is not a month that the grader knows. Write it like 2031-03-04 23:59`);
  const bare = text.replace(/\p{L}+\.?/gu, "").replace(/^[ ,-]+|[ ,]+$/g, "");
  if (!name) return NUMERIC.test(bare) ? numericDay(bare, others) : fail(NOT_A_TIME);
  const [month, ...alternatives] = months.get(name) ?? [];
  if (!month || alternatives.length > 0)
    return fail(`"${name}" could be several months. Write the month in full`);
  const [first = "", second] = numbers;
  if (!second) return fail("that needs both a day and a year. Write it like 2031-03-04 23:59");
  const day = first.length === 4 ? dayFrom(first, month, second) : dayFrom(second, month, first);
  return day ? ok(day) : fail("the calendar has no such day");
}

/** `text` is in lower case, with no time of day. `others` gives the dates that were written beside it. */
export function readDay(text: string, others: () => readonly string[]): Result<Day> {
  if (NUMERIC.test(text)) return numericDay(text, others);
  if (/^\d\d?(\/\d\d?|\.\d\d?\.)$/.test(text))
    return fail("that has no year. Write it like 2031-03-04 23:59");
  return /\p{L}/u.test(text) ? namedDay(text, others) : fail(NOT_A_TIME);
}

import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../../../test/support/commands.ts";
import { readNumber } from "../src/marks/numbers.ts";
import {
  extended,
  minutesLate,
  parseTime,
  readDuration,
  readExtension,
  readTime,
} from "../src/marks/times.ts";
import { deadlineOf } from "../src/suite/deadline.ts";
import { loadSuite } from "../src/suite/suite.ts";

const local = (text) => ({ ok: true, value: new Date(text).getTime() });

describe("a time", () => {
  test.each([
    "2031-03-14 23:59",
    "2031/3/14 23:59:00",
    "3/14/2031 23:59",
    "3/14/31 23:59",
    "03/14/31 11:59 PM",
    "3/14/2031, 11:59:00\u202fpm",
    "14/03/2031 23:59",
    "14/03/31 23:59",
    "14/3/2031 11:59:00 p. m.",
    "14/03/2031 23.59.00",
    "14/03/2031 23h59",
    "14.03.2031 23:59",
    "14.03.31 23:59",
    "14. 3. 2031 23:59",
    "14.3.2031 klo 23.59",
    "14-3-2031 23:59",
    "2031. 03. 14. 23:59",
    "2031. 3. 14 오후 11:59:00",
    "2031年3月14日 23:59",
    "14-Mar-31 23:59",
    "Mar 14, 2031 11:59pm",
    "Friday, March 14th, 2031 at 11:59 PM",
    "Fri 3/14/2031 23:59",
    "14. März 2031, 23:59 Uhr",
    "14. Mrz 31 23:59",
    "viernes, 14 de marzo de 2031, 23:59",
    "14 марта 2031 г. 23:59",
    "47921.99931",
    "47921,9993055556",
    "47921",
    "2031-03-14",
    "14.03.31",
    "14 March 2031",
  ])("%s is the last minute of 14 March", (text) => {
    expect(readTime(text)).toEqual(local("2031-03-14T23:59"));
  });

  test.each([
    ["3/14/2031 12:05 AM", "2031-03-14T00:05"],
    ["3/14/2031 12 pm", "2031-03-14T12:00"],
    ["3/3/2031 9:00", "2031-03-03T09:00"],
    ["04.03.2031 9:00", "2031-03-04T09:00"],
    ["mar. 14 janv. 2031 9:00", "2031-01-14T09:00"],
    ["47921.5014", "2031-03-14T12:02"],
    ["14/03/2031 9:00 GMT+1", "2031-03-14T08:00Z"],
    ["2031-03-14 9:00 +0530", "2031-03-14T03:30Z"],
  ])("%s is %s", (text, time) => {
    expect(readTime(text)).toEqual(local(time));
  });

  test.each([
    ["3/4/2031 9:00", /3 April 2031 or 4 March 2031.*2031-04-03 or 2031-03-04/],
    ["25-03-31 9:00", /25 March 2031 or 31 March 2025/],
    ["2031-02-31 9:00", /no such day/],
    ["13/4/031 9:00", /no such day/],
    ["0031-03-04 9:00", /no such day/],
    ["2031-03-14 25:00", /no such time/],
    ["2031-03-14 13:00 AM", /no such time/],
    ["2031-03-14 9:00 CST", /CST.*offset/],
    ["14-Mar", /a day and a year/],
    ["3/14 9:00", /no year/],
    ["23:59", /no date/],
    ["14 Smarch 2031", /"smarch" is not a month/],
    ["########", /narrow column/],
    ["1440", /must be a time/],
    ["soon", /must be a time/],
    ["", /must be a time/],
  ])("%j is refused", (text, cause) => {
    expect(readTime(text).error).toMatch(cause);
  });

  test("takes its order from the sheet's other dates, if they agree and are written alike", () => {
    const among = (...others) => readTime("3/4/2031 9:00", others);
    expect(among("3/14/2031 8:00", "2d", "2031/03/20")).toEqual(local("2031-03-04T09:00"));
    expect(among("14/3/2031")).toEqual(local("2031-04-03T09:00"));
    expect(among("14/3/2031", "3/14/2031").error).toMatch(/both orders/);
    expect(among("14.03.2031", "5/5/2031").ok).toBe(false);
  });

  test("that occurs twice when the clocks go back needs an offset, unless it is a date alone", () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv("TZ", "Europe/Berlin");
    expect(readTime("2031-10-26 2:30").error).toMatch(/twice.*\+02:00 or \+01:00/);
    expect(readTime("2031-10-26 2:30 +01:00")).toEqual(local("2031-10-26T01:30Z"));
    vi.stubEnv("TZ", "America/Sao_Paulo");
    expect(readTime("2018-02-17")).toEqual(local("2018-02-17T23:59-03:00"));
  });

  test("is read alike as a deadline", () => {
    const dueOf = (deadline) =>
      deadlineOf(loadSuite(scratch({ "a.in": "", "suite.json": JSON.stringify({ deadline }) }), {}).manifest)
        .due;
    expect(dueOf("3/14/2031 11:59 PM")).toBe(local("2031-03-14T23:59").value);
    expect(() => dueOf({ due: "3/4/2031 9:00" })).toThrow(
      /suite.json: deadline is "3\/4\/2031 9:00", but that could/,
    );
  });
});

describe("an extension", () => {
  test.each([
    ["90", { days: 0, minutes: 90 }],
    ["1 440", { days: 0, minutes: 1440 }],
    ["1\u00a0440 min", { days: 0, minutes: 1440 }],
    ["1,440.00", { days: 0, minutes: 1440 }],
    ["43200", { days: 0, minutes: 43200 }],
    ["1d 2h", { days: 1, minutes: 120 }],
    ["1,5 days", { days: 1, minutes: 720 }],
    ["36:30:00", { days: 0, minutes: 2190 }],
    ["14.03.2031", { until: local("2031-03-14T23:59").value }],
    ["47921.5", { until: local("2031-03-14T12:00").value }],
  ])("%s is read", (text, value) => {
    expect(readExtension(text)).toEqual({ ok: true, value });
  });

  test.each([
    ["1.440", /thousands/],
    ["1,440", /thousands/],
    ["1.44", /thousands/],
    ["2.000 min", /thousands/],
    ["10.080", /thousands/],
    ["1.200h", /1200 or 1.2/],
    ["47921", /number for a date/],
    ["17:00", /time of day/],
    ["3/4/2031", /3 April/],
    ["2 fortnights", /must be minutes.*or a time/],
  ])("%s is refused", (text, cause) => {
    expect(readExtension(text).error).toMatch(cause);
  });

  test.each([
    ["2031-03-29 18:00", "2d", "2031-03-31 18:00"],
    ["2031-10-24 18:00", "1 week 30m", "2031-10-31 18:30"],
    ["2031-03-29 18:00", "24h", "2031-03-30 19:00"],
  ])("across a clock change, %s and %s is %s", (due, extension, expected) => {
    vi.stubEnv("TZ", "Europe/Berlin");
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(extended(parseTime(due), readDuration(extension).value)).toBe(parseTime(expected));
  });
});

test("a number is read unless its separator could be for thousands or for decimals", () => {
  const read = ["-1,5", "0.125", "87.125", "1 000", "1.000,5", "1,000,000", "1'000.25"];
  expect(read.map((text) => readNumber(text).value)).toEqual([
    -1.5, 0.125, 87.125, 1000, 1000.5, 1e6, 1000.25,
  ]);
  for (const text of ["1.000", "-1,250", "20,000"]) expect(readNumber(text).error).toMatch(/could be/);
  for (const text of ["", "1.2.3", "1,000,5", "1e3"]) expect(readNumber(text).error).toBe("must be a number");
});

test("each started minute is late", () => {
  const late = (time) => minutesLate(parseTime(time, "Z"), parseTime("2031-03-03T23:59:00.000000-08:00"));
  expect(["2031-03-04 07:59", "2031-03-04T07:59:00.2Z", "2031-03-04 01:00:00 -0800"].map(late)).toEqual([
    0, 1, 61,
  ]);
});

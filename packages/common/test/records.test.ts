import { expect, test } from "vitest";
import * as z from "zod/mini";
import { memoryRecords } from "../../../test/support/records.ts";

const schema = z.object({ stars: z.int() });

test.each([
  ['{"stars":', /cut short/],
  ["", /empty/],
  ["\0\0\0", /JSON/],
  ['{"stars":"3"}', /stars is "3"/],
  ["null", /must be an object/],
])("the record %j is kept aside and named once", (text, cause) => {
  const records = memoryRecords({ monday: text, tuesday: '{"stars":2}' });
  expect([records.read(schema), records.read(schema)]).toEqual([[{ stars: 2 }], [{ stars: 2 }]]);
  records.write("monday", '{"stars":1}');
  expect(records.disk.aside).toEqual({ monday: text });
  expect(records.disk.reports).toEqual([expect.stringMatching(/"monday" is damaged.*aside\/monday/)]);
  expect(records.disk.reports[0]).toMatch(cause);
});

test("a record that is nested too deeply to print is kept aside", () => {
  const records = memoryRecords({ monday: `{"stars":${"[".repeat(50_000)}${"]".repeat(50_000)}}` });
  expect([records.read(schema), Object.keys(records.disk.aside)]).toEqual([[], ["monday"]]);
});

test("a damaged record that cannot be moved is neither replaced nor removed", () => {
  const records = memoryRecords({ monday: "{" });
  records.disk.isFull = true;
  records.read(schema);
  records.read(schema);
  records.disk.isFull = false;
  records.remove("monday");
  expect(records.write("monday", "{}").error).toMatch(/damaged record is in its place/);
  expect([records.disk.texts, records.disk.reports.length]).toEqual([{ monday: "{" }, 1]);
  records.read(schema);
  expect([records.write("monday", "{}").ok, records.disk.aside]).toEqual([true, { monday: "{" }]);
});

test.each([
  ['{"version":2,"stars":[3]}', false, /newer version.*Update/],
  ['{"stars":3}', true, /could not be read: the disk failed/],
])("%s, which may be sound, stays in place", (text, isUnreadable, why) => {
  const records = memoryRecords({ monday: text });
  records.disk.isUnreadable = isUnreadable;
  expect([records.read(schema), records.read(schema)]).toEqual([[], []]);
  records.remove("monday");
  expect(records.write("monday", "{}").error).toMatch(why);
  expect(records.disk).toMatchObject({ texts: { monday: text }, reports: [expect.stringMatching(why)] });
  records.disk.isUnreadable = false;
  expect([records.read(schema).length, records.write("monday", "{}").ok]).toEqual([
    +isUnreadable,
    isUnreadable,
  ]);
});

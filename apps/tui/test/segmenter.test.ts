import { expect, test } from "vitest";

const usual = new Intl.Segmenter();
const { RowSegmenter } = await import("../src/terminal/segmenter.ts");

test("rows are split as the usual segmenter splits them", () => {
  const pairs = Array.from({ length: 0x2700 }, (_, code) => `a${String.fromCharCode(code).repeat(2)}═`);
  const quick = new RowSegmenter();
  for (const row of [...pairs, "\x1b[48;5;114mR \x1b[0m╬═", "👨‍👩‍👧 e\u0301 東京", "a\r\n"])
    expect([...quick.segment(row)], row).toEqual([...usual.segment(row)]);
});

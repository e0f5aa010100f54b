// The built game measures and splits its own text by a shortcut, which must agree with the full path.
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { LazySegmenter, narrowWidth } from "../../../scripts/quick-start/narrow-text.mjs";

const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
const narrow = characters.filter((character) => narrowWidth(character) !== undefined);

test("every character that the shortcut takes is one column wide", () => {
  expect(narrow).toEqual(expect.arrayContaining([..."aé─█▀★…"]));
  expect(narrow.filter((character) => stringWidth(character) !== 1)).toEqual([]);
  expect(narrowWidth("\x1b[1;32m┌─┐\x1b[39m")).toBe(3);
});

test.each([
  ["every narrow character", narrow.join("")],
  ["colors", "\x1b[32m┌─┐\x1b[39m"],
  ["an accent that combines", "e\u0301"],
  ["wide letters and emoji", "町 👩‍🌾"],
  ["a line end", "a\r\nb"],
])("%s: the text is split as Intl.Segmenter splits it", (_, text) => {
  const [ours, real] = [LazySegmenter, Intl.Segmenter].map((Class) => new Class().segment(text));
  expect([...ours]).toEqual([...real]);
  expect(ours.containing(1)).toEqual(real.containing(1));
});

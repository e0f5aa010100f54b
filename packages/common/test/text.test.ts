import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "../src/encoding.ts";
import { parseJson } from "../src/json.ts";

const NAMES = "Zoë, José, Núñez, Müller, Øystein, Françoise, Åsa, Renée, Inês, Søren, André";

test.each([
  ["UTF-8", Buffer.from(NAMES)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${NAMES}`)],
  ["UTF-16 with a BOM", Buffer.from(`\ufeff${NAMES}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${NAMES}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(NAMES, "latin1")],
])("%s is read", (_, bytes) => {
  expect(decodeText(bytes)).toBe(NAMES);
});

test("Windows-1252 is known by one letter, however late it comes", () => {
  expect(decodeText(Buffer.from(`${"a".repeat(9000)}\x92\xe9`, "latin1")).slice(-3)).toBe("a’é");
  expect(decodeText(Buffer.from("caf\xe9", "latin1"))).toBe("café");
});

test.each([
  [
    "one accent in English prose",
    "// Zoë\n// The program prints the state of the region at the end.\n",
    "utf8",
  ],
  ["a short name", "Weiß", "latin1"],
])("%s, which detectors misread, is read", (_, text, encoding) => {
  expect(decodeText(Buffer.from(text, encoding))).toBe(text);
});

test("JSON may have comments and trailing commas, which strings keep", () => {
  expect(parseJson('{ // it\'s "a\n"a": ["//,]", 2,], /* [[ */ }')).toEqual({
    ok: true,
    value: { a: ["//,]", 2] },
  });
});

test("bad JSON is located", () => {
  expect(parseJson('{\n// note\n"a": oops}')).toMatchObject({
    error: expect.stringContaining("line 3, column 6"),
  });
});

test("comments and trailing commas change no value", () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 4 }), (value) => {
    const strict = JSON.stringify(value, null, 1);
    const typed = strict.replace(/\n(?= *[\]}])/g, " /* a */,\n").replaceAll("\n", " // b, ]\r\n");
    expect(parseJson(typed)).toEqual({ ok: true, value: JSON.parse(strict) });
  });
  fc.assert(property, { seed: 1 });
});

test("any text gives a value or an error in our own words", () => {
  const tokens = fc.constantFrom(...'[]{},:"\\-+.01e \n\t\v\u00a0\u2028\ufeff/*', '"a"', "null", "/**/");
  const property = fc.property(fc.array(tokens, { maxLength: 6 }), (parts) => {
    expect(parseJson(parts.join("")).error ?? "it is read").toMatch(/^it is /);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test.each([
  ["[".repeat(100_000), /nested more than 32 levels/],
  [`[${"0,".repeat(250_000)}0]`, /list of more than 250,000/],
])("JSON past a limit is refused (%#)", (text, error) => {
  expect(parseJson(text).error).toMatch(error);
});

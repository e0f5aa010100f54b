import { expect, test } from "vitest";
import { decodeText } from "../src/encoding.ts";
import { parseJson } from "../src/json.ts";

const NAMES = "Zoë, José, Núñez, Müller, Øystein, Françoise, Åsa, Renée, Inês, Søren, André";

test.each([
  ["UTF-8", Buffer.from(NAMES)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${NAMES}`)],
  ["UTF-16 with a BOM", Buffer.from(`\ufeff${NAMES}`, "utf16le")],
  ["big-endian UTF-16 with none", Buffer.from(NAMES, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(NAMES, "latin1")],
])("%s is read", (_, bytes) => {
  expect(decodeText(bytes)).toBe(NAMES);
});

test("Windows-1252 is known by one letter, however late it comes", () => {
  expect(decodeText(Buffer.from(`${"a".repeat(9000)}\x92\xe9`, "latin1")).slice(-3)).toBe("a’é");
  expect(decodeText(Buffer.from("caf\xe9", "latin1"))).toBe("café");
});

test("one bad byte among many good ones spoils only itself", () => {
  const text = ` ${NAMES}`.repeat(2);
  expect(decodeText(Buffer.concat([Buffer.of(0xff), Buffer.from(text)]))).toBe(`\ufffd${text}`);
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

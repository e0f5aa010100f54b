import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DIALOGUE_GAMES } from "../src/dialogues.ts";
import { GAMES, openFile } from "../src/play.ts";
import documented from "./frozen/exports.json";

const guide = readFileSync(new URL("../../../docs/library.md", import.meta.url), "utf8");

test.each(Object.entries(documented))(
  "%s exports the names that the library guide shows",
  async (entry, names) => {
    const exported = await import(/* @vite-ignore */ `../src/${entry}.ts`);
    expect(names.filter((name) => exported[name] === undefined)).toEqual([]);
    expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(guide))).toEqual([]);
  },
);

test("the registries agree on the games' ids", () => {
  const ids = GAMES.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining([...DIALOGUE_GAMES]));
});

test.each([
  ['{"game": "classic", "startingBudget": 5}', "rules-file"],
  ['{"a": 1}', "not-a-save"],
  ["Dear reader", "not-a-save"],
  ['{"format": "simplecity", "version": 99}', "too-new"],
  ['{"format": "simplecity", "version": 1, "game": "classic"}', "damaged"],
])("opening %s fails with the code %s", (text, code) => {
  expect(openFile(new TextEncoder().encode(text), "file")).toMatchObject({ ok: false, code });
});

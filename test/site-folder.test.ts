// What `npm run site` does with its arguments and to its folder.
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listFiles } from "../apps/web/scripts/files.mjs";
import { parseArguments } from "../scripts/site/arguments.mjs";
import { writeFolder } from "../scripts/site/folder.mjs";
import { put, ROOT, read, run, scratch } from "./support/commands.ts";

const RECORD = ".simplecity-site.json";
const site = (files) => new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
const contents = (folder) =>
  Object.fromEntries(
    listFiles(folder).flatMap((path) => (path === RECORD ? [] : [[path, read(folder, path)]])),
  );

test.each([
  ["/city", "/city"],
  ["city/", "/city"],
  ["/a/My.City-2/", "/a/My.City-2"],
  ["/", ""],
  ["", ""],
])("--base %j is %j", (typed, basePath) => {
  expect(parseArguments(["out", "--base", typed], "/home")).toEqual({ folder: "/home/out", basePath });
});

test.each(["https://you.github.io/city", "/my city", "/a/../b", "//city", "/city?x"])(
  "--base %j is refused",
  (typed) => {
    expect(() => parseArguments(["out", "--base", typed], "/home")).toThrow(/only the path/);
  },
);

test("a later site replaces an earlier one's files, and no others", () => {
  const mine = { CNAME: "city.example", ".nojekyll": "", "_next/mine.txt": "mine" };
  const folder = scratch({ ...mine, "index.html": "one", "_next/old/a.js": "a" });
  put(folder, { [RECORD]: read(ROOT, "test/frozen/site-record-v1.json") });
  expect(
    writeFolder(folder, site({ "index.html": "two", "b.js": "b", "c.js": "c", ".nojekyll": "" })),
  ).toEqual([]);
  expect(existsSync(join(folder, "_next/old"))).toBe(false);
  put(folder, { "c.js": "edited" });
  expect(writeFolder(folder, site({ "index.html": "three" }))).toEqual(["c.js"]);
  expect(contents(folder)).toEqual({ ...mine, "index.html": "three", "c.js": "edited" });
});

test.each([
  ["someone's page", (folder) => put(folder, { "play/index.html": "mine" }), /play\/index\.html/],
  ["a file where a folder goes", (folder) => put(folder, { play: "mine" }), /play\/index\.html/],
  ["a link to another folder", (folder) => symlinkSync(scratch(), join(folder, "play")), /play\/index\.html/],
  ["an edited page", (folder) => put(folder, { "index.html": "edited" }), /: index\.html/],
  ["a damaged record", (folder) => put(folder, { [RECORD]: "{" }), /is damaged/],
  [
    "a newer record",
    (folder) => put(folder, { [RECORD]: '{"format":"simplecity-site","version":2}' }),
    /newer/,
  ],
])("%s stops it before anything is written", (_, spoil, complaint) => {
  const folder = scratch();
  writeFolder(folder, site({ "index.html": "one" }));
  spoil(folder);
  const before = contents(folder);
  expect(() =>
    writeFolder(folder, site({ "a.js": "a", "index.html": "two", "play/index.html": "two" })),
  ).toThrow(complaint);
  expect(contents(folder)).toEqual(before);
});

test("the command refuses a folder with another site in it before it builds", () => {
  const { status, stderr } = run(process.execPath, [
    join(ROOT, "scripts/site.mjs"),
    scratch({ "index.html": "mine" }),
  ]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Nothing was written.*index\.html/)]);
});

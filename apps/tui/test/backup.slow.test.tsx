import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { classic, harbor, makeSave } from "@simplecity/engine";
import { CAMPAIGN, dailyPuzzle, puzzleFor, scoreAnswer } from "@simplecity/engine/puzzles";
import { expect, test } from "vitest";
import { played } from "../../../test/support/cities.ts";
import { ENV, game, ROOT, read, scratch } from "../../../test/support/commands.ts";
import { backUpTo, restoreFrom } from "../src/backup/files.ts";
import { storesIn } from "../src/storage/stores.ts";
import { start } from "./player.tsx";

const FROZEN = join(ROOT, "packages/sharing/test/frozen/backup-v1.json");
const DAY = "2026-12-21";
const town = (upTo, name = "Town") => makeSave(played(harbor, { upTo }), name);

function device(...saves) {
  const stores = storesIn(scratch());
  for (const save of saves) stores.saves.add(save, 1000);
  return stores;
}
const namesOn = ({ saves }) =>
  saves
    .list()
    .map(({ name }) => name)
    .sort();
const filesOf = ({ saves: { folder } }) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name + read(folder, name))
    .sort();

async function backupOf(stores) {
  const path = join(scratch(), "b.json");
  expect((await backUpTo(stores, path)).ok).toBe(true);
  return path;
}
const carry = async (from, to) => (await restoreFrom(to, await backupOf(from))).value;
const importText = (stores, text) => restoreFrom(stores, join(scratch({ "b.json": text }), "b.json"));

/** The best answer, or a worse one with two pieces swapped. */
function record({ id, board, rating }, isBest, rest = {}) {
  const best = rating.answer;
  const swaps = best.flatMap((a, i) =>
    best.map((b, j) =>
      best.map((each, k) => (k === i ? [b[0], a[1], a[2]] : k === j ? [a[0], b[1], b[2]] : each)),
    ),
  );
  const placements = isBest ? best : swaps.find((each) => scoreAnswer(board, each).value < rating.stars[2]);
  const result = { placements, score: scoreAnswer(board, placements).value, isOnTime: false, ...rest };
  return { version: 1, id, placements, result };
}

test("version 1 imports whole, changes nothing the second time, and is exported again", async () => {
  const stores = device();
  const all = "2 cities, 3 puzzles, 1 board of your own, 1 link and 1 rules file";
  expect((await restoreFrom(stores, FROZEN)).value).toEqual({
    notes: [`Imported ${all}.`, expect.stringContaining("--rules")],
    problems: [],
  });
  expect([namesOn(stores), stores.progress.streak("2026-12-22"), stores.links.list()[0].deleteToken]).toEqual(
    [["Harbor 東京", "Mill town"], 2, "secret"],
  );
  expect(stores.saves.list().map(({ savedAt }) => savedAt)).toEqual([1_700_000_001_000, 1_700_000_000_000]);
  const before = filesOf(stores);
  expect((await restoreFrom(stores, FROZEN)).value.notes).toEqual([
    `Nothing new was imported. You already had ${all}.`,
  ]);
  expect(filesOf(stores)).toEqual(before);
  expect((await carry(stores, device())).notes[0]).toBe(`Imported ${all}.`);
});

test("two cities that differ are both kept, and going to and fro makes no more", async () => {
  const one = device(town(3), town(5, "Old name"), town(7, "Twin"), town(7, "Other twin"));
  const two = device(town(4), town(5, "New name"), town(7, "Twin"));
  for (let round = 0; round < 2; round++) {
    await carry(one, two);
    await carry(two, one);
  }
  expect(namesOn(one)).toEqual(["Old name", "Other twin", "Town", "Town (backup)", "Twin"]);
  expect(namesOn(two)).toEqual(["New name", "Other twin", "Town", "Town (backup)", "Twin"]);
});

test("a lesson keeps the better result, a daily its answer here, and the streak each day that counted", async () => {
  const lesson = CAMPAIGN.find(({ board }) => new Set(board.hand).size > 1);
  const daily = dailyPuzzle(DAY);
  const [good, poor] = [device(), device()];
  for (const each of [record(lesson, true), record(daily, true, { isOnTime: true })])
    good.progress.write(each);
  for (const each of [record(lesson, false, { score: 1e9 }), record(daily, false)]) poor.progress.write(each);
  const scores = ({ progress }) => [lesson, daily].map((puzzle) => progress.of(puzzle).result.score);
  await carry(poor, good);
  expect(scores(good)).toEqual([lesson.rating.stars[2], daily.rating.stars[2]]);
  poor.progress.write(record(lesson, false));
  expect((await carry(good, poor)).notes).toContain(
    `A daily is handed in once, so your answer here stands for ${DAY}.`,
  );
  expect([scores(poor), poor.progress.streak(DAY)]).toEqual([
    [lesson.rating.stars[2], record(daily, false).result.score],
    1,
  ]);
});

test("a begun puzzle on the largest own board is carried", async () => {
  const rows = Array.from({ length: 20 }, (_, y) => (y % 2 ? "E.XS" : ".CA.").repeat(5));
  const puzzle = puzzleFor({ board: { game: "classic", rows, hand: "CE".repeat(30) } }, DAY);
  const begun = { version: 1, id: puzzle.id, placements: [["C", 0, 0]] };
  const [from, to] = [device(), device()];
  from.progress.write(begun);
  expect([(await carry(from, to)).problems, to.progress.of(puzzle)]).toEqual([[], begun]);
});

test("a daily that names no player leaves under its own device's secret, and never takes another's", async () => {
  const daily = dailyPuzzle(DAY);
  const [from, to, third, fourth] = [device(), device(), device(), device()];
  const playerOn = ({ outbox, progress }) => outbox.playerOf(progress.of(daily).result);
  from.progress.write(record(daily, true));
  const path = join(scratch(), "b.json");
  expect((await backUpTo(from, path)).value.notes.join()).toMatch(/to yourself.*dailies as you/);
  await restoreFrom(to, path);
  await importText(third, read(path).replace(/,"player":"\w+"/, ""));
  await carry(third, fourth);
  expect([to, third, fourth].map(playerOn)).toEqual([from.outbox.player(), undefined, undefined]);
});

test("an answer that was never sent joins the outbox", async () => {
  const stores = device();
  await restoreFrom(stores, FROZEN);
  expect(readdirSync(join(stores.saves.folder, "outbox"))).toEqual(["2026-12-22.json"]);
});

test.each([
  [
    "a damaged save",
    (text) => text.replace('\\"state\\"', '\\"stat\\"'),
    /record \d \("Mill town"\).*is damaged/,
    1,
  ],
  [
    "a puzzle named as a path",
    (text) => text.replace(`"id":"${DAY}"`, '"id":"../../x"'),
    /"\.\.\/\.\.\/x".*no puzzle/,
    2,
  ],
  ["a link with no token", (text) => text.replace('"deleteToken"', '"t"'), /deleteToken is missing/, 2],
  [
    "a kind of a later version",
    (text) => text.replace('"kind":"link"', '"kind":"medal"'),
    /kind is "medal"/,
    2,
  ],
  ["a broken line", (text) => text.replace('{"kind":"link"', '{"kind"'), /line 5 .*not whole/, 2],
  ["a file cut short", (text) => text.slice(0, -200), /line 9 \("Harbor 東京"\).*not whole/, 1],
])("%s is named and kept aside once, and the rest is imported", async (_, damage, message, cities) => {
  const stores = device();
  const text = damage(read(FROZEN));
  await importText(stores, text);
  const { problems } = (await importText(stores, text)).value;
  const [aside, ...others] = readdirSync(join(stores.saves.folder, "damaged"));
  expect(problems.at(-1)).toMatch(message);
  expect([problems.at(-1).endsWith(aside), others, namesOn(stores).length]).toEqual([true, [], cities]);
});

test.each([
  ["a later version", (text) => text.replace('"version": 1', '"version": 99'), /newer version.*Update/],
  [
    "a later version, cut short",
    (text) => text.replace('"version": 1', '"version": 99').slice(0, -9),
    /newer version/,
  ],
  ["a save", () => makeSave(played(classic, { upTo: 2 })), /not a SimpleCity backup/],
  ["nothing", () => "", /not a SimpleCity backup/],
  ["too much", (text) => text.padEnd(64 * 2 ** 20 + 1), /64 MB/],
])("%s is refused, and nothing is changed", async (_, change, message) => {
  const stores = device();
  expect((await importText(stores, change(read(FROZEN)))).error).toMatch(message);
  expect(filesOf(stores)).toEqual([]);
});

test("a city that is damaged here is named, and goes into the backup as it is", async () => {
  const stores = device(town(3).slice(0, 200));
  const path = join(scratch(), "b.json");
  expect((await backUpTo(stores, path)).value.problems).toEqual([expect.stringMatching(/Town.* is damaged/)]);
  expect(JSON.parse(read(path)).records[0].save).toBe(town(3).slice(0, 200));
});

test("the flags write a private file, never over another, and say what a backup is", () => {
  const cwd = scratch();
  const simplecity = (...args) => game(args, { cwd, env: { ...ENV, XDG_STATE_HOME: cwd } });
  expect(simplecity("--backup", "b.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nothing to back up"),
  });
  expect(simplecity("--restore", FROZEN)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Imported 2 cities"),
  });
  expect(simplecity("--backup", "b.json").stdout).toContain("Backed up 2 cities");
  expect(statSync(join(cwd, "b.json")).mode & 0o077).toBe(0);
  expect(simplecity("--backup", "b.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already"),
  });
  expect(simplecity("export", "b.json").stderr).toContain("is a backup");
  writeFileSync(join(cwd, "cut.json"), read(FROZEN).slice(0, -200));
  expect(simplecity("--restore", "cut.json").status).toBe(1);
});

test("the menu imports a backup, shows its cities, and makes another", async () => {
  const player = start();
  await player.type(`l${FROZEN}\r`, /Imported 2 cities/);
  await player.type("\r", /My cities[\s\S]*Mill town/);
  const [x, y] = player.find("Backup…");
  await player.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`, /Back up everything/);
  await player.type(`b${player.folder}/out.backup\r`, /Backed up 2 cities/);
});

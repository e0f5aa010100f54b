// Islands in a player's backup file.
import { join } from "node:path";
import { dailyIsland, ISLAND_GAME, IslandAttempt, islandMark } from "@simplecity/engine/islands";
import { expect, test } from "vitest";
import { ROOT, read, scratch } from "../../../test/support/commands.ts";
import { playedOut, playOn } from "../../../test/support/rounds.ts";
import { backUpTo, restoreFrom } from "../src/backup/files.ts";
import { storesIn } from "../src/storage/stores.ts";

const FROZEN = join(ROOT, "packages/sharing/test/frozen/backup-v2.json");
const DAY = "2026-12-22";
const island = dailyIsland(DAY);

/** A device on which the day's island has been played, giving up in this round. */
function deviceThatPlayed(giveUpIn, mostMoves = undefined) {
  const stores = storesIn(scratch());
  const moves = ISLAND_GAME.rounds.moves(playedOut({ seed: island.seed }, giveUpIn).state);
  playOn(
    IslandAttempt.open(island, stores.islands, () => new Date(`${DAY}T12:00`)),
    moves.slice(0, mostMoves),
  );
  return stores;
}

async function carry(from, to) {
  const path = join(scratch(), "b.json");
  expect((await backUpTo(from, path)).ok).toBe(true);
  return (await restoreFrom(to, path)).value;
}

const marksOn = ({ islands }) => islands.all().map(islandMark).sort();

test("version 2 imports whole, with the streak and a game in mid-round, and changes nothing the second time", async () => {
  const stores = storesIn(scratch());
  expect((await restoreFrom(stores, FROZEN)).value).toEqual({ notes: ["Imported 2 islands."], problems: [] });
  expect([marksOn(stores), stores.islands.stats(DAY).streak]).toEqual([
    ["2 rounds, 49 points", "In round 2"],
    1,
  ]);
  expect((await restoreFrom(stores, FROZEN)).value.notes).toEqual([
    "Nothing new was imported. You already had 2 islands.",
  ]);
});

test("a game that went further on another device takes the place of its own beginning", async () => {
  const [begun, ended] = [deviceThatPlayed(3, 12), deviceThatPlayed(3)];
  const marks = marksOn(ended);
  await carry(begun, ended);
  await carry(ended, begun);
  expect([marksOn(begun), marksOn(ended), begun.islands.stats(DAY).streak]).toEqual([marks, marks, 1]);
});

test("two different first attempts are both kept, each device's stays first, and going to and fro makes no more", async () => {
  const [one, two] = [deviceThatPlayed(1), deviceThatPlayed(3)];
  const firsts = () => [one, two].map(({ islands }) => islands.of(DAY).first);
  const before = firsts();
  const both = [...marksOn(one), ...marksOn(two)].sort();
  expect((await carry(one, two)).notes.join(" ")).toContain(
    "was played differently here. Both games are kept",
  );
  await carry(two, one);
  await carry(one, two);
  expect([firsts(), marksOn(one), marksOn(two)]).toEqual([before, both, both]);
});

test("a record whose moves do not lead to its result is kept aside, and the other is imported", async () => {
  const stores = storesIn(scratch());
  const forged = read(FROZEN).replace(/"outcome":\{"roundsPassed":\d/, '"outcome":{"roundsPassed":9');
  const { value } = await restoreFrom(stores, join(scratch({ "b.json": forged }), "b.json"));
  expect([value, marksOn(stores)]).toEqual([
    {
      notes: ["Imported 1 island."],
      problems: [expect.stringMatching(/does not have the result that its moves lead to.*kept aside/)],
    },
    ["In round 2"],
  ]);
});

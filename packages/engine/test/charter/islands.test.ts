import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { memoryRecords } from "../../../../test/support/records.ts";
import {
  comparisons,
  dailyIsland,
  IslandAttempt,
  IslandProgress,
  islandIn,
  resultText,
} from "../../src/islands.ts";
import { charter, whyUnranked } from "../../src/play.ts";
import { valueIn } from "../support/talk.ts";
import { after, BOT_WINS, lay, lose, playRounds } from "./playing.ts";

const TODAY = "2026-12-23";
const SITE = { address: "https://example.org/city", hasService: false };
const today = dailyIsland(TODAY);
const ROUNDS = BOT_WINS.get(today.seed);

/** Each `open` is a new start of the app, on the same storage. */
function device(texts = {}) {
  const records = memoryRecords(texts);
  const progress = () => new IslandProgress(records);
  const open = (island = today, date = TODAY) =>
    IslandAttempt.open(island, progress(), () => new Date(`${date}T12:00`));
  return { disk: records.disk, progress, open };
}

describe("the first attempt", () => {
  test("goes on where it was closed, mid-round or mid-count", () => {
    const { open } = device();
    const { controller } = open();
    playRounds(controller, ROUNDS.slice(0, 2));
    lay(controller, { ...ROUNDS[2], pieces: ROUNDS[2].pieces.slice(0, 2) });
    const reopened = open();
    expect(reopened.controller.screen().cells).toEqual(controller.screen().cells);
    lay(reopened.controller, { ...ROUNDS[2], pieces: ROUNDS[2].pieces.slice(2) });
    reopened.controller.command("build");
    expect([open().isPractice, open().controller.screen().round]).toEqual([false, 4]);
  });

  test("cannot be had twice: by its seed, its link, a second window or playing again", () => {
    const { open, progress } = device();
    const stale = open();
    const first = open();
    lose(first.controller);
    lay(stale.controller, ROUNDS[0]);
    expect(stale.result.outcome).toEqual(first.result.outcome);
    for (const text of [String(today.seed), resultText(first.result, SITE)])
      expect(open(valueIn(islandIn(text, TODAY))).result.outcome).toEqual(first.result.outcome);

    const again = first.again();
    playRounds(again.controller, ROUNDS.slice(0, 4));
    const resumed = open();
    playRounds(resumed.controller, ROUNDS.slice(4));
    expect([whyUnranked(first.history), whyUnranked(resumed.history)]).toEqual([
      undefined,
      expect.stringMatching("practice"),
    ]);
    expect(open().result.outcome).toEqual(first.result.outcome);
    const { best, cards } = progress().stats(TODAY);
    expect(best).toEqual({ roundsPassed: 10, score: today.par, isWon: true });
    expect(
      cards
        .filter(({ hasWon }) => hasWon)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(ROUNDS.flatMap(({ card }) => card ?? []).sort());
  });

  test("is not given by opening a finished game's file again, and Same island loses no other window's practice", () => {
    const { open, progress } = device();
    const first = open();
    lose(first.controller);
    const fromFile = () => IslandAttempt.fromHistory(first.history, progress());
    playRounds(fromFile().again().controller, ROUNDS.slice(0, 1));
    expect(fromFile().result.outcome).toEqual(first.result.outcome);
    playRounds(open().again().controller, ROUNDS.slice(0, 2));
    expect(first.again().controller.screen().round).toBe(3);
  });

  test("is not given while its record cannot be read, and a full disk is told of", () => {
    const { open, disk } = device();
    lose(open().controller);
    const stored = disk.texts[TODAY];
    disk.isUnreadable = true;
    const blind = open();
    playRounds(blind.controller, ROUNDS.slice(0, 1));
    expect([blind.isPractice, disk.texts[TODAY]]).toEqual([true, stored]);
    Object.assign(disk, { isUnreadable: false, isFull: true });
    const full = open(dailyIsland("2026-12-22"));
    lose(full.controller);
    expect(full.unsaved).toMatch("the disk is full");
  });

  test("whose score was edited is set aside", () => {
    const { open, disk } = device();
    lose(open().controller);
    disk.texts[TODAY] = disk.texts[TODAY].replace(/"score":\d+/, '"score":999');
    open();
    expect(disk.reports).toEqual([expect.stringMatching("does not have the result that its moves lead to")]);
  });
});

test("a game from a file is practice once it is played on, and leaves the island's own games alone", () => {
  const { progress, open } = device();
  const copy = IslandAttempt.fromHistory(after(8), progress());
  playRounds(copy.controller, BOT_WINS.get(1).slice(8));
  expect([copy.result.outcome.isWon, copy.isPractice]).toEqual([true, true]);
  expect(open(valueIn(islandIn("1", TODAY))).controller.screen().round).toBe(1);
  expect(whyUnranked(IslandAttempt.fromHistory(after(10), progress()).history)).toBeUndefined();
});

test("the streak counts days that were played on time, won or lost", () => {
  const { open, progress } = device();
  const play = (day, on = day) => lose(open(dailyIsland(day), on).controller);
  play("2026-12-21", "2026-12-22");
  play("2026-12-22");
  lay(open().controller, ROUNDS[0]);
  expect(progress().stats(TODAY).streak).toBe(1);
  const late = open(today, "2026-12-24").controller;
  late.command("build");
  late.skip();
  lose(late);
  expect(["2026-12-24", "2026-12-25"].map((date) => progress().stats(date).streak)).toEqual([2, 0]);
});

test("a new island is one that the bot won and the player has not played", () => {
  const { open, progress } = device();
  const island = progress().newIsland(TODAY, 0);
  lose(open(island).controller);
  expect([island.par > 660, progress().newIsland(TODAY, 0).seed === island.seed]).toEqual([true, false]);
});

test("merging two devices keeps every game and one first attempt, however often it is done", () => {
  const [phone, laptop] = [device(), device()];
  playRounds(phone.open().controller, ROUNDS.slice(0, 3));
  lose(laptop.open().controller);
  const theirs = laptop.progress().of(TODAY);
  expect([1, 2].map(() => valueIn(phone.progress().merge(theirs)))).toEqual([true, false]);
  expect(phone.open().result.outcome).toEqual(theirs.first.outcome);
  const [{ island, mark }] = phone.progress().unfinished();
  expect([mark, phone.open(island).isPractice]).toEqual(["Practising round 4", true]);
});

describe("a result", () => {
  const outcome = { roundsPassed: 5, score: 211, isWon: false };
  const result = { island: today, outcome, rounds: 10, isPractice: false };
  const text = resultText(result, SITE);
  const link = text.split(" ").at(-1);

  test("gives nothing away", () => {
    expect(text).toBe(
      `SimpleCity Charter, ${TODAY}\n●●●●●×○○○○ 5 of 10 rounds\n211 points, par ${today.par.toLocaleString("en")}\nBeat this: ${link}`,
    );
  });

  test.each([
    text,
    `(${link}).`,
    `${link}12:41`,
    link.replace("-5-", "-5\r\n-"),
    link.replace("#", "%23"),
    resultText(result, undefined),
  ])("opens its island with the score to beat: %j", (pasted) =>
    expect(valueIn(islandIn(pasted, TODAY))).toEqual({ ...today, toBeat: outcome }),
  );

  test("whose link is cut short or changed is refused", () => {
    for (let end = link.indexOf("#") + 2; end < link.length; end++)
      expect(islandIn(link.slice(0, end), TODAY).error).toMatch("cut short");
    expect(islandIn(link.replace("211", "911"), TODAY).error).toMatch("has changed");
    expect(islandIn(link.replace("#i1", "#i2"), TODAY).code).toBe("too-new");
  });

  test("ranks against a friend's by rounds, and then by score", () => {
    const against = (roundsPassed, score) =>
      comparisons({ ...result, island: { ...today, toBeat: { roundsPassed, score, isWon: false } } })[1];
    expect([against(4, 999), against(5, 211), against(5, 212)]).toEqual([
      "You beat your friend (4 rounds, 999 points).",
      "You tied with your friend (5 rounds, 211 points).",
      "Your friend is ahead (5 rounds, 212 points).",
    ]);
  });
});

test.each([
  ["2026-12-20", "first day's island"],
  ["2026-12-25", "not out yet"],
  ["2027-02-30", "no such date"],
  ["4294967296", "from 0 to 4294967295"],
  ["soon", "not a date, a seed or"],
])("the island %s is refused", (text, cause) => expect(islandIn(text, TODAY).error).toContain(cause));

test("version 1 of a record, and of a link, opens", () => {
  const { records, link } = JSON.parse(
    readFileSync(new URL("../frozen/islands-v1.json", import.meta.url), "utf8"),
  );
  const { open, progress, disk } = device(
    Object.fromEntries(records.map((record) => [record.id, JSON.stringify(record)])),
  );
  const attempt = open(valueIn(islandIn(link, TODAY)));
  expect([attempt.isPractice, attempt.controller.screen().round, attempt.island.toBeat]).toEqual([
    true,
    3,
    records[0].first.outcome,
  ]);
  expect([progress().stats(TODAY).streak, disk.reports, attempt.history.game]).toEqual([1, [], charter]);
});

// How a game in rounds is ranked.
import { encodeText } from "@simplecity/common/encoding";
import { expect, test } from "vitest";
import { edited } from "../../../test/support/cities.ts";
import { playedOut } from "../../../test/support/rounds.ts";
import { dailyIsland, ISLAND_GAME as game } from "../src/islands.ts";
import { classic, harbor, makeSave, seedOn, verifyCity } from "../src/play.ts";
import { valueIn } from "./support/talk.ts";

const verify = (save) => valueIn(verifyCity(encodeText(save), "It", 50_000_000));
const lost = playedOut({ seed: 1 }, 3);

test("a lost game is ranked by its rounds and its score, and the same game with a move taken back is a copy", () => {
  const save = makeSave(lost);
  const verified = verify(save);
  expect([verified.standing, verified.summary.outcome]).toEqual([
    { seed: 1, sortKeys: [-2, -37] },
    { roundsPassed: 2, score: 37, isWon: false },
  ]);
  const hesitant = edited(save, ({ history }) => ({
    history: history.flatMap((step) =>
      step[0].type === "place" ? [step, [game.rounds.lift(step[0])], step] : [step],
    ),
  }));
  expect(verify(hesitant).rankedPlay).toBe(verified.rankedPlay);
  expect(verify(makeSave(playedOut({ seed: 1 }, 1))).rankedPlay).not.toBe(verified.rankedPlay);
});

test("practice is not ranked", () => {
  expect(verify(makeSave(playedOut({ seed: 1, practice: 1 }, 1))).standing).toBeUndefined();
});

test("a day's seed is the game's own, or else made from the date", () => {
  const date = "2027-01-05";
  expect([game, harbor, classic].map((each) => seedOn(each, date))).toEqual([
    dailyIsland(date).seed,
    20270105,
    undefined,
  ]);
});

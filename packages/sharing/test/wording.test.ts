// What is said of a game in rounds when it is shared and listed.
import { newGame, summaryOf } from "@simplecity/engine";
import { ISLAND_GAME as game } from "@simplecity/engine/islands";
import { expect, test } from "vitest";
import { playedOut } from "../../../test/support/rounds.ts";
import { listingNote } from "../src/client.ts";
import { captionOf } from "../src/wording.ts";

const lost = playedOut({ seed: 1 }, 3);

test("Share says that a lost game is ranked, and why practice and an unfinished game are not", () => {
  expect([lost, playedOut({ seed: 1, practice: 1 }, 1), newGame(game).value].map(listingNote)).toEqual([
    expect.stringContaining("(2 rounds, 37 points) also goes on the leaderboard"),
    expect.stringContaining("because it was practice"),
    expect.stringContaining("only once it is over"),
  ]);
});

test("a finished game's caption is its outcome", () => {
  expect(captionOf({ game: game.id, ...summaryOf(game, lost.state) })).toEqual([
    "Charter",
    "2 rounds, 37 points",
  ]);
});

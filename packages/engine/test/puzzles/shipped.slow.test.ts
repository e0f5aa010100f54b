import { expect, test } from "vitest";
import { dailyPuzzle, solve } from "../../src/puzzles.ts";

test.each(["2026-12-27", "2027-01-03", "2027-01-10", "2027-06-05", "2027-06-12", "2027-06-19"])(
  "the large board of %s, solved afresh, has its shipped best",
  (date) => {
    const { board, rating } = dailyPuzzle(date);
    const { best, solutions } = solve(board).value;
    expect([best, solutions <= 4]).toEqual([rating.stars[2], true]);
  },
);

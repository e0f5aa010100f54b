import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { addDays, FIRST_DAY } from "../../src/core/calendar.ts";
import { playersScores } from "../../src/puzzles/rating.ts";
import { DAILIES } from "../../src/puzzles/shipped/dailies.ts";
import { countLayouts } from "../../src/puzzles/solve.ts";
import {
  CAMPAIGN,
  checkSearch,
  dailyPuzzle,
  findPuzzle,
  loadPuzzle,
  makeCode,
  PUZZLE_RULES,
  scoreAnswer,
  solve,
  starsFor,
} from "../../src/puzzles.ts";

const dailies = DAILIES.map((_, day) => dailyPuzzle(addDays(FIRST_DAY, day)));
const shipped = [...CAMPAIGN, ...dailies];

test("every stored answer scores its best, and no star takes less than the last", () => {
  for (const { id, board, rating } of shipped) {
    const [one, two, best] = rating.stars;
    expect([scoreAnswer(board, rating.answer).value, one <= two && two <= best], id).toEqual([best, true]);
  }
});

test("a score within 5% of the best has two stars, and no score has fewer than its shipped line gave", () => {
  for (const { id, rating } of shipped)
    expect(starsFor(rating, Math.ceil(0.95 * rating.stars[2])), id).toBeGreaterThanOrEqual(2);
  for (const [day, line] of DAILIES.entries())
    for (const [i, least] of line.split(" ")[3].split("/").entries())
      expect(starsFor(dailies[day].rating, Number(least)), line).toBeGreaterThan(i);
});

test("a browser, which loads the dailies in parts, finds the same puzzles", async () => {
  const today = addDays(FIRST_DAY, 2 * dailies.length);
  const days = Array.from({ length: dailies.length + 70 }, (_, day) => addDays(FIRST_DAY, day));
  for (const name of [...days, undefined, "harbor-2", makeCode(dailies[200]), "2099-01-01", "nonsense"])
    expect(await loadPuzzle(name, today), name).toEqual(findPuzzle(name, today));
});

test("no shipped board is too slow to solve", () => {
  expect(shipped.filter(({ board }) => !checkSearch(board).ok)).toEqual([]);
});

test("solved afresh, a sample has the same best, which greedy play misses and which needs every road", () => {
  const sample = shipped
    .filter(({ board }) => countLayouts(board) < 8000)
    .filter(({ kind }, i) => kind === "campaign" || i % 10 === 0);
  expect(sample.length).toBeGreaterThan(25);
  for (const { id, board, rating } of sample) {
    const { best } = solve(board).value;
    const withSpare = board.game === "harbor" ? solve({ ...board, hand: board.hand.slice(1) }).value.best : 0;
    expect([best, playersScores(board).greedy < best, withSpare < best], id).toEqual([
      rating.stars[2],
      true,
      true,
    ]);
  }
});

test("a shipped board, its date and its code never change", () => {
  const fixed = shipped.map(({ id, board, rating }) => `${id} ${makeCode({ board })} ${rating.stars[2]}`);
  expect(createHash("sha256").update(fixed.join("\n")).digest("hex")).toBe(
    "c61e092378d9079c3fab88adac0024926216ccdda8c381135b12ba74e87c33d0",
  );
  expect(new Set(shipped.map(({ board }) => makeCode({ board }))).size).toBe(shipped.length);
});

test("a code holds each game's pieces in this order", () => {
  expect(Object.values(PUZZLE_RULES).map(({ pieces }) => [...pieces.keys()].join(""))).toEqual([
    "CHSGEA",
    "RICT",
    "+PF0123456789",
  ]);
});

test("the dailies rotate the games, and come round again on the same weekday", () => {
  expect(dailies.length).toBeGreaterThan(366);
  expect(dailies.filter(({ board }, day) => board.game !== ["classic", "region", "harbor"][day % 3])).toEqual(
    [],
  );
  const later = addDays(FIRST_DAY, dailies.length);
  expect(dailyPuzzle(later)).toMatchObject({ board: dailies[0].board, title: `Monday ${later}` });
  expect(findPuzzle(makeCode(dailies[0]), addDays(later, 3)).value.id).toBe(later);
});

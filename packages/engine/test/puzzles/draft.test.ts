import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryRecords } from "../../../../test/support/records.ts";
import {
  addedToHand,
  appraise,
  blankBoard,
  brushesFor,
  DraftStore,
  dailyPuzzle,
  finishedBoard,
  PUZZLE_GAMES,
  painted,
  resized,
  sceneOf,
  sizeOf,
  solve,
  takenFromHand,
} from "../../src/puzzles.ts";
import { holds } from "../support/properties.ts";

function appraised(board) {
  const work = appraise(board);
  const shares = [];
  let step = work.next();
  for (; !step.done; step = work.next()) shares.push(step.value);
  return { shares, ...step.value };
}

test.each(PUZZLE_GAMES)("whatever is done to a draft of %s, it can be drawn and kept", (game) => {
  const brushes = brushesFor(blankBoard(game));
  expect(new Set(brushes.map(({ name }) => name)).size).toBe(brushes.length);
  const letter = fc.constantFrom(...brushes.map((brush) => brush.letter));
  const side = fc.integer({ min: -1, max: 22 });
  const point = fc.record({ x: side, y: side });
  const edit = fc.oneof(
    fc.tuple(letter, point, point).map((stroke) => (board) => painted(board, ...stroke)),
    fc.record({ width: side, height: side }).map((size) => (board) => resized(board, size)),
    letter.map((each) => (board) => addedToHand(board, each)),
    letter.map((each) => (board) => takenFromHand(board, each)),
  );
  holds(
    fc.property(fc.array(edit), (edits) => {
      const board = edits.reduce((before, each) => each(before), blankBoard(game));
      const store = new DraftStore(memoryRecords());
      store.write({ id: "a", board }, 1);
      expect(store.list()[0].board).toEqual(board);
      const { width, height } = sizeOf(board);
      expect(sceneOf({ board, placements: [] }).tile(width - 1, height - 1).ground).toBeDefined();
    }),
    40,
  );
});

test("a stroke leaves no gaps, and a draft says what it lacks", () => {
  const road = painted(
    resized(blankBoard("harbor"), { width: 4, height: 1 }),
    "X",
    { x: 0, y: 0 },
    { x: 2, y: 0 },
  );
  expect(road.rows).toEqual(["XXX."]);
  expect(finishedBoard(road).error).toMatch(/Add a piece/);
  expect(finishedBoard(addedToHand(road, "+")).ok).toBe(true);
  expect(finishedBoard({ ...road, hand: "++" }).error).toMatch(/2 pieces.*only 1 free cell/);
});

test("an appraisal has the solver's best, and tells a puzzle from a board with no choice in it", () => {
  const { board } = dailyPuzzle("2026-12-21");
  const { rating, solutions, shares, difficulty } = appraised(board);
  expect({ best: rating.stars[2], solutions, example: rating.answer }).toEqual(solve(board).value);
  expect([shares.length > 0, shares.every((share) => share > 0 && share <= 1)]).toEqual([true, true]);
  expect(difficulty).toMatch(/^Medium/);
  expect(appraised({ game: "harbor", rows: ["..."], hand: "+" }).difficulty).toMatch(
    /every layout scores the same/,
  );
});

test("version 1 of a kept board opens, and a damaged one is not listed", () => {
  const records = memoryRecords();
  const board = '{"game":"region","rows":["T.","X."],"hand":"","title":"Half done "}';
  records.write("a", `{"version":1,"id":"a","changedAt":5,"board":${board}}`);
  records.write("b", `{"version":1,"id":"b","changedAt":6,"board":${board.replace("X.", "?")}}`);
  expect(new DraftStore(records).list()).toMatchObject([{ id: "a", board: JSON.parse(board) }]);
});

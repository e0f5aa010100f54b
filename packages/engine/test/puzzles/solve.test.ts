import { expect, test } from "vitest";
import { draw } from "../../src/core/random.ts";
import { classic, newGame, openFile } from "../../src/play.ts";
import { checkBoard, freeCells, rowsWith } from "../../src/puzzles/board.ts";
import { puzzleOutcomeOf } from "../../src/puzzles/game.ts";
import { countLayouts } from "../../src/puzzles/solve.ts";
import {
  checkSearch,
  makeCode,
  PUZZLE_RULES,
  parseBoard,
  parseCode,
  puzzleGame,
  scoreAnswer,
  solve,
} from "../../src/puzzles.ts";

const LETTERS = {
  classic: ["CHSGEAES", "CCEEHSGA"],
  region: ["RRRRRTIC", "RRICT"],
  harbor: ["PF2345+", "++++++P5"],
};

function randomBoard(game, seed) {
  const chance = { random: Math.imul(seed, 2_654_435_761) >>> 0 };
  const oneOf = (letters) => letters[draw(chance) % letters.length];
  const [standing, held] = LETTERS[game];
  const cells = `${standing}X${".".repeat(standing.length + 2)}`;
  const [width, height] = [oneOf([3, 4]), oneOf([3, 4])];
  const rows = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => oneOf(cells)).join(""),
  );
  const board = checkBoard({ game, rows, hand: [1, 2, 3].map(() => oneOf(held)).join("") });
  return board.ok ? board.value : randomBoard(game, seed + 1000);
}

/** Each layout's score, by its rows, from placing every piece on every cell that the game allows. */
function playEveryLayout(board) {
  const game = puzzleGame(board);
  const scores = new Map();
  const width = board.rows[0].length;
  const place = (layout, hand) => {
    if (hand === "") return scores.set(rowsWith(board, layout.placements).join(), game.goal(layout).value);
    for (const cell of freeCells(board)) {
      const next = game.copy(layout);
      if (!game.apply(next, { type: "place", piece: hand[0], x: cell % width, y: Math.floor(cell / width) }))
        place(next, hand.slice(1));
    }
  };
  place(game.start(), board.hand);
  return [...scores.values()];
}

test.each(Object.keys(LETTERS))("%s: the solver agrees with playing every layout", (game) => {
  const bests = new Set();
  for (let seed = 1; seed <= 25; seed++) {
    const board = randomBoard(game, seed);
    const scores = playEveryLayout(board);
    const best = Math.max(...scores);
    const { value } = solve(board);
    expect(value, JSON.stringify(board)).toMatchObject({
      best,
      solutions: scores.filter((score) => score === best).length,
    });
    expect([scoreAnswer(board, value.example).value, Number(countLayouts(board))]).toEqual([
      best,
      scores.length,
    ]);
    const { parts, pointsAt } = puzzleOutcomeOf({ board, placements: value.example });
    const points = board.rows.flatMap((row, y) => [...row].map((_, x) => pointsAt({ x, y }) ?? 0));
    for (const terms of [points, parts.map((part) => part.value)])
      expect(terms.reduce((a, b) => a + b)).toBe(best);
    bests.add(best);
  }
  expect(bests.size).toBeGreaterThan(8);
});

test("a classic board scores what eight turns of the open game earn", () => {
  const kinds = Object.fromEntries(
    Object.entries(classic.standard.buildings).map(([kind, { letter }]) => [letter, kind]),
  );
  for (let seed = 1; seed <= 20; seed++) {
    const { rows } = randomBoard("classic", seed);
    const { state } = newGame(classic, {}).value;
    classic.purse.lend(state, 100_000);
    for (const [y, row] of rows.entries())
      for (const [x, letter] of [...row].entries())
        if (kinds[letter])
          expect(classic.apply(state, { type: "build", building: kinds[letter], x, y })).toBeUndefined();
    const before = state.budget;
    for (let turn = 0; turn < 8; turn++) classic.apply(state, classic.nextTurn);
    expect(PUZZLE_RULES.classic.play(rows).score).toBe(state.budget - before);
  }
});

test("a region board counts the people that the open game settles on", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { rows } = randomBoard("region", seed);
    const layout = rows.map((row) => [...row.replace(/[.X]/g, " ")].join(",")).join("\n");
    const { game, state } = openFile(new TextEncoder().encode(layout), "region.csv").value.history;
    while (!game.apply(state, game.nextTurn));
    const { residential, industrial, commercial } = state.totals;
    expect(
      PUZZLE_RULES.region
        .play(rows)
        .parts.slice(0, 3)
        .map(({ value }) => value)
        .sort(),
    ).toEqual([residential, 3 * industrial, 5 * commercial].sort());
  }
});

test.each([
  [["4+P"], 20],
  [["4P."], 0],
  [["4+F"], 40],
  [["4+X", "..P"], 0],
])("harbor's %j scores %i", (rows, score) => {
  expect(PUZZLE_RULES.harbor.play(rows).score).toBe(score);
});

test("a search that is too large is refused, with its size", () => {
  const board = { game: "harbor", rows: Array(8).fill("........"), hand: "++++++" };
  expect(solve(board)).toMatchObject({ ok: false, error: expect.stringContaining("74,974,368 layouts") });
});

test.each([
  ['{"game": "chess", "rows": ["."], "hand": "C"}', /game/],
  ['{"game": "classic", "rows": ["..", "."], "hand": "C"}', /row 2 has 1 cell, but row 1 has 2/],
  ['{"game": "classic", "rows": [".R"], "hand": "C"}', /row 1 has "R"/],
  ['{"game": "classic", "rows": [".."], "hand": "X"}', /the hand has "X"/],
  ['{"game": "classic", "rows": [".X"], "hand": "CC"}', /only 1 free cell/],
  ['{"game": "classic", "rows": [], "hand": "C"}', /0 by 0/],
  ['{"game": "classic", "rows": ["."], "hand": ""}', /0 pieces/],
])("%s is not a board", (text, cause) => {
  expect(parseBoard(new TextEncoder().encode(text), "b.json").error).toMatch(cause);
});

test("a code holds its board and score, and any one wrong, lost or swapped letter is noticed", () => {
  for (const game of Object.keys(LETTERS))
    for (const claim of [undefined, 0, 13_130]) {
      const board = randomBoard(game, 7 + (claim ?? 1));
      const code = makeCode({ board, claim });
      expect(parseCode(code).value).toEqual({ board, claim });
      const damaged = [...code].flatMap((letter, i) =>
        [letter === "a" ? "b" : "a", ""]
          .map((put) => code.slice(0, i) + put + code.slice(i + 1))
          .concat(code.slice(0, i) + (code[i + 1] ?? "") + letter + code.slice(i + 2)),
      );
      expect(damaged.filter((each) => each !== code && parseCode(each).ok)).toEqual([]);
    }
});

test("a hand that fills the board takes no more steps than it has layouts", () => {
  const rows = Array(6).fill("..........");
  for (const [game, hand] of [
    ["classic", `CC${"E".repeat(58)}`],
    ["region", `${"R".repeat(59)}T`],
    ["harbor", `${"+".repeat(58)}4`],
  ])
    expect(solve({ game, rows, hand }).value.example).toHaveLength(hand.length);
});

test.each([
  ["classic", "EEEC", "CEGS"],
  ["region", "RRIT", "CIRT"],
  ["harbor", "++P5", "+5FP"],
])(
  "%s: a search that is slow for its crowded board is refused, unless it may be long",
  (game, standing, hand) => {
    const board = {
      game,
      hand,
      rows: [...Array(3).fill(".".repeat(16)), ...Array(13).fill(standing.repeat(4))],
    };
    expect(solve(board)).toMatchObject({
      code: "past-limit",
      error: expect.stringMatching(/4,669,920 layouts, which could take \d+ minutes/),
    });
    expect(checkSearch(board, { mayBeLong: true }).ok).toBe(true);
  },
);

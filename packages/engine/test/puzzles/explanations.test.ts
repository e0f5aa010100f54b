import { expect, test } from "vitest";
import { addDays, FIRST_DAY } from "../../src/core/calendar.ts";
import { puzzleOutcomeOf } from "../../src/puzzles/game.ts";
import { DAILIES } from "../../src/puzzles/shipped/dailies.ts";
import { CAMPAIGN, dailyPuzzle, PUZZLE_RULES, puzzleGame } from "../../src/puzzles.ts";

const shipped = [...CAMPAIGN, ...DAILIES.map((_, day) => dailyPuzzle(addDays(FIRST_DAY, day)))];

/** Each kind of sum that the inspector shows, and what a player who works it out gets beside what it says it comes to. */
const SUMS = [
  [
    /Earns \$(\d+) .*\$(\d+) × \((\d+) in the city \+ (\d+) beside it/,
    (said, rate, all, beside) => [said, rate * (all + beside)],
  ],
  [
    /Scores (-?\d+): (\d+) \w+ at (\d+) each(?: less (\d+))?/,
    (said, people, worth, less) => [said, people * worth - less],
  ],
  [/Gets (\d+) of .*twice: (\d+) points/, (coal, said) => [said, 2 * coal]],
  [/Gets (\d+) of /, (coal) => [coal, coal]],
];

function inspections(layout) {
  const game = puzzleGame(layout.board);
  return layout.board.rows.flatMap((row, y) =>
    [...row].map((_, x) => ({
      x,
      y,
      text: game
        .inspect(layout, { x, y })
        .map(({ text }) => text)
        .join(" "),
    })),
  );
}

test("on every shipped board, the inspector's sums are right, add up to the score, and count one thing as one", () => {
  const faults = [];
  for (const { id, board, rating } of shipped)
    for (const placements of [rating.answer, rating.answer.slice(1)]) {
      const layout = { board, placements };
      let total = 0;
      for (const { x, y, text } of inspections(layout)) {
        const plain = text.replaceAll(",", "");
        const [pattern, work] = SUMS.find(([pattern]) => pattern.test(plain)) ?? [];
        const [said, worked] = work?.(
          ...pattern
            .exec(plain)
            .slice(1)
            .map((figure) => Number(figure ?? 0)),
        ) ?? [0, 0];
        const isRight = said === worked && said === (puzzleOutcomeOf(layout).pointsAt({ x, y }) ?? 0);
        if (!isRight || /\b1 (people|points|neighbors)/.test(text)) faults.push(`${id} ${x},${y}: ${text}`);
        total += worked;
      }
      if (total !== puzzleOutcomeOf(layout).score) faults.push(`${id}: the sums come to ${total}`);
    }
  expect(faults).toEqual([]);
});

test("polluted ground says so", () => {
  const board = { game: "region", rows: ["RRRTII....", "RRRTII....", "RRRT......"], hand: "R" };
  const texts = inspections({ board, placements: [] }).map(({ text }) => text);
  expect([texts[6], texts[9]]).toEqual([expect.stringMatching(/^Free, pollution \d$/), "Free"]);
});

test("harbor's ties go as its rules say", () => {
  const { play, reminders } = PUZZLE_RULES.harbor;
  expect(reminders.join(" ")).toMatch(/first mine in reading order.*first port or factory/);
  expect([play(["P+2+F"]).score, play(["F+2+P"]).score, play(["..P", "..+", "F+2"]).score]).toEqual([
    10, 20, 10,
  ]);
  const { explain } = play(["9+F+9"]);
  expect([0, 4].map((x) => explain({ x, y: 0 })[0].text)).toEqual([
    expect.stringMatching(/Sends [1-9]/),
    expect.stringMatching(/Sends 0/),
  ]);
});

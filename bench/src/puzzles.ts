import { orRefuse } from "@simplecity/common/node/command";
import { grouped } from "@simplecity/common/numbers";
import { Controller, History } from "@simplecity/engine";
import { dailyPuzzle, daysUpTo, type Puzzle, puzzleGame, solve } from "@simplecity/engine/puzzles";
import { countLayouts } from "../../packages/engine/src/puzzles/solve.ts";
import { type Figure, medianOf, milliseconds } from "./measure.ts";

/** Placing the last piece, and undoing it, with the screen and its preview worked out after each. */
function placing({ board, rating }: Puzzle): Figure {
  const controller = new Controller(new History(puzzleGame(board), { board, placements: [] }));
  for (const [piece, x, y] of rating?.answer ?? []) {
    controller.pick(piece);
    controller.point({ x, y });
    controller.command("confirm");
  }
  const hundred = medianOf(21, () => {
    for (let i = 0; i < 100; i++) {
      controller.command(i % 2 === 0 ? "undo" : "confirm");
      if (!controller.screen().preview?.scene) throw new Error("There is no preview.");
    }
  });
  return {
    work: `a placement's score and preview, ${board.game}`,
    value: hundred / 100,
    unit: "ms",
    most: 2,
  };
}

function solving({ board }: Puzzle): Figure {
  const value = milliseconds(() => orRefuse(solve(board))) / 1000;
  return {
    work: `solving the largest ${board.game} daily`,
    value,
    unit: "s",
    most: 5,
    basis: `${grouped(countLayouts(board))} layouts`,
  };
}

export async function puzzles(): Promise<Figure[]> {
  const bySize = daysUpTo("2030-01-01")
    .map(dailyPuzzle)
    .sort((a, b) => Number(countLayouts(a.board) - countLayouts(b.board)));
  const largest = [...new Map(bySize.map((puzzle) => [puzzle.board.game, puzzle])).values()];
  return [...largest.map(placing), ...largest.map(solving)];
}

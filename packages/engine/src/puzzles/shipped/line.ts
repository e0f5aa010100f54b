// A shipped board is one line: its game, rows, hand, the scores for each star, and a best answer.
import type { Board, Placement } from "../board.ts";
import { type Rating, withNearBestRewarded } from "../rating.ts";

export interface Shipped {
  board: Board;
  rating: Rating;
}

/** What a board's line begins with. */
export function lineStart({ game, rows, hand }: Board): string {
  return `${game} ${rows.join("/")} ${hand} `;
}

export function makeLine({ board, rating: { stars, answer } }: Shipped): string {
  return `${lineStart(board)}${stars.join("/")} ${answer.map(([, x, y]) => `${x},${y}`).join("/")}`;
}

export function parseLine(line: string): Shipped {
  const [game, rows = "", hand = "", stars = "", cells = ""] = line.split(" ");
  const [one = 0, two = 0, best = 0] = stars.split("/").map(Number);
  const answer = cells.split("/").map((cell, i): Placement => {
    const [x = 0, y = 0] = cell.split(",").map(Number);
    return [hand[i] as string, x, y];
  });
  return {
    board: { game: game as Board["game"], rows: rows.split("/"), hand },
    rating: { stars: withNearBestRewarded([one, two, best]), answer },
  };
}

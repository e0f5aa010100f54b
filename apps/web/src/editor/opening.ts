// Works out from the editor's address which board to open.
import { fail, ok, type Result } from "@simplecity/common/result";
import {
  type Board,
  blankBoard,
  type Draft,
  findPuzzle,
  makeCode,
  PUZZLE_GAMES,
  packPuzzle,
} from "@simplecity/engine/puzzles";
import { today } from "../puzzle/use-today.ts";
import { drafts } from "../storage/drafts.ts";

export const draftRoute = (id: string): string => `/editor?board=${id}`;
/** The address that opens the board of this game that was edited last, or a blank one. */
export const gameRoute = (game: Board["game"]): string => `/editor?game=${game}`;
export const blankRoute = (game: Board["game"]): string => `${gameRoute(game)}&blank`;
export const copyRoute = (board: Board): string => `/editor#${packPuzzle({ board })}`;

/**
 * A new draft, which is not stored until it is changed. The id avoids `randomUUID`, which is missing on plain HTTP.
 */
const fresh = (board: Board): Draft => ({ id: crypto.getRandomValues(new Uint32Array(2)).join("-"), board });

export function draftAt(address: string): Result<Draft> {
  const { searchParams: query, hash } = new URL(address);
  const kept = drafts.list();
  if (hash) {
    const found = findPuzzle(hash, today());
    if (!found.ok) return found;
    const { board } = found.value;
    const code = makeCode({ board });
    const same = kept.find(
      (each) => makeCode(each) === code && (each.board.title?.trim() ?? "") === (board.title ?? ""),
    );
    return ok(same ?? fresh(board));
  }
  if (query.has("board")) {
    const draft = kept.find(({ id }) => id === query.get("board"));
    return draft
      ? ok(draft)
      : fail("That board is not in this browser. To pass a board on, use Copy link in the editor.");
  }
  const game = PUZZLE_GAMES.find((each) => each === query.get("game"));
  const latest = query.has("blank") ? undefined : kept.find(({ board }) => !game || board.game === game);
  return ok(latest ?? fresh(blankBoard(game ?? PUZZLE_GAMES[0])));
}

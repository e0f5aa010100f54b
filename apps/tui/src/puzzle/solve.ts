import { joinBytes } from "@simplecity/common/encoding";
import { orRefuse } from "@simplecity/common/node/command";
import { chunksFrom, writeOut } from "@simplecity/common/node/stdio";
import type { Result } from "@simplecity/common/result";
import {
  type Board,
  checkSearch,
  MAX_BOARD_BYTES,
  parseBoard,
  type SearchOptions,
  solve,
} from "@simplecity/engine/puzzles";
import { readBoard } from "./open.ts";

function boardFromInput(): Result<Board> {
  const next = chunksFrom(0, "the input");
  let bytes: Uint8Array = new Uint8Array();
  for (let chunk = next(); chunk && bytes.length <= MAX_BOARD_BYTES; chunk = next())
    bytes = joinBytes([bytes, chunk]);
  return parseBoard(bytes, "The input");
}

export function printSolution(path: string, options: SearchOptions): void {
  const board = orRefuse(path === "-" ? boardFromInput() : readBoard(path));
  orRefuse(checkSearch(board, { mayBeLong: true }));
  const solved = solve(board, options);
  const solution = orRefuse(
    solved.ok ? solved : { ...solved, error: `${solved.error} To wait for it, add --long.` },
  );
  writeOut(`${JSON.stringify(solution)}\n`);
}

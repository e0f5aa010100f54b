import { fail, type Result } from "@simplecity/common/result";
import { type Board, MAX_BOARD_BYTES, parseBoard } from "@simplecity/engine/puzzles";

export async function readBoardFile([file, other]: readonly File[]): Promise<Result<Board>> {
  if (!file || other) return fail("Choose one board at a time.");
  const bytes = await file
    .slice(0, MAX_BOARD_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);
  return bytes ? parseBoard(new Uint8Array(bytes), file.name) : fail(`${file.name} could not be read.`);
}

// A board in a file of its own.
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { parseJson } from "@simplecity/common/json";
import { fail, type Result } from "@simplecity/common/result";
import { type Board, checkBoard } from "./board.ts";

export const MAX_BOARD_BYTES = 64 * 1024;

export function parseBoard(bytes: Uint8Array, name: string): Result<Board> {
  const json =
    bytes.length > MAX_BOARD_BYTES
      ? fail(`it is over ${MAX_BOARD_BYTES / 1024} kB`)
      : parseJson(decodeText(bytes));
  const board = json.ok ? checkBoard(json.value) : json;
  return board.ok ? board : fail(`${fileLabel(name)} is not a puzzle's board: ${board.error}.`);
}

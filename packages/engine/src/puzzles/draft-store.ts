// The boards that a player has made: one record for each, in the app's own storage.
import type { Records } from "@simplecity/common/records";
import type { Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import { type Board, boardSchema, checkDraft } from "./board.ts";

const recordSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  /** In milliseconds since 1970. */
  changedAt: z.number(),
  board: boardSchema,
});

export interface Draft {
  id: string;
  board: Board;
}

function faultOf({ board }: { board: Board }): string | undefined {
  const checked = checkDraft(board);
  return checked.ok ? undefined : checked.error;
}

export class DraftStore {
  constructor(private readonly records: Records) {}

  /** The one that was changed last comes first. */
  list(): Draft[] {
    return this.records.read(recordSchema, faultOf).sort((a, b) => b.changedAt - a.changedAt);
  }

  write({ id, board }: Draft, changedAt: number): Result<void> {
    return this.records.write(id, JSON.stringify({ version: 1, id, changedAt, board }));
  }

  remove(id: string): void {
    this.records.remove(id);
  }
}

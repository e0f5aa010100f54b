// The boards that a player has made: one record for each, in the app's own storage.

import { validate } from "@simplecity/common/json";
import type { Records } from "@simplecity/common/records";
import { fail, type Result } from "@simplecity/common/result";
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

type DraftRecord = z.infer<typeof recordSchema>;

/** Checks a record from a backup. The error is a clause, for the caller to put in a sentence. */
export function checkDraftRecord(json: unknown): Result<DraftRecord> {
  const record = validate(recordSchema, json);
  const fault = record.ok && faultOf(record.value);
  return fault ? fail(fault) : record;
}

export class DraftStore {
  constructor(private readonly records: Records) {}

  /** The one that was changed last comes first. */
  list(): DraftRecord[] {
    return this.records.read(recordSchema, faultOf).sort((a, b) => b.changedAt - a.changedAt);
  }

  write({ id, board }: Draft, changedAt: number): Result<void> {
    return this.records.write(id, JSON.stringify({ version: 1, id, changedAt, board }));
  }

  remove(id: string): void {
    this.records.remove(id);
  }
}

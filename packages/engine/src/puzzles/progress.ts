// What a player has done in each puzzle: one record for each, in the app's own storage.

import { quote } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import type { Records } from "@simplecity/common/records";
import type { Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import { addDays, streakUpTo, todayAt } from "../core/calendar.ts";
import { type Board, handAfter, placementsSchema, scoreAnswer } from "./board.ts";
import { starsText } from "./rating.ts";

/** The secret by which a server knows a player again. */
export const playerSchema = z.string().check(z.regex(/^[\da-f]{32}$/));

export const recordSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  /** The board as it was left. */
  placements: placementsSchema,
  /** The score in the link that it was opened from, until it is finished. */
  claim: z.optional(z.number()),
  /** A daily that was opened on its own day, so that it still counts just after midnight. */
  isBegunOnTime: z.optional(z.boolean()),
  /** A daily's one answer, or else the best that was finished. */
  result: z.optional(
    z.object({
      placements: placementsSchema,
      score: z.number(),
      stars: z.optional(z.int().check(z.gte(0), z.lte(3))),
      isOnTime: z.boolean(),
      /** Whose answer a server counts it as, and whether one has. */
      player: z.optional(playerSchema),
      isSent: z.optional(z.boolean()),
      /** It came in a backup with no `player`, so only the device that gave it can send it. */
      isForeign: z.optional(z.boolean()),
    }),
  ),
});

export type PuzzleRecord = z.infer<typeof recordSchema>;

/** A large board's code is too long for a file's name. Its end is a checksum. */
const nameOf = (id: string): string => id.slice(-100);

function misfiled({ id }: PuzzleRecord, name: string): string | undefined {
  return nameOf(id) === name ? undefined : `it is about another puzzle, ${quote(id)}`;
}

export function misfit({ placements, result }: PuzzleRecord, board: Board): string | undefined {
  if (!handAfter(board, placements).ok) return "its pieces do not fit the board";
  return !result || scoreAnswer(board, result.placements).ok
    ? undefined
    : "its answer does not fit the board";
}

/** For so long after midnight, a player who comes back is taken to be still at the day before. */
const GRACE_MS = 3_600_000;

export class Progress {
  /** What storage refused, which lasts as long as the game runs. */
  private readonly unsaved = new Map<string, PuzzleRecord>();
  /** Those of `unsaved` that were made while the stored record could not be read. */
  private readonly blind = new Set<string>();

  constructor(private readonly records: Records) {}

  /** By id. It is read afresh, since another tab or game may have played. */
  read(): Map<string, PuzzleRecord> {
    const stored = this.records.read(recordSchema, misfiled);
    return new Map([...stored.map((record) => [record.id, record] as const), ...this.unsaved]);
  }

  /** One puzzle's record. If a board is given, its pieces are sure to fit that. */
  of({ id, board }: { id: string; board?: Board }): PuzzleRecord | undefined {
    const stored = this.records.get(
      nameOf(id),
      recordSchema,
      (record, name) => misfiled(record, name) ?? (board && misfit(record, board)),
    );
    // A result that can be read again must not be replaced by play that knew nothing of it.
    if (stored && this.blind.delete(id) && stored.result) this.unsaved.delete(id);
    return this.unsaved.get(id) ?? stored;
  }

  /** Whether the puzzle has a record that could not be read just now. */
  isStuck(id: string): boolean {
    return this.records.isStuck(nameOf(id));
  }

  write(record: PuzzleRecord): Result<void> {
    const written = this.records.write(nameOf(record.id), JSON.stringify(record));
    if (written.ok) this.unsaved.delete(record.id);
    else this.unsaved.set(record.id, record);
    if (this.isStuck(record.id)) this.blind.add(record.id);
    return written;
  }

  markSent(date: string): void {
    const record = this.of({ id: date });
    if (record?.result && !record.result.isSent)
      this.write({ ...record, result: { ...record.result, isSent: true } });
  }

  /** Yesterday, if its daily was begun then and can still be handed in for the streak. */
  unfinishedDay(today: string): string | undefined {
    const record = this.of({ id: addDays(today, -1) });
    return record?.isBegunOnTime && !record.result ? record.id : undefined;
  }

  /** The daily to open when none is named: today's, unless the player was in the middle of one at midnight. */
  dayToOpen(now: Date): string {
    const today = todayAt(now);
    const isJustAfterMidnight = todayAt(new Date(now.getTime() - GRACE_MS)) !== today;
    return (isJustAfterMidnight && this.unfinishedDay(today)) || today;
  }

  /** Dailies in a row, each handed in on its own day. Today's, while it is open, breaks nothing. */
  streak(today: string): number {
    const records = this.read();
    return streakUpTo(today, (date) => records.get(date)?.result?.isOnTime ?? false);
  }

  streakText(today: string): string | undefined {
    const days = this.streak(today);
    return days > 0 ? `Streak: ${counted(days, "day")}` : undefined;
  }
}

/** What a list says beside a puzzle. */
export function markOf(record: PuzzleRecord | undefined): string {
  if (record?.result?.stars !== undefined) return starsText(record.result.stars);
  return record?.placements.length ? "Begun" : "";
}

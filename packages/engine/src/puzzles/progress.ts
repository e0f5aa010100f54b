// What a player has done in each puzzle: one record for each, in the app's own storage.

import { quote } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import type { Records } from "@simplecity/common/records";
import type { Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import { addDays, streakUpTo, todayAt } from "../core/calendar.ts";
import { type Board, handAfter, placementsSchema, scoreAnswer } from "./board.ts";
import { starsText } from "./rating.ts";

/** The secret that identifies a player to a server. */
export const playerSchema = z.string().check(z.regex(/^[\da-f]{32}$/));

export const recordSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  /** The board as it was left. */
  placements: placementsSchema,
  /** The score in the link that it was opened from, until it is finished. */
  claim: z.optional(z.number()),
  /** True if a daily was opened on its own day. It then counts for the streak even if it is finished on the next day. */
  isBegunOnTime: z.optional(z.boolean()),
  /** For a daily, the answer that was handed in. For any other puzzle, the best answer so far. */
  result: z.optional(
    z.object({
      placements: placementsSchema,
      score: z.number(),
      stars: z.optional(z.int().check(z.gte(0), z.lte(3))),
      isOnTime: z.boolean(),
      /** The player to send the answer as, and whether a server has accepted it. */
      player: z.optional(playerSchema),
      isSent: z.optional(z.boolean()),
      /** It came in a backup with no `player`, so only the device that gave it can send it. */
      isForeign: z.optional(z.boolean()),
    }),
  ),
});

export type PuzzleRecord = z.infer<typeof recordSchema>;

/**
 * A record's name in storage. A large board's code is too long for a file name, so only its end is used, which has
 * its checksum.
 */
const nameOf = (id: string): string => id.slice(-100);

function whyMisnamed({ id }: PuzzleRecord, name: string): string | undefined {
  return nameOf(id) === name ? undefined : `it is about another puzzle, ${quote(id)}`;
}

export function whyNotOnBoard({ placements, result }: PuzzleRecord, board: Board): string | undefined {
  if (!handAfter(board, placements).ok) return "its pieces do not fit the board";
  return !result || scoreAnswer(board, result.placements).ok
    ? undefined
    : "its answer does not fit the board";
}

/** For this long after midnight, yesterday's unfinished daily is opened in place of today's. */
const GRACE_MS = 3_600_000;

export class Progress {
  /** The records that could not be stored. They are kept in memory until the app exits. */
  private readonly unsaved = new Map<string, PuzzleRecord>();
  /** The ids in `unsaved` whose stored record could not be read when they were written. */
  private readonly writtenUnread = new Set<string>();

  constructor(private readonly records: Records) {}

  /** Returns all records by id. It reads the storage each time, since another tab or process may have changed it. */
  read(): Map<string, PuzzleRecord> {
    const stored = this.records.read(recordSchema, whyMisnamed);
    return new Map([...stored.map((record) => [record.id, record] as const), ...this.unsaved]);
  }

  /** Returns one puzzle's record. If a board is given, a record that does not fit it is treated as damaged. */
  of({ id, board }: { id: string; board?: Board }): PuzzleRecord | undefined {
    const stored = this.records.get(
      nameOf(id),
      recordSchema,
      (record, name) => whyMisnamed(record, name) ?? (board && whyNotOnBoard(record, board)),
    );
    // If the stored record is readable again and has a result, it wins over the play that was made without seeing it.
    if (stored && this.writtenUnread.delete(id) && stored.result) this.unsaved.delete(id);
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
    if (this.isStuck(record.id)) this.writtenUnread.add(record.id);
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

  /** Counts the consecutive dailies that were handed in on time. An unfinished daily of today does not end the streak. */
  streak(today: string): number {
    const records = this.read();
    return streakUpTo(today, (date) => records.get(date)?.result?.isOnTime ?? false);
  }

  streakText(today: string): string | undefined {
    const days = this.streak(today);
    return days > 0 ? `Streak: ${counted(days, "day")}` : undefined;
  }
}

/** The text beside a puzzle in a list: its stars, "Begun", or nothing. */
export function progressText(record: PuzzleRecord | undefined): string {
  if (record?.result?.stars !== undefined) return starsText(record.result.stars);
  return record?.placements.length ? "Begun" : "";
}

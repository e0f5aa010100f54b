// Checks a puzzle's record from another device, and merges it with this device's.
import { quote } from "@simplecity/common/escaping";
import { validate } from "@simplecity/common/json";
import { fail, ok, type Result } from "@simplecity/common/result";
import { scoreAnswer } from "./board.ts";
import { findPuzzle } from "./find.ts";
import { type PuzzleRecord, recordSchema, whyNotOnBoard } from "./progress.ts";
import type { Puzzle } from "./puzzle.ts";
import { starsFor } from "./rating.ts";

/** The other device's clock may be ahead of this one's. */
const ANY_DAY = "2999-12-31";

/**
 * Checks a record and works its score out again, so that a false score cannot replace a better result. The error
 * is a clause, for the caller to put in a sentence.
 */
export function checkRecord(json: unknown): Result<{ record: PuzzleRecord; puzzle: Puzzle }> {
  const checked = validate(recordSchema, json);
  if (!checked.ok) return checked;
  const record = checked.value;
  const { id, result } = record;
  const found = /^[\w-]+$/.test(id) ? findPuzzle(id, ANY_DAY) : undefined;
  if (!found?.ok) return fail(`there is no puzzle ${quote(id)} in this version`);
  const puzzle = found.value.id === id ? found.value : { ...found.value, id, kind: "own" as const };
  const fault = whyNotOnBoard(record, puzzle.board);
  if (fault) return fail(fault);
  const scored = result && scoreAnswer(puzzle.board, result.placements);
  if (!result || !scored?.ok || scored.value === result.score) return ok({ record, puzzle });
  const stars = puzzle.rating && starsFor(puzzle.rating, scored.value);
  return ok({ record: { ...record, result: { ...result, score: scored.value, stars } }, puzzle });
}

/**
 * `merged` is `own` itself if `other` adds nothing. `isClash` means that they have different answers to a daily,
 * in which case `own`'s is kept.
 */
export function mergeRecords(
  { kind }: Puzzle,
  own: PuzzleRecord | undefined,
  other: PuzzleRecord,
): { merged: PuzzleRecord; isClash?: boolean } {
  if (!own || (!own.result && own.placements.length === 0 && other.placements.length > 0))
    return { merged: other };
  const { result: mine } = own;
  const { result: theirs } = other;
  if (!theirs) return { merged: own };
  if (kind !== "daily")
    return { merged: mine && mine.score >= theirs.score ? own : { ...own, result: theirs } };
  if (!mine) return { merged: other };
  return {
    // The day counts toward the streak if it did on either device.
    merged: theirs.isOnTime && !mine.isOnTime ? { ...own, result: { ...mine, isOnTime: true } } : own,
    isClash: JSON.stringify([...mine.placements].sort()) !== JSON.stringify([...theirs.placements].sort()),
  };
}

// Finds a puzzle among all the shipped ones. load.ts does the same without loading every daily.
import { ok, type Result } from "@simplecity/common/result";
import { addDays, dayNumber, FIRST_DAY, isDate } from "../core/calendar.ts";
import { type Challenge, makeCode } from "./code.ts";
import { challengeIn } from "./link.ts";
import type { Progress, PuzzleRecord } from "./progress.ts";
import { CAMPAIGN, dailyOf, namedIn, type Puzzle } from "./puzzle.ts";
import { type Rating, starsFor } from "./rating.ts";
import { DAILIES } from "./shipped/dailies.ts";
import { lineStart } from "./shipped/line.ts";

/** Returns a date's puzzle. After the last daily, they repeat from the first. */
export function dailyPuzzle(date: string): Puzzle & { rating: Rating } {
  return dailyOf(date, DAILIES[dayNumber(date) % DAILIES.length] as string);
}

/** The rating of a daily or a lesson, by its id. */
function shippedRating(id: string): Rating | undefined {
  return (isDate(id) && id >= FIRST_DAY ? dailyPuzzle(id) : CAMPAIGN.find((each) => each.id === id))?.rating;
}

/** Works a record's stars out again, since the thresholds may be lower than when it was stored. It never removes a star. */
function withCurrentStars(record: PuzzleRecord): PuzzleRecord {
  const { result } = record;
  const rating = shippedRating(record.id);
  if (!result || !rating) return record;
  return {
    ...record,
    result: { ...result, stars: Math.max(result.stars ?? 0, starsFor(rating, result.score)) },
  };
}

/** A player's records by id, for a page that shows their stars. */
export function recordsToShow(progress: Progress): Map<string, PuzzleRecord> {
  return new Map([...progress.read()].map(([id, record]) => [id, withCurrentStars(record)]));
}

/**
 * Returns the shipped puzzle with this board, or else a custom one. A daily gets its latest date up to tomorrow,
 * since the sender's time zone may be ahead.
 */
export function puzzleFor({ board, claim }: Challenge, today: string): Puzzle {
  const start = lineStart(board);
  const day = DAILIES.findIndex((line) => line.startsWith(start));
  const rounds = Math.max(0, Math.floor((dayNumber(today) + 1 - day) / DAILIES.length));
  const shipped =
    day >= 0
      ? dailyPuzzle(addDays(FIRST_DAY, day + rounds * DAILIES.length))
      : CAMPAIGN.find((each) => lineStart(each.board) === start);
  const own: Puzzle = {
    kind: "own",
    id: makeCode({ board }),
    title: board.title || `A ${board.game} puzzle`,
    board,
  };
  return { ...(shipped ?? own), claim };
}

/**
 * Takes a date, a lesson's id, a code, a link or a pasted result. With no text, it gives the daily of the date
 * `unnamed`.
 */
export function findPuzzle(text: string | undefined, today: string, unnamed = today): Result<Puzzle> {
  const named = namedIn(text, today, unnamed);
  if (!named.ok) return named;
  if ("lesson" in named.value) return ok(named.value.lesson);
  if ("date" in named.value) return ok(dailyPuzzle(named.value.date));
  const challenge = challengeIn(named.value.link);
  return challenge.ok ? ok(puzzleFor(challenge.value, today)) : challenge;
}

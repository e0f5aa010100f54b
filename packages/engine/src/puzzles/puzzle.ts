// What a puzzle is, and how one is named: by its date, its place in the campaign, or its board.
import { quote } from "@simplecity/common/escaping";
import { grouped } from "@simplecity/common/numbers";
import { fail, ok, type Result } from "@simplecity/common/result";
import { addDays, dayNumber, FIRST_DAY, isDate, weekdayOf } from "../core/calendar.ts";
import { GAME_TITLES } from "../core/game-id.ts";
import { linkKindOf } from "../links/payload.ts";
import type { Board } from "./board.ts";
import type { Challenge } from "./code.ts";
import type { Rating } from "./rating.ts";
import { LESSONS } from "./shipped/campaign.ts";
import { DAILY_COUNT } from "./shipped/daily-parts.ts";
import { parseLine } from "./shipped/line.ts";

export interface Puzzle extends Challenge {
  kind: "daily" | "campaign" | "own";
  /** A daily's date, a lesson's id such as "classic-1", or a custom board's code. */
  id: string;
  title: string;
  /** The rule that it teaches. */
  lesson?: string;
  /** A custom board has none until the solver has run. */
  rating?: Rating;
}

export function gameTitleOf({ game }: Board): string {
  return GAME_TITLES[game];
}

export function isClaimPossible({ claim, rating }: Puzzle): boolean {
  return claim !== undefined && claim <= (rating?.stars[2] ?? claim);
}

/** A score in a link is only a claim, and one that no layout reaches is not set as a target. */
export function claimText(puzzle: Puzzle): string | undefined {
  if (puzzle.claim === undefined) return undefined;
  if (!isClaimPossible(puzzle)) return "The link's score is impossible";
  return `${puzzle.claim === puzzle.rating?.stars[2] ? "Match" : "Beat"} ${grouped(puzzle.claim)}`;
}

export const CAMPAIGN: readonly Puzzle[] = Object.entries(LESSONS).flatMap(([game, lessons]) =>
  lessons.map(
    ([title, lesson, line], i): Puzzle => ({
      kind: "campaign",
      id: `${game}-${i + 1}`,
      title,
      lesson,
      ...parseLine(line),
    }),
  ),
);

export function dailyOf(date: string, line: string): Puzzle & { rating: Rating } {
  return { kind: "daily", id: date, title: `${weekdayOf(date)} ${date}`, ...parseLine(line) };
}

export function checkDate(date: string, today: string): Result<string> {
  if (!isDate(date)) return fail(`${quote(date)} is not a date. Write one as ${today}.`);
  if (date < FIRST_DAY) return fail(`The first daily puzzle was on ${FIRST_DAY}.`);
  return date > today
    ? fail(`The puzzle of ${date} is not out yet: today is ${today}. Is the clock right?`)
    : ok(date);
}

/**
 * Returns the puzzle id in the URL of a puzzle page, or "" for today's. Undefined if the text is no such URL, or
 * holds a code.
 */
function nameInAddress(text: string): string | undefined {
  // The last match, since the site may be under a path with the same name.
  const address = [...text.matchAll(/(?<!\/)\/puzzles?\/?(?:index\.html)?(\?[^\s#]*|(?![\w/-]))(#\S*)?/g)].at(
    -1,
  );
  if (!address || linkKindOf(text) || /\/p\/P/.test(text.slice(address.index))) return undefined;
  const [, query = "", fragment = ""] = address;
  const id = /[?&]id=(\d{4}-\d\d-\d\d|[\w-]+|[^&]*)/.exec(query)?.[1] ?? "";
  // Other sites add fragments of their own, which are ignored. Only a bare code or the start of a payload counts as
  // ours.
  if (/^#(p\d*\.?$|P\w{9})/.test(fragment) || (fragment === "#" && !id)) return undefined;
  // A code is read from the whole address, which may have its title.
  return id.startsWith("P") ? undefined : id;
}

/** Decides whether a text names a lesson or a date. Any other text is returned as a link, which may hold a board. */
export function namedIn(
  text: string | undefined,
  today: string,
  unnamed: string,
): Result<{ lesson: Puzzle } | { date: string } | { link: string }> {
  const name = (nameInAddress(text ?? "") ?? text)?.trim() || unnamed;
  const lesson = CAMPAIGN.find(({ id }) => id === name);
  if (lesson) return ok({ lesson });
  if (!/^[\d/.-]+$/.test(name)) return ok({ link: name });
  const date = checkDate(name, today);
  return date.ok ? ok({ date: date.value }) : date;
}

/** Whether the text has a link to a puzzle in it, even a damaged one. */
export function hasPuzzleLink(text: string): boolean {
  return linkKindOf(text) === "puzzle" || /https?:\/\/\S*\/(p\/|puzzles?(?![\w-]))/i.test(text.slice(-4000));
}

/** The latest first. */
export function daysUpTo(today: string): string[] {
  return Array.from({ length: Math.min(dayNumber(today) + 1, DAILY_COUNT) }, (_, i) => addDays(today, -i));
}

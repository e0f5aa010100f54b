import { ok, type Result } from "@simplecity/common/result";
import { dayNumber } from "../core/calendar.ts";
import { dailyOf, namedIn, type Puzzle } from "./puzzle.ts";
import { loadDailyLine } from "./shipped/daily-parts.ts";

/** `findPuzzle` for a browser: it downloads only the dailies that it needs, and rejects if it cannot. */
export async function loadPuzzle(
  text: string | undefined,
  today: string,
  unnamed = today,
): Promise<Result<Puzzle>> {
  const named = namedIn(text, today, unnamed);
  if (!named.ok) return named;
  if ("lesson" in named.value) return ok(named.value.lesson);
  if ("link" in named.value) return (await import("./find.ts")).findPuzzle(text, today, unnamed);
  const { date } = named.value;
  return ok(dailyOf(date, await loadDailyLine(dayNumber(date))));
}

// Merges two devices' records of one island. No game is dropped, and there is still only one first attempt.
import { better, blankRecord, copyId, type IslandRecord, islandOf, type Play } from "./record.ts";

/** The rounds that a game has built, each as text. */
function builtRounds({ state }: Play): string[] {
  return (state as { built: unknown[] }).built.map((round) => JSON.stringify(round));
}

/** Whether `later` is the same game as `earlier`, with at least as many rounds built. */
function continues(later: Play, earlier: Play): boolean {
  const rounds = builtRounds(later);
  return builtRounds(earlier).every((round, i) => round === rounds[i]);
}

/** Of two different games, a finished one keeps the slot before an unfinished one, and otherwise this device's does. */
function choose(mine: Play | undefined, theirs: Play | undefined): { kept?: Play; displaced?: Play } {
  if (!mine || !theirs || continues(mine, theirs)) return { kept: mine ?? theirs };
  if (continues(theirs, mine)) return { kept: theirs };
  return theirs.outcome && !mine.outcome
    ? { kept: theirs, displaced: mine }
    : { kept: mine, displaced: theirs };
}

/** The merged record, and then a record of its own for each game that lost its slot. */
export function mergeIslandRecords(
  mine: IslandRecord,
  theirs: IslandRecord,
): [IslandRecord, ...IslandRecord[]] {
  const first = choose(mine.first, theirs.first);
  const practice = choose(mine.practice, theirs.practice);
  const { begunOn, endedOn } = first.kept === mine.first ? mine : theirs;
  const playedAt = Math.max(mine.playedAt, theirs.playedAt);
  const merged: IslandRecord = {
    ...mine,
    playedAt,
    toBeat: mine.toBeat ?? theirs.toBeat,
    first: first.kept,
    begunOn,
    endedOn,
    practice: practice.kept,
    best: better(mine.best, theirs.best),
    wonWith: [...new Set([...mine.wonWith, ...theirs.wonWith])],
  };
  const copies = [first.displaced, practice.displaced].flatMap((play) =>
    play
      ? { ...blankRecord({ ...islandOf(mine), id: copyId(mine, play.state) }), playedAt, practice: play }
      : [],
  );
  return [merged, ...copies];
}

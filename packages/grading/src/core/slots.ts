// A slot is a figure or a map that is in the same place in every run. Staff can point at one and say what it
// is.
import type { Question, Slot, SlotPlace } from "./evidence.ts";

/** A slot with every place where it was printed. Few are shown, so each is located only when asked. */
export interface FoundSlot extends Omit<Slot, "places"> {
  /** `run` is an index in the runs that were read. */
  places: { run: number; locate(): Omit<SlotPlace, "run"> }[];
}

const MAX_PLACES_IN_A_RUN = 60;

/** Converts offsets in a line from which the `removed` patterns were taken out to offsets in the original line. */
export function spanIn(
  line: string,
  removed: readonly (RegExp | string)[],
  start: number,
  end: number,
): Pick<SlotPlace, "start" | "end"> {
  let text = line;
  const offsets = Array.from({ length: line.length }, (_, i) => i);
  for (const pattern of removed) {
    let gone = 0;
    const remove = (found: string, ...rest: unknown[]): string => {
      offsets.splice((rest.find((each) => typeof each === "number") as number) - gone, found.length);
      gone += found.length;
      return "";
    };
    text = typeof pattern === "string" ? text.replaceAll(pattern, remove) : text.replace(pattern, remove);
  }
  return { start: offsets[start], end: (offsets[end - 1] as number) + 1 };
}

/**
 * Locates each slot in a few runs: the first run, the runs that questions quote, and one more for any slot that
 * those lack. `offset` is the number of runs that are shown before the ones that were read.
 */
export function slotsToShow(
  found: readonly FoundSlot[],
  questions: readonly Question[],
  offset: number,
): Slot[] {
  const runs = new Set([0, ...questions.flatMap(({ run }) => (run === undefined ? [] : run - offset))]);
  for (const { places } of found)
    if (places[0] && !places.some(({ run }) => runs.has(run))) runs.add(places[0].run);
  return found.map(({ places, ...slot }) => ({
    ...slot,
    places: [...runs].flatMap((run) =>
      places
        .filter((place) => place.run === run)
        .slice(0, MAX_PLACES_IN_A_RUN)
        .map(({ locate }) => ({ run: run + offset, ...locate() }))
        .sort((a, b) => a.line - b.line),
    ),
  }));
}

// Says which map and which figure of a student's output is which. What cannot be placed is left out.
import { lettersOf, type RegionSettings } from "@simplecity/engine/region/settings";
import { type Figure, findFigures, type Label, stepIn } from "./find-figures.ts";
import { type FoundMaps, findMaps, type Lines, type PollutionMap, type StateMap } from "./find-maps.ts";
import type { Grid } from "./plan.ts";

const ESCAPES = new RegExp(`${String.fromCharCode(27)}(\\[[\\d;?]*[A-Za-z]|c)`, "g");
const FINAL =
  /\b(final|end(ed|ing)?|finished|complete[d]?|results?|done|last|steady|stabl\w+|settled|stopp\w+|halt\w*|terminat\w+|no (\w+ )?changes?)\b/i;
const END_OF_A_STEP =
  /\b(end of|finished|completed?) (time ?)?step|step \d+ (complete|done|finished|ended|results?)/i;
const AREA_PROMPT =
  /corner|coordinat|\benter\b|\b(min ?)?x ?1\b|\bmin ?x\b|top.?left|selected|requested|specified|chosen|rectang|sub-?region|area analysis|analy[sz]ed/i;
const MOST_LINES = 200_000;

/** Something with the step that it was printed under, if the output numbers its steps. */
export type Stepped<Thing> = Thing & { step?: number };

export interface Reading {
  lines: string[];
  /** Every map of the whole region, in order. */
  maps: Stepped<StateMap>[];
  initial?: StateMap;
  /** The map under a heading that says that it is the final one, or else the last of several. */
  final?: StateMap;
  isFinalAnnounced: boolean;
  /** The maps of the steps. */
  along: Stepped<StateMap>[];
  workers: Stepped<Figure>[];
  goods: Stepped<Figure>[];
  /** The final ones. */
  pollutionMaps: PollutionMap[];
  /** Every time that each was printed. */
  totals: Figure[];
  area: Figure[];
  /** Whether rows that could not be placed lie between two lines. */
  hasUnreadRows(from: number, to: number): boolean;
}

export function linesOf(output: string): string[] {
  return output.replace(ESCAPES, "").split(/\r*\n/, MOST_LINES);
}

function finalOf(
  maps: readonly StateMap[],
  lines: readonly string[],
  found: FoundMaps,
): { map?: StateMap; announced: boolean } {
  const last = maps.at(-1);
  const isHeading = (line: string): boolean => FINAL.test(line) && !END_OF_A_STEP.test(line);
  const announces = (map: StateMap, i: number): boolean =>
    lines.slice(maps[i - 1]?.end ?? Math.max(0, map.start - 3), map.start).some(isHeading);
  const map = maps.findLast(announces);
  const following = map && lines.slice(map.end, last?.start);
  const isEmptied = last && !last.people.some(Boolean) && map?.people.some(Boolean);
  if (map && (map === last || isEmptied || following?.some((line) => AREA_PROMPT.test(line))))
    return { map, announced: true };
  // Rows under a later heading are a final map that could not be placed, and the one before is not it.
  const placed = [...found.pollution, ...found.others];
  const heading = lines.findIndex((line, i) => i >= (last?.end ?? 0) && isHeading(line));
  const unplaced =
    heading >= 0 &&
    [1, 2, 3].some((below) => {
      const line = heading + below;
      const isPlaced = placed.some(({ start, end }) => line >= start - 1 && line < end);
      return found.looksLikeRow(line) && !isPlaced && !/[:=]/.test(lines[line] ?? "");
    });
  return { map: maps.length > 1 && !unplaced ? last : undefined, announced: false };
}

/** The lines from the first that asks for an area or speaks of one. */
function guessArea(lines: readonly string[], from: number, figures: readonly Figure[]): Lines {
  const firstLine = (label: Label): number =>
    figures.find((figure) => figure.label === label && figure.line >= from)?.line ?? lines.length;
  const totalsSeen = Math.max(firstLine("residential"), firstLine("industrial"), firstLine("commercial"));
  const start = lines.findIndex(
    (line, i) =>
      i >= from &&
      !/press enter/i.test(line) &&
      (AREA_PROMPT.test(line) || (i > totalsSeen && /\barea\b/i.test(line))),
  );
  return { start: start < 0 ? lines.length : start, end: lines.length };
}

/** For each line, the step that it belongs to. Most programs put a step's number above its map, and some below. */
function stepsOf(
  announcements: readonly (number | undefined)[],
  maps: readonly StateMap[],
): (number | undefined)[] {
  let current: number | undefined;
  const steps = announcements.map((step) => {
    current = step ?? current;
    return current;
  });
  const below = maps.map(({ end }, i) =>
    announcements.slice(end, maps[i + 1]?.start).filter((step) => step !== undefined),
  );
  const isBelow =
    maps.length > 1 &&
    steps[maps[0]?.start ?? 0] === undefined &&
    below[0]?.[0] === 0 &&
    below.every((numbers) => numbers.length === 1);
  if (isBelow) for (const [i, { start, end }] of maps.entries()) steps.fill(below[i]?.[0], start, end);
  return steps;
}

/**
 * `answers` are the lines that followed the typing of an area's corners, where that is known. The area's figures
 * are then the first that they hold, and are otherwise told by the words around them.
 */
export function readOutput(
  output: string,
  grid: Grid,
  settings: RegionSettings,
  answers?: readonly Lines[],
): Reading {
  const lines = linesOf(output);
  const found = findMaps(lines, grid, lettersOf(settings));
  const inMap = new Uint8Array(lines.length);
  for (const { start, end } of [...found.states, ...found.pollution, ...found.others])
    inMap.fill(1, start, end);
  const figures = findFigures(lines, settings, (line) => inMap[line] === 1);
  const announcements = lines.map((line, i) => (inMap[i] ? undefined : stepIn(line)));
  const inAnswer = new Uint8Array(lines.length);
  for (const { start, end } of answers ?? []) {
    // A program that asks after every step goes on to the next.
    const next = announcements.slice(start, end).findIndex((step) => step !== undefined);
    inAnswer.fill(1, start, next < 0 ? end : start + next);
  }

  const outside = found.states.filter(({ start }) => !inAnswer[start]);
  const stepAt = stepsOf(announcements, outside);
  const maps = outside.map((map) => ({ ...map, step: stepAt[map.start] }));
  const { map: final, announced } = finalOf(maps, lines, found);
  const isLabelled = stepAt.some(Boolean);
  const [first] = maps;
  const isStart = first && (!first.step || !first.people.some(Boolean)) && !(announced && first === final);
  const initial = isStart ? first : undefined;
  const end = final ?? maps.at(-1);
  const along = maps.filter(
    (map) =>
      map !== initial &&
      map.start <= (end?.start ?? 0) &&
      !(announced && map === final) &&
      (map.step !== 0 || map.people.some(Boolean)),
  );
  const supplies = (wanted: Label): Stepped<Figure>[] =>
    figures
      .filter(
        ({ label, line }) =>
          label === wanted && !inAnswer[line] && !(announced && line > (final?.start ?? 0)),
      )
      .map((figure) => ({ ...figure, step: stepAt[figure.line] }))
      .filter(({ step }) => !isLabelled || step !== undefined);

  const after = end?.end ?? 0;
  if (!answers) inAnswer.fill(1, guessArea(lines, after, figures).start);
  const sums = figures.filter(({ label }) => label !== "workers" && label !== "goods");
  const regional = sums.filter(({ line }) => !inAnswer[line]);
  const below = regional.filter(({ line }) => line >= after);
  // Some programs print the totals above the final map.
  const above = regional.filter(
    ({ line, label }) =>
      announced &&
      line < after &&
      line >= (maps.at(-2)?.end ?? 0) &&
      announcements[line] === undefined &&
      !below.some((other) => other.label === label),
  );
  const polluted = found.pollution.filter(({ start }) => !answers || !inAnswer[start]);
  const finalPollution = polluted.filter(({ start }) => start >= (end?.start ?? 0));
  return {
    lines,
    maps,
    initial,
    final,
    isFinalAnnounced: announced,
    along,
    workers: supplies("workers"),
    goods: supplies("goods"),
    pollutionMaps: finalPollution.length > 0 ? finalPollution : polluted.slice(-1),
    totals: [
      ...above.filter((figure) => figure === above.findLast(({ label }) => label === figure.label)),
      ...below,
    ],
    area: sums.filter(({ line }) => inAnswer[line]),
    hasUnreadRows(from, to) {
      let count = 0;
      for (let line = from; line < to; line++)
        if (!inMap[line] && !inAnswer[line] && found.looksLikeRow(line)) count++;
      return count > Math.max(1, grid.length >> 1);
    },
  };
}

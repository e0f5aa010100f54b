// Says which map and which figure of a student's output is which. What cannot be placed is left out.
import { lettersOf, type RegionSettings } from "../settings.ts";
import { type Figure, findFigures, type Label, stepIn } from "./find-figures.ts";
import { type FoundMap, MapFinder } from "./find-maps.ts";
import type { Grid } from "./plan.ts";

const ESCAPES = new RegExp(`${String.fromCharCode(27)}\\[[\\d;?]*[A-Za-z]`, "g");
const FINAL = /\b(final|end(ed|ing)?|finished|complete[d]?|results?|done|last|steady|stable|settled)\b/i;
const AREA_PROMPT =
  /corner|coordinat|\benter\b|\b(min ?)?x ?1\b|\bmin ?x\b|top.?left|selected|requested|specified|chosen|rectang|sub-?region/i;
const MOST_LINES = 200_000;

/** Something that is printed at each step, with the step that it was printed under. */
export interface Stepped {
  step?: number;
  value: string;
}

export interface Reading {
  initial?: string;
  final?: string;
  maps: Stepped[];
  workers: Stepped[];
  goods: Stepped[];
  pollutionMaps: string[];
  /** Every time that each was printed. */
  totals: Figure[];
  area: Figure[];
}

function pollutionMaps(lines: readonly string[], finder: MapFinder): FoundMap[] {
  const isHeading = (line: string): boolean =>
    /pol+ut|smog/i.test(line) && !/(pol+ut|smog)\D*\d+\D*$/i.test(line.replace(/\(.*\)/, ""));
  return lines.flatMap((line, i) =>
    line.length < 2000 && isHeading(line) ? (finder.takeNumbers(i + 1, 5) ?? []) : [],
  );
}

/** The final map: the last under a heading that says so, or else the last of several. */
function finalOf(
  maps: readonly FoundMap[],
  lines: readonly string[],
  finder: MapFinder,
): { map?: FoundMap; announced: boolean } {
  const last = maps.at(-1);
  const announces = (map: FoundMap, i: number): boolean =>
    lines.slice(maps[i - 1]?.end ?? Math.max(0, map.start - 3), map.start).some((line) => FINAL.test(line));
  const map = maps.findLast(announces);
  if (map && (map === last || lines.slice(map.end, last?.start).some((line) => AREA_PROMPT.test(line))))
    return { map, announced: true };
  // Rows under a later heading are a final map that could not be placed, and the one before is not it.
  const heading = lines.findIndex((line, i) => i >= (last?.end ?? 0) && FINAL.test(line));
  const unplaced =
    heading >= 0 &&
    [1, 2, 3].some(
      (below) => finder.looksLikeRow(heading + below) && !/[:=]/.test(lines[heading + below] ?? ""),
    );
  return { map: maps.length > 1 && !unplaced ? last : undefined, announced: false };
}

/** The line from which figures are the area's. */
function areaStart(lines: readonly string[], from: number, figures: readonly Figure[]): number {
  const firstLine = (label: Label): number =>
    figures.find((figure) => figure.label === label && figure.line >= from)?.line ?? lines.length;
  const totalsSeen = Math.max(firstLine("residential"), firstLine("industrial"), firstLine("commercial"));
  const start = lines.findIndex(
    (line, i) => i >= from && (AREA_PROMPT.test(line) || (i > totalsSeen && /\barea\b/i.test(line))),
  );
  return start < 0 ? lines.length : start;
}

export function readOutput(output: string, grid: Grid, settings: RegionSettings): Reading {
  const lines = output.replace(ESCAPES, "").split(/\r?\n/, MOST_LINES);
  const finder = new MapFinder(lines, grid, lettersOf(settings));
  const polluted = pollutionMaps(lines, finder);
  const maps = finder.stateMaps();
  const { map: final, announced } = finalOf(maps, lines, finder);
  const inMap = new Set(
    [...maps, ...polluted].flatMap(({ start, end }) =>
      Array.from({ length: end - start }, (_, i) => start + i),
    ),
  );
  const figures = findFigures(lines, settings, (line) => inMap.has(line));

  const announcements = lines.map((line, i) => (inMap.has(i) ? undefined : stepIn(line)));
  let current: number | undefined;
  const stepAt = announcements.map((step) => {
    current = step ?? current;
    return current;
  });
  const isLabelled = stepAt.some(Boolean);
  const [first] = maps;
  const initial = first && !stepAt[first.start] && !(announced && first === final) ? first : undefined;
  const end = final ?? maps.at(-1);
  const along = maps.filter(
    (map) =>
      map !== initial &&
      map.start <= (end?.start ?? 0) &&
      !(announced && map === final) &&
      stepAt[map.start] !== 0,
  );
  const supplies = (label: Label): Stepped[] =>
    figures
      .filter(
        (figure) =>
          figure.label === label &&
          (!isLabelled || stepAt[figure.line]) &&
          !(announced && figure.line > (final?.start ?? 0)),
      )
      .map(({ line, value }) => ({ step: stepAt[line], value: String(value) }));

  const after = end?.end ?? 0;
  const split = areaStart(lines, after, figures);
  const sums = figures.filter(
    ({ line, label }) => announcements[line] === undefined && label !== "workers" && label !== "goods",
  );
  const below = sums.filter(({ line }) => line >= after && line < split);
  // Some programs print the totals above the final map.
  const above = sums.filter(
    ({ line, label }) =>
      announced &&
      line < after &&
      line >= (maps.at(-2)?.end ?? 0) &&
      !below.some((other) => other.label === label),
  );
  const finalPollution = polluted.filter(({ start }) => start >= after);
  return {
    initial: initial?.cells,
    final: final?.cells,
    maps: along.map(({ start, cells }) => ({ step: stepAt[start], value: cells })),
    workers: supplies("workers"),
    goods: supplies("goods"),
    pollutionMaps: (finalPollution.length > 0 ? finalPollution : polluted.slice(-1)).map(
      ({ cells }) => cells,
    ),
    totals: [
      ...above.filter((figure) => figure === above.findLast(({ label }) => label === figure.label)),
      ...below,
    ],
    area: sums.filter(({ line }) => line >= split),
  };
}

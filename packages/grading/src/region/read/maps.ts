// Says which grid is which, by how it behaves. A map of people has them only on zones, and keeps those that the map
// before it had. A map of pollution follows industry.
import { CODE, zoneOf } from "@simplecity/engine/region/settings";
import { codesOf, type Plan } from "../plan.ts";
import type { PrintedCell } from "./cells.ts";
import type { Lines, PrintedGrid } from "./grids.ts";
import { patternOf } from "./numbers.ts";
import type { Page } from "./page.ts";
import { type Candidate, groupBy, NONE, nameOfSlot, shareThat, sum } from "./slots.ts";
import { POLLUTION } from "./words.ts";

export interface StateMap extends Lines, Pick<PrintedGrid, "flaws"> {
  /** Row by row. */
  people: number[];
  /** The nearest line of words above it, and the few lines above that. */
  heading: string;
  lead: string;
}

export interface PollutionMap extends Lines {
  /** Row by row. Undefined where the map shows something else, and so may hide the pollution there. */
  levels: (number | undefined)[];
}

export interface Maps {
  states: Map<Page, StateMap[]>;
  pollution: Map<Page, PollutionMap[]>;
  /** If no map of pollution was placed: the grids that could be one. */
  couldBePollution: Candidate[];
}

/** The numbers of a grid, or one of its two sets of numbers if each cell has two. */
interface Layer extends PollutionMap {
  page: Page;
  grid: PrintedGrid;
  heading: string;
  slot: string;
  /** Undefined if its own numbers do not tell. */
  isState?: boolean;
  /** The people on the map before it. */
  before: readonly number[];
}

const LINES_ABOVE_FOR_A_HEADING = 5;
/** No rule lets a cell hold this many, but a faulty program's maps can come near it. */
const TOO_MANY_PEOPLE = 50;
/** The share of lived-in cells that may lose people between two maps of people. */
const MOST_SHRUNK = 0.25;
/** What they may gain in a step, on average. */
const MOST_RISE = 2;
/** From this far, industry's pollution is slight by any reading of the rule. */
const FAR = 4;

function headingOf({ lines, grids }: Page, grid: PrintedGrid): string {
  const previous = grids.findLast(({ end }) => end <= grid.start)?.end ?? 0;
  const above = lines.slice(Math.max(previous, grid.start - LINES_ABOVE_FOR_A_HEADING), grid.start);
  return above.findLast((line) => /\p{L}/u.test(line))?.slice(-200) ?? "";
}

function isOnZones(levels: PollutionMap["levels"], codes: readonly number[]): boolean {
  return levels.every((level, i) => !level || zoneOf(codes[i] as number));
}

/** Whether some numbers could be the people on a map that follows another. Undefined if they are all 0. */
function continues(
  levels: PollutionMap["levels"],
  before: readonly number[],
  { grid, refreshRate }: Plan,
): boolean | undefined {
  const codes = codesOf(grid);
  if (!levels.some(Boolean)) return undefined;
  if (!isOnZones(levels, codes) || levels.some((level = 0, i) => level > (before[i] ?? 0) + TOO_MANY_PEOPLE))
    return false;
  const livedIn = [...before.keys()].filter((i) => before[i]);
  const rises = livedIn.map((i) => (levels[i] ?? 0) - (before[i] as number));
  return (
    shareThat(rises, (rise) => rise < 0) <= MOST_SHRUNK &&
    sum(rises) <= MOST_RISE * refreshRate * rises.length
  );
}

/** A cell with no number is 0, unless cells like it never have one on this grid. */
function levelsOf(
  { cells, isLettered }: PrintedGrid,
  codes: readonly number[],
  numberOf: (cell: PrintedCell) => number | undefined,
): PollutionMap["levels"] {
  const numbers = cells.map((cell) => cell && numberOf(cell));
  const kinds = cells.map((cell, i) =>
    cell?.bare !== undefined && numbers[i] === undefined
      ? "taken"
      : zoneOf(codes[i] as number)
        ? "zone"
        : cell
          ? "land"
          : "blank",
  );
  const shown = new Set(kinds.filter((_, i) => numbers[i] !== undefined));
  if (cells.some((cell) => cell?.bare !== undefined && cell.tag !== undefined)) shown.add("taken");
  return numbers.map(
    (number, i) =>
      number ?? (!isLettered || kinds[i] === "zone" || shown.has(kinds[i] as "land") ? 0 : undefined),
  );
}

/** `ofPeople` says of a slot whether its grids are mostly maps of people, where that is known. */
function layersOf(page: Page, ofPeople: ReadonlyMap<string, boolean | undefined>): Layer[] {
  const codes = codesOf(page.plan.grid);
  let before: readonly number[] = [];
  return page.grids.flatMap((grid, index) => {
    const { start, end, cells, isLettered } = grid;
    const heading = headingOf(page, grid);
    const beside = page.grids[index - 1]?.start === start ? "beside" : "";
    const layer = (part: string, levels: Layer["levels"], isState: boolean | undefined): Layer => {
      const slot = [patternOf(heading), isLettered, beside, part].join("|");
      const isOther = index > 0 && ofPeople.get(slot) === false;
      // Some programs let people leave. Pollution that reached a home would lie on other land too.
      const isShrunk =
        ofPeople.get(slot) === true &&
        isOnZones(levels, codes) &&
        levels.some((level, i) => level && codes[i] === CODE.residential);
      const made = {
        page,
        grid,
        start,
        end,
        heading,
        slot,
        levels,
        isState: isOther ? false : isShrunk || isState,
        before,
      };
      if (made.isState) before = levels.map((level) => level ?? 0);
      return made;
    };
    const bare = cells.map((cell) => cell?.bare ?? 0);
    const merged = levelsOf(grid, codes, (cell) => cell.tag ?? cell.bare);
    const hasBare = bare.some(Boolean);
    const hasTags = cells.some((cell) => cell?.tag !== undefined);
    if (hasBare && hasTags && continues(bare, before, page.plan))
      return [
        layer("", bare, true),
        layer(
          "tags",
          levelsOf(grid, codes, (cell) => cell.tag),
          false,
        ),
      ];
    // A grid of nothing but numbers is one of people only if there are some in the homes.
    const couldBePeople =
      isLettered ||
      merged.some((level, i) => level && codes[i] === CODE.residential) ||
      !codes.includes(CODE.residential);
    return [layer("", merged, continues(merged, before, page.plan) && couldBePeople)];
  });
}

/** Whether the grids of one slot are maps of people, by most of them. Where too few tell, the heading may. */
function holdsPeople(slot: readonly Layer[]): boolean | undefined {
  const telling = slot.filter(({ isState }) => isState !== undefined);
  const { heading, grid } = slot[0] as Layer;
  if (telling.length < 3)
    return POLLUTION.test(heading) && !/\d\D*$|popul/i.test(heading) ? false : undefined;
  // Lettered grids with no heading may be of both kinds.
  return (
    shareThat(telling, ({ isState }) => isState) >= 0.5 ||
    (heading === "" && grid.isLettered ? undefined : false)
  );
}

/** A grid that says little by itself is what the others in its slot are. */
function settledLayers(pages: readonly Page[]): Layer[] {
  const slots = groupBy(
    pages.flatMap((page) => layersOf(page, new Map())),
    ({ slot }) => slot,
  );
  const ofPeople = new Map([...slots].map(([key, slot]) => [key, holdsPeople(slot)]));
  const layers = pages.flatMap((page) => layersOf(page, ofPeople));
  for (const layer of layers)
    layer.isState ??=
      !layer.before.some(Boolean) && (layer.grid.isLettered || ofPeople.get(layer.slot) === true);
  return layers;
}

/** Whether a grid is highest around lived-in industry, and empty without it. Undefined if it cannot tell. */
function followsIndustry({ page, levels, before }: Layer): boolean | undefined {
  const width = page.plan.grid[0]?.length ?? 1;
  const codes = codesOf(page.plan.grid);
  const sources = [...before.keys()].filter((i) => before[i] && codes[i] === CODE.industrial);
  if (!levels.some(Boolean)) return sources.length > 0 ? false : undefined;
  const distanceOf = (i: number): number =>
    Math.min(
      ...sources.map((at) =>
        Math.max(
          Math.abs((at % width) - (i % width)),
          Math.abs(Math.floor(at / width) - Math.floor(i / width)),
        ),
      ),
    );
  const distances = levels.map((_, i) => distanceOf(i));
  const mean = (test: (distance: number) => boolean): number => {
    const some = levels.filter((level, i) => level !== undefined && test(distances[i] as number));
    return sum(some) / Math.max(1, some.length);
  };
  return (
    mean((distance) => distance <= 1) > 2 * mean((distance) => distance >= FAR) &&
    mean((distance) => distance <= 1) > 0 &&
    2 * mean((distance) => distance === 0) >= mean((distance) => distance === 1) - 2
  );
}

function sampleOf({ page, heading, start }: Layer): string {
  return [heading, ...page.lines.slice(start, start + 3)]
    .map((line) => line.trim())
    .filter(Boolean)
    .join(" / ");
}

/** `answer` is the staff's: the name of the slot that is the map of pollution, or that there is none. */
export function readMaps(pages: readonly Page[], answer: string | undefined): Maps {
  const layers = settledLayers(pages);
  const fields = [
    ...groupBy(
      layers.filter(({ isState }) => !isState),
      ({ slot }) => slot,
    ),
  ].map(([key, slot]) => {
    // The last in each run is enough to tell by.
    const last = slot.filter((layer, i) => slot[i + 1]?.page !== layer.page);
    const telling = last.flatMap((layer) => followsIndustry(layer) ?? []);
    const { heading, page, end } = slot[0] as Layer;
    const isNamed =
      POLLUTION.test(heading) || (POLLUTION.test(page.lines[end] ?? "") && !/\d/.test(page.lines[end] ?? ""));
    const hasNumbers = slot.some(({ grid }) =>
      grid.cells.some((cell) => (cell?.bare ?? cell?.tag) !== undefined),
    );
    const isOther =
      heading !== "" &&
      last.some(
        ({ levels, before, page }) =>
          page.plan.refreshRate === 1 &&
          levels.some(Boolean) &&
          !before.some((count, i) => count && codesOf(page.plan.grid)[i] === CODE.industrial),
      );
    return {
      name: nameOfSlot(key),
      slot,
      last,
      follows: shareThat(telling, Boolean),
      isNamed,
      hasNumbers,
      isOther,
    };
  });
  const following = fields.filter(({ follows }) => follows > 0.6);
  const chosen = [
    fields.filter(({ name }) => name === answer),
    following.filter(({ isNamed }) => isNamed),
    following,
    fields.filter(({ isNamed, hasNumbers }) => isNamed && hasNumbers),
  ].find(({ length }) => length > 0);
  const placed = new Set(answer === NONE ? [] : chosen?.flatMap(({ slot }) => slot));
  const byPage = groupByPage(pages, layers);
  const unread = pages.flatMap((page) => {
    const lastMap = page.grids.at(-1)?.end ?? Number.POSITIVE_INFINITY;
    const block = page.unread.find(({ start }) => start >= lastMap && !page.cornersTyped?.[start]);
    return block
      ? [
          page.lines
            .slice(block.start, block.end)
            .filter((line) => line.trim())
            .slice(0, 3)
            .join(" / "),
        ]
      : [];
  });
  const couldBe = fields
    .filter(({ hasNumbers, isOther }) => hasNumbers && !isOther)
    .map(({ name, last }) => ({
      name,
      sample: sampleOf(last.find(({ levels }) => levels.some(Boolean)) ?? (last[0] as Layer)),
    }));
  return {
    states: byPage((own) =>
      own
        // Of two maps of people side by side, the second is the later.
        .filter(
          (layer, i) =>
            layer.isState && !own.slice(i + 1).some(({ isState, start }) => isState && start === layer.start),
        )
        .map(({ page, start, end, heading, grid, levels }) => ({
          start,
          end,
          heading,
          lead: page.lines.slice(Math.max(0, start - LINES_ABOVE_FOR_A_HEADING), start).join(" "),
          flaws: grid.flaws,
          people: levels.map((level) => level ?? 0),
        })),
    ),
    pollution: byPage((own) =>
      own.filter((layer) => placed.has(layer)).map(({ start, end, levels }) => ({ start, end, levels })),
    ),
    couldBePollution:
      placed.size > 0 || answer === NONE
        ? []
        : [
            ...couldBe,
            ...(unread.length > pages.length / 4 ? [{ name: "", sample: unread[0] as string }] : []),
          ],
  };
}

function groupByPage(
  pages: readonly Page[],
  layers: readonly Layer[],
): <T>(make: (own: Layer[]) => T) => Map<Page, T> {
  return (make) => new Map(pages.map((page) => [page, make(layers.filter((layer) => layer.page === page))]));
}

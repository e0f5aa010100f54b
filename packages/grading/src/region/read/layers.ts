// Tells the maps of people from a program's other grids by how they behave: people live only on zones, and a
// map mostly keeps the people of the map before it.
import { CODE, zoneOf } from "@simplecity/engine/region/settings";
import { codesOf, type Plan } from "../plan.ts";
import type { PrintedCell } from "./cells.ts";
import { patternOf } from "./numbers.ts";
import type { ParsedOutput } from "./parsed-output.ts";
import type { Lines, PrintedGrid } from "./rows.ts";
import { groupBy, namesOfSlot, shareThat, sumOfKnown } from "./slots.ts";
import { POLLUTION_WORDS } from "./words.ts";

/**
 * A grid's numbers, row by row. An entry is undefined where the cell shows something else, which may hide a
 * number.
 */
export type Levels = (number | undefined)[];

/** The numbers of a grid, or one of its two sets of numbers if each cell has two. */
export interface Layer extends Lines {
  levels: Levels;
  parsed: ParsedOutput;
  grid: PrintedGrid;
  heading: string;
  slot: string;
  /** Whether it is a map of people. Undefined if its own numbers do not tell. */
  isState?: boolean;
  /** The people on the map before it. */
  before: readonly number[];
}

export const LINES_ABOVE_FOR_A_HEADING = 5;
/** No cell gains this many people between two maps, even in a faulty program. */
const TOO_MANY_PEOPLE = 50;
/** The largest share of populated cells that may lose people between two maps of people. */
const MAX_SHRUNK = 0.25;
/** The most that populated cells may gain in a step, on average. */
const MAX_RISE = 2;

function headingOf({ lines, grids }: ParsedOutput, grid: PrintedGrid): string {
  const previous = grids.findLast(({ end }) => end <= grid.start)?.end ?? 0;
  const above = lines.slice(Math.max(previous, grid.start - LINES_ABOVE_FOR_A_HEADING), grid.start);
  return above.findLast((line) => /\p{L}/u.test(line))?.slice(-200) ?? "";
}

function isOnZones(levels: Levels, codes: readonly number[]): boolean {
  return levels.every((level, i) => !level || zoneOf(codes[i] as number));
}

/** Whether some numbers could be the people on a map that follows another. Undefined if they are all 0. */
function continues(
  levels: Levels,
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
    shareThat(rises, (rise) => rise < 0) <= MAX_SHRUNK &&
    sumOfKnown(rises) <= MAX_RISE * refreshRate * rises.length
  );
}

/** Returns a grid's numbers. A cell with no number counts as 0, unless no cell of its kind has one on this grid. */
function levelsOf(
  { cells, isLettered }: PrintedGrid,
  codes: readonly number[],
  numberOf: (cell: PrintedCell, code: number) => number | undefined,
): Levels {
  const numbers = cells.map((cell, i) => cell && numberOf(cell, codes[i] as number));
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

/**
 * `ofPeople` says whether each slot's grids are mostly maps of people, where that is known. `told` has the
 * staff's answers, which override it.
 */
function layersOf(
  parsed: ParsedOutput,
  ofPeople: ReadonlyMap<string, boolean | undefined>,
  told?: ReadonlyMap<string, boolean>,
): Layer[] {
  const codes = codesOf(parsed.plan.grid);
  let before: readonly number[] = [];
  return parsed.grids.flatMap((grid, index) => {
    const { start, end, cells, isLettered } = grid;
    const heading = headingOf(parsed, grid);
    const beside = parsed.grids[index - 1]?.start === start ? "beside" : "";
    const layer = (part: string, levels: Layer["levels"], isState: boolean | undefined): Layer => {
      const slot = [patternOf(heading), isLettered, beside, part].join("|");
      const isRepeat = isState && levels.every((level = 0, i) => level === before[i]);
      const isOther =
        index > 0 &&
        ofPeople.get(slot) === false &&
        !(isRepeat && isLettered && levels.some((level, i) => level && codes[i] !== CODE.industrial));
      // Some programs let people leave, so a shrinking grid can still be of people. Pollution would be on other
      // land too.
      const isShrunk =
        ofPeople.get(slot) === true &&
        isOnZones(levels, codes) &&
        levels.some((level, i) => level && codes[i] === CODE.residential);
      const made = {
        parsed,
        grid,
        start,
        end,
        heading,
        slot,
        levels,
        isState: told?.get(slot) ?? (isOther ? false : isShrunk || isState),
        before,
      };
      if (made.isState) before = levels.map((level) => level ?? 0);
      return made;
    };
    // A blank has no symbol to attach a number to.
    const bare = cells.map((cell, i) => (codes[i] === CODE.empty ? 0 : (cell?.bare ?? 0)));
    const merged = levelsOf(grid, codes, (cell) => cell.tag ?? cell.bare);
    const hasBare = bare.some(Boolean);
    const hasTags = cells.some((cell) => cell?.tag !== undefined);
    if (hasBare && hasTags && continues(bare, before, parsed.plan))
      return [
        layer("", bare, true),
        layer(
          "tags",
          levelsOf(grid, codes, (cell, code) => (code === CODE.empty ? (cell.tag ?? cell.bare) : cell.tag)),
          false,
        ),
      ];
    // A grid of nothing but numbers is one of people only if there are some in the homes.
    const couldBePeople = isLettered || merged.some((level, i) => level && codes[i] === CODE.residential);
    return [layer("", merged, continues(merged, before, parsed.plan) && couldBePeople)];
  });
}

/** Decides by majority whether a slot's grids are maps of people. If too few of them tell, the heading is used. */
function holdsPeople(slot: readonly Layer[]): boolean | undefined {
  const telling = slot.filter(({ isState }) => isState !== undefined);
  const { heading, grid } = slot[0] as Layer;
  if (telling.length < 3)
    return POLLUTION_WORDS.test(heading) && !/\d\D*$|popul/i.test(heading) ? false : undefined;
  // Lettered grids with no heading may be of both kinds.
  return (
    shareThat(telling, ({ isState }) => isState) >= 0.5 ||
    (heading === "" && grid.isLettered ? undefined : false)
  );
}

/** Returns the slots that end a run: they come after the steps' maps, never first, and never twice in one run. */
function closingSlots(layers: readonly Layer[]): string[] {
  const once = [...groupBy(layers, ({ slot }) => slot)].filter(([, slot]) =>
    slot.every(({ parsed, grid }, i) => parsed !== slot[i + 1]?.parsed && grid !== parsed.grids[0]),
  );
  const keys = new Set(once.map(([key]) => key));
  const lastStep = new Map(
    layers
      .filter(({ isState, slot }) => isState && !keys.has(slot))
      .map(({ parsed, start }) => [parsed, start]),
  );
  return once.flatMap(([key, slot]) =>
    slot.every(({ parsed, start }) => start >= (lastStep.get(parsed) ?? 0)) ? key : [],
  );
}

/** The staff's answers, each the name of a slot or `none`. */
export type MapAnswers = Readonly<Partial<Record<"pollution-map" | "final-map", string>>>;

export function isNamedBy(answer: string | undefined, key: string): boolean {
  return answer !== undefined && namesOfSlot(key).includes(answer);
}

/**
 * Decides which grids are maps of people. An unclear grid goes with the others in its slot. The staff can
 * overrule that only for a slot that ends a run, since any other may hold grids of both kinds.
 */
export function classifyLayers(
  outputs: readonly ParsedOutput[],
  answers: MapAnswers,
): { layers: Layer[]; closing: string[] } {
  const slots = groupBy(
    outputs.flatMap((parsed) => layersOf(parsed, new Map())),
    ({ slot }) => slot,
  );
  const ofPeople = new Map([...slots].map(([key, slot]) => [key, holdsPeople(slot)]));
  const settled = (told?: ReadonlyMap<string, boolean>): Layer[] => {
    const layers = outputs.flatMap((parsed) => layersOf(parsed, ofPeople, told));
    for (const layer of layers)
      layer.isState ??=
        !layer.before.some(Boolean) && (layer.grid.isLettered || ofPeople.get(layer.slot) === true);
    return layers;
  };
  const layers = settled();
  const closing = closingSlots(layers);
  const final = answers["final-map"];
  const told = closing
    .filter((key) => final !== undefined || isNamedBy(answers["pollution-map"], key))
    .map((key) => [key, isNamedBy(final, key)] as const);
  return { layers: told.length > 0 ? settled(new Map(told)) : layers, closing };
}

// Reads a program's maps. A format is a way to find a map's rows and cut them into cells. Many formats are
// tried, and the one under which the maps best show the expected buildings is used.
import { BUILDINGS, type ClassicSettings, MAX_SIZE } from "@simplecity/engine/classic/settings";
import type { City } from "@simplecity/engine/classic/state";

export const EMPTY = ".";

export interface PrintedMap {
  /** Each cell's character, with a dot for an empty one. */
  rows: string[][];
  /** The digits of each line above the rows, and the number before each row. */
  columnNumbers: string[];
  rowNumbers: string[];
}

/** What a program printed for a map, and the city that it should show. */
export interface MapSample {
  text: string;
  city: City;
}

interface MapFormat {
  /** The indexes of the lines that are rows. */
  findRows(lines: readonly string[]): number[];
  /** Each row's text, cell by cell. */
  cut(rows: readonly string[]): string[][];
}

/** A format is accepted only if it shows more than this share of the buildings in their places. */
const MIN_AGREEMENT = 0.5;
const MAX_SAMPLES = 8;
/** The widest margin and cell that are tried, in characters. */
const WIDEST_MARGIN = 8;
const WIDEST_CELL = 6;

const BETWEEN_BARS = /^[ \d]*[|│](.*)[|│][ \d]*$/;
const ROW_NUMBER = /^[^\p{L}\d]*(\d+)/u;
const BORDER = /^[\s+|=\-\u2500-\u257f]*[=\-─━═]{2}[\s+|=\-\u2500-\u257f]*$/;
const SEPARATORS = [/\t/, /[,;]/, /[|│┃║]/, /\s+/];

/** Returns the map's letters, indexed by building code. */
export function mapLetters({ buildings }: ClassicSettings): string[] {
  return [EMPTY, ...BUILDINGS.map((building) => buildings[building].letter)];
}

const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

function indexesOf(lines: readonly string[], test: (line: string) => boolean): number[] {
  return lines.flatMap((line, i) => (test(line) ? i : []));
}

/** Whether a line has a word, as a title or a legend does. A run of building letters is not a word. */
function hasWord(letters: readonly string[], line: string): boolean {
  const runs = line.match(/\p{L}+/gu) ?? [];
  return runs.some((run) => [...run].filter((letter) => !letters.includes(letter)).length > 1);
}

/** The longest series of lines whose first numbers count up. */
function numberedRows(lines: readonly string[]): number[] {
  const series: number[][] = [[]];
  let last = Number.NaN;
  for (const i of indexesOf(lines, (line) => ROW_NUMBER.test(line))) {
    const number = Number(ROW_NUMBER.exec(lines[i] as string)?.[1]);
    if (number === last + 1) series.at(-1)?.push(i);
    else series.push([i]);
    last = number;
  }
  return series.sort((a, b) => b.length - a.length)[0] as number[];
}

/** The course's format, with each row between bars. There may be one character between cells. */
const BARS: MapFormat = {
  findRows: (lines) => indexesOf(lines, (line) => BETWEEN_BARS.test(line)),
  cut(rows) {
    const inner = rows.map((row) => [...(BETWEEN_BARS.exec(row)?.[1] ?? "")]);
    const isSpaced = rows.length > 1 && inner.every((row) => Math.abs(row.length - 2 * rows.length) <= 1);
    return isSpaced ? inner.map((row) => rows.map((_, x) => row.slice(2 * x, 2 * x + 2).join(""))) : inner;
  },
};

function formatsFor(letters: readonly string[]): MapFormat[] {
  const isUnnumbered = (line: string): boolean => /^[^1-9]+$/.test(line) && !hasWord(letters, line);
  const finders: MapFormat["findRows"][] = [
    numberedRows,
    (lines) => indexesOf(lines, (line) => isUnnumbered(line) && line.trim() !== "" && !BORDER.test(line)),
    // A row of empty cells may look like a border, or a blank line.
    (lines) => indexesOf(lines, isUnnumbered),
  ];
  const fields = SEPARATORS.flatMap((separator) =>
    range(3).map((skipped) => (row: string, x: number) => row.split(separator)[skipped + x] ?? ""),
  );
  const columns = range(WIDEST_CELL).flatMap((gap) =>
    range(WIDEST_MARGIN + 1).map((margin) => (row: string, x: number) => row.charAt(margin + x * (gap + 1))),
  );
  // Unpadded row numbers shift the cells, so positions are also counted from the end of the row number.
  const starts = [(row: string): string => row, (row: string): string => row.replace(ROW_NUMBER, "")];
  const cuts = [...fields, ...columns].flatMap((cellOf) =>
    starts.map(
      (start): MapFormat["cut"] =>
        (rows) =>
          rows.map(start).map((row) => rows.map((_, x) => cellOf(row, x))),
    ),
  );
  return [BARS, ...finders.flatMap((findRows) => cuts.map((cut) => ({ findRows, cut })))];
}

function gridIn(
  letters: readonly string[],
  { findRows, cut }: MapFormat,
  text: string,
): PrintedMap | undefined {
  const lines = text.split("\n");
  const found = findRows(lines);
  const size = found.length;
  if (size === 0 || size > MAX_SIZE) return undefined;
  const isLetter = (character: string): boolean =>
    character !== EMPTY && (letters.includes(character) || /\p{L}/u.test(character));
  const printed = found.map((i) => lines[i] as string);
  const rows = cut(printed).map((row) => row.map((cell) => [...cell].find(isLetter) ?? EMPTY));
  // A format is rejected if it leaves a letter outside every cell, since that building would seem to be
  // missing.
  const isComplete = (row: string[], y: number): boolean =>
    row.length === size &&
    row.filter(isLetter).length === [...(printed[y] as string)].filter(isLetter).length;
  if (!rows.every(isComplete)) return undefined;
  const above = lines.slice(0, found[0]).filter((line) => !hasWord([], line));
  return {
    rows,
    columnNumbers: above.map((line) => line.replace(/\D/g, "")).filter(Boolean),
    rowNumbers: printed.map((row) => ROW_NUMBER.exec(row)?.[1] ?? ""),
  };
}

/**
 * Counts the buildings that a format shows in their places. A transposed map counts too, since swapping x and y
 * is a fault of the program and not of the format.
 */
function agreement(letters: readonly string[], format: MapFormat, { text, city }: MapSample): number {
  const { size, codes } = city;
  const rows = gridIn(letters, format, text)?.rows;
  if (rows?.length !== size) return 0;
  const count = (letterAt: (x: number, y: number) => string | undefined): number =>
    codes.filter(
      (code, cell) => code !== 0 && letterAt(cell % size, Math.floor(cell / size)) === letters[code],
    ).length;
  return Math.max(
    count((x, y) => rows[y]?.[x]),
    count((x, y) => rows[x]?.[y]),
  );
}

/**
 * Returns a reader for the format that fits these samples best. If none fits, it reads only the course's
 * format.
 */
export function mapReader(
  settings: ClassicSettings,
  all: readonly MapSample[],
): (text: string) => PrintedMap | undefined {
  const letters = mapLetters(settings);
  const samples = all.filter(({ city }) => city.codes.some(Boolean)).slice(0, MAX_SAMPLES);
  const buildings = samples.reduce((sum, { city }) => sum + city.codes.filter(Boolean).length, 0);
  let best = BARS;
  let most = MIN_AGREEMENT * buildings;
  for (const format of formatsFor(letters)) {
    if (most === buildings) break;
    const count = samples.reduce((sum, sample) => sum + agreement(letters, format, sample), 0);
    if (count <= most) continue;
    best = format;
    most = count;
  }
  return (text) => gridIn(letters, best, text);
}

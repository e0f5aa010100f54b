// Measures how well some printed cells agree with a layout.
import type { Point } from "@simplecity/engine";
import { CODE, zoneOf } from "@simplecity/engine/region/settings";
import type { PrintedCell } from "./cells.ts";

/** A grid's cells, row by row. A cell for which nothing was printed is undefined. */
export type Cells = readonly (PrintedCell | undefined)[];

export interface Agreement {
  /** Whether it shows the layout's symbols, and not only numbers. */
  isLettered: boolean;
  /** The cells that are not what the layout has there, with what was printed. */
  flaws: (Point & { text: string })[];
  /** How many cells agree with the layout. */
  support: number;
}

export interface ExpectedLayout {
  codes: readonly number[];
  width: number;
  /** The cells' letters in capitals, indexed by code. */
  letters: readonly string[];
}

const FILLER = /^([.\-_~\u00b7]+|[EXNOB])$/;

function commonest(items: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** A program may draw a kind of cell with a symbol of its own, so long as no other kind has it. */
function isOwnSymbol(
  symbol: string,
  code: number,
  cells: Cells,
  { codes, letters }: ExpectedLayout,
): boolean {
  const drawn = cells.flatMap((cell, i) => (codes[i] === code ? (cell?.symbol ?? []) : []));
  if (code === CODE.empty)
    return (
      (FILLER.test(symbol) || drawn.length > 1) &&
      (!letters.includes(symbol) || (symbol === "-" && drawn.length > 1)) &&
      symbol === commonest(drawn)
    );
  return (
    !letters.includes(symbol) &&
    symbol.length <= 2 &&
    drawn.length > 1 &&
    drawn.every((each) => each === symbol)
  );
}

/** Returns undefined if the cells are not a map of this layout. */
export function agreementOf(cells: Cells, layout: ExpectedLayout): Agreement | undefined {
  const { codes, width, letters } = layout;
  const symbols = new Set(cells.map((cell) => cell?.symbol).filter((symbol) => symbol !== undefined));
  const numbers = cells.filter((cell) => cell?.bare !== undefined).length;
  const own = new Map<string, boolean>();
  const flaws: Agreement["flaws"] = [];
  const flawKinds = new Set<string>();
  let matches = 0;
  for (const [i, code] of codes.entries()) {
    const symbol = cells[i]?.symbol;
    if (symbol === undefined) continue;
    const kind = code + symbol;
    if (symbol === letters[code]) matches++;
    else if (!own.has(kind)) own.set(kind, isOwnSymbol(symbol, code, cells, layout));
    if (own.get(kind) !== false) continue;
    flaws.push({ x: i % width, y: Math.floor(i / width), text: cells[i]?.text ?? "" });
    flawKinds.add(zoneOf(code) ? String(i) : kind);
  }
  const [filler = "."] = symbols;
  const isPlain = symbols.size <= 1 && FILLER.test(filler) && (matches === 0 || flaws.length > 0);
  const hasOnlyZones = codes.every((code, i) =>
    zoneOf(code) ? cells[i] : code === CODE.empty && cells[i]?.bare === undefined,
  );
  if (isPlain && numbers + matches > 0 && !(hasOnlyZones && flaws.length === 0))
    return numbers > 0 ? { isLettered: false, flaws: [], support: numbers } : undefined;
  // It still counts as a map if only a few cells are wrong, or one kind of cell is always drawn as another.
  const isNear =
    flaws.length <= Math.max(1, codes.length >> 3) || (flawKinds.size === 1 && flaws.length < matches);
  const support = matches + numbers;
  if (support === 0)
    return filler === "." && symbols.size > 0 && codes.length > 4
      ? { isLettered: false, flaws: [], support }
      : undefined;
  return isNear ? { isLettered: true, flaws, support } : undefined;
}

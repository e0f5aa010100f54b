import { BUILDINGS, type ClassicSettings, MAX_SIZE } from "@simplecity/engine/classic/settings";

export const EMPTY = ".";

/** By building code. */
export function lettersOf({ buildings }: ClassicSettings): string[] {
  return [EMPTY, ...BUILDINGS.map((building) => buildings[building].letter)];
}

/** A row lies between bars. Its cells may have a character between them, and any filler where they are empty. */
export function readMap(settings: ClassicSettings, text: string): string[][] | undefined {
  const lines = [...text.matchAll(/^[ \d]*[|│](.*)[|│][ \d]*$/gm)].map(([, row = ""]) => [...row]);
  const size = lines.length;
  const letters = lettersOf(settings);
  const isLetter = (cell: string): boolean =>
    cell !== EMPTY && (letters.includes(cell) || /\p{L}/u.test(cell));
  const isSpaced = size > 1 && lines.every((line) => Math.abs(line.length - 2 * size) <= 1);
  const rows = lines.map((line) => {
    const cells = isSpaced ? lines.map((_, x) => line.slice(2 * x, 2 * x + 2)) : line.map((cell) => [cell]);
    return cells.map((cell) => cell.find(isLetter) ?? EMPTY);
  });
  const isSquare = size > 0 && size <= MAX_SIZE && rows.every((row) => row.length === size);
  return isSquare ? rows : undefined;
}

// A road's open sides as bits: 1 north, 2 east, 4 south, 8 west.
const LETTERS = "nesw";

export const DIRECTIONS = [0, 1, 2, 3] as const;

export function opposite(direction: number): number {
  return (direction + 2) % 4;
}

export function opens(sides: number, direction: number): boolean {
  return ((sides >> direction) & 1) === 1;
}

export function sideCount(sides: number): number {
  return DIRECTIONS.filter((direction) => opens(sides, direction)).length;
}

export function rotated(sides: number): number {
  return ((sides << 1) | (sides >> 3)) & 15;
}

export function makeSides(sides: number): string {
  return [...LETTERS].filter((_, direction) => opens(sides, direction)).join("");
}

/** Two to four different letters of `nesw`, in any order. */
export function parseSides(text: string): number | undefined {
  if (!/^[nesw]{2,4}$/.test(text) || new Set(text).size !== text.length) return undefined;
  return [...text].reduce((sides, letter) => sides | (1 << LETTERS.indexOf(letter)), 0);
}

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
  let text = "";
  for (const direction of DIRECTIONS) if (opens(sides, direction)) text += LETTERS[direction];
  return text;
}

/** Two to four different letters of `nesw`, in any order. */
export function parseSides(text: string): number | undefined {
  let sides = 0;
  for (const letter of text) {
    const direction = LETTERS.indexOf(letter);
    if (direction < 0 || opens(sides, direction)) return undefined;
    sides |= 1 << direction;
  }
  return text.length >= 2 ? sides : undefined;
}

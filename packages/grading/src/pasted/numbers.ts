// Compares the numbers in two of region's outputs, without working out what each number means.
import { TERMINAL_CODE } from "../core/terminal.ts";

/** The reference's prompts have numbers that no program need print. */
const PROMPT = /\(MinX.*\)|[XY][12]:/g;

/** Zeros are left out, since many programs print them as blanks. */
function countsOf(numbers: readonly string[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of numbers.map(Number).filter(Boolean)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Whether an output has each of the reference's numbers, at least as often, in whatever order. */
export function hasNumbersOf(reference: string, output: string): boolean {
  const wanted = countsOf(reference.replace(PROMPT, "").match(/\d+/g) ?? []);
  const plain = output.replace(TERMINAL_CODE, "");
  // In a map with no gaps, each digit is a cell.
  const spaced = plain.replace(/[\dA-Z#.·_~-]{4,}/g, (row) => [...row].join(" "));
  return [plain, spaced].some((text) => {
    const found = countsOf(text.match(/\d+/g) ?? []);
    return [...wanted].every(([value, count]) => (found.get(value) ?? 0) >= count);
  });
}

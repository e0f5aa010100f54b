// Finds the main menu by its shape, so that its words and layout may differ from the course's.
import { TERMINAL_CODE } from "../core/terminal.ts";

const NUMBER = new RegExp(`${TERMINAL_CODE.source}|(\\d+)`, "g");
const CHOICES = 9;

/** Returns the first stretch of text whose only numbers count from 1 to 9. It ends at the 9. */
export function findMainMenu(output: string): string | undefined {
  let start = 0;
  let next = 1;
  for (const { index, 1: digits } of output.matchAll(NUMBER)) {
    if (digits === undefined) continue;
    if (digits === "1") start = index;
    next = digits === "1" ? 2 : digits === String(next) ? next + 1 : 1;
    if (next <= CHOICES) continue;
    const text = output.slice(start, index + 1);
    if (/\p{L}/u.test(text)) return text;
  }
  return undefined;
}

// Reads and writes the course's save file: the size, the budget, the turn, and then each cell's building code. A home's
// code is followed by its population.

import { fileLabel, quote } from "@simplecity/common/escaping";
import { filledLines } from "@simplecity/common/lines";
import { grouped, MEGABYTE } from "@simplecity/common/numbers";
import { type Failure, fail, ok, type Result } from "@simplecity/common/result";
import { BUILDINGS, CATEGORY, MAX_SIZE } from "./settings.ts";
import { buildingIn, type City, type ClassicRules, cellAt, startCity } from "./state.ts";

export const MAX_CITY_FILE_BYTES = 4 * MEGABYTE;

interface Word {
  line: number;
  text: string;
}

function* wordsOf(text: string): Generator<Word, undefined> {
  for (const line of filledLines(text)) {
    for (const [word] of line.text.matchAll(/[^\s\u200b]+/g)) yield { line: line.number, text: word };
  }
  return undefined;
}

export function isHome(city: City, cell: number): boolean {
  const building = buildingIn(city, cell);
  return building !== undefined && CATEGORY[building] === "residential";
}

/** The largest population for which every figure stays below 2^53, whatever is built later. */
export function mostPeople(city: City): number {
  const { silverMine, goldMine } = city.rules.settings.buildings;
  const largestFactor = Math.max(2 * silverMine.multiplier, 2 * goldMine.multiplier, 4);
  return Math.floor(Number.MAX_SAFE_INTEGER / (city.codes.length * largestFactor));
}

/** Reads the file's numbers one at a time, and gives an error with the line number for a bad one. */
class Numbers {
  private readonly words: Generator<Word, undefined>;
  private last: Word | undefined;

  constructor(
    text: string,
    private readonly file: string,
  ) {
    this.words = wordsOf(text);
  }

  take(what: string, least = -Number.MAX_SAFE_INTEGER, most = Number.MAX_SAFE_INTEGER): Result<number> {
    const word = this.words.next().value;
    if (!word) {
      if (!this.last) return fail(`${this.file} is empty.`);
      return this.complain(`too few numbers. The file ends at ${quote(this.last.text)}, before ${what}.`);
    }
    this.last = word;
    const isWhole = /^[+-]?\d+$/.test(word.text);
    const value = Number(word.text) + 0;
    if (isWhole && value >= least && value <= most) return ok(value);
    const must = `${what} is ${quote(word.text)}, but must be`;
    if (!isWhole) return this.complain(`${must} a whole number.`);
    if (most <= MAX_SIZE) return this.complain(`${must} from ${least} to ${most}.`);
    if (value < least) return this.complain(`${must} ${grouped(least)} or more.`);
    return this.complain(`${must} at most ${grouped(most)} for the city's figures to stay exact.`);
  }

  leftOver(size: number): Failure | undefined {
    this.last = this.words.next().value;
    if (!this.last) return undefined;
    return this.complain(
      `too many numbers. ${quote(this.last.text)} follows the last of ${size} by ${size} cells.`,
    );
  }

  private complain(complaint: string): Failure {
    return fail(`${this.file}, line ${this.last?.line}: ${complaint}`);
  }
}

/** Whether the text starts with numbers, typos allowed. */
export function looksLikeCityFile(text: string): boolean {
  const numeric = [...wordsOf(text.slice(0, 4096))].slice(0, 20).map((word) => /^[+-]?\d+$/.test(word.text));
  return numeric[0] === true && numeric.filter(Boolean).length > numeric.length / 2;
}

export function parseCityFile(text: string, name: string, rules: ClassicRules): Result<City> {
  const numbers = new Numbers(text, fileLabel(name));
  const size = numbers.take("the size", 1, MAX_SIZE);
  if (!size.ok) return size;
  const budget = numbers.take("the budget");
  if (!budget.ok) return budget;
  const turn = numbers.take("the turn number");
  if (!turn.ok) return turn;

  const city = startCity({ size: size.value }, rules);
  city.budget = budget.value;
  city.turn = turn.value;
  let room = mostPeople(city);
  for (let place = 0; place < city.codes.length; place++) {
    const at = rules.savedCell(place, city.size);
    const cell = cellAt(city, at);
    const code = numbers.take(`the building code at (${at.x},${at.y})`, 0, BUILDINGS.length);
    if (!code.ok) return code;
    city.codes[cell] = code.value;
    if (!isHome(city, cell)) continue;
    const people = numbers.take(`the population at (${at.x},${at.y})`, 0, room);
    if (!people.ok) return people;
    city.people[cell] = people.value;
    room -= people.value;
  }
  return numbers.leftOver(city.size) ?? ok(city);
}

export function makeCityFile(city: City): string {
  const cells = Array.from(city.codes, (_, place) => {
    const cell = cellAt(city, city.rules.savedCell(place, city.size));
    return isHome(city, cell) ? `${city.codes[cell]} ${city.people[cell]}` : city.codes[cell];
  });
  return `${[city.size, city.budget, city.turn, ...cells].join("\n")}\n`;
}

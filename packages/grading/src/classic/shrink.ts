// Cuts a failing transcript down, by whole commands and by buildings.

import { decodeText, encodeText } from "@simplecity/common/encoding";
import { makeCityFile } from "@simplecity/engine/classic/course-file";
import { classicDialogue } from "@simplecity/engine/classic/dialogue";
import { classicRules } from "@simplecity/engine/classic/rules";
import type { ClassicSettings } from "@simplecity/engine/classic/settings";
import { type City, cellAt, copyCity, pointOf, startCity } from "@simplecity/engine/classic/state";
import { MemoryFiles, runTranscript } from "@simplecity/engine/dialogues";
import type { Shrinking } from "../core/gradable.ts";
import type { TestInput } from "../core/program.ts";
import { fewestItems, leastNumber, stillFails } from "../core/reduce.ts";

const SMALL = { commands: 12, buildings: 8 };
const CITY_FILE = "city.txt";

/** A transcript as its opening (typed input, or a city to load) and the commands between that and Quit. */
interface TranscriptParts {
  opening: TestInput | City;
  commands: string[];
}

function inputOf({ opening, commands }: TranscriptParts): TestInput {
  const typed = "stdin" in opening ? decodeText(opening.stdin) : `2\n${CITY_FILE}\n`;
  const files =
    "stdin" in opening ? opening.files : new Map([[CITY_FILE, encodeText(makeCityFile(opening))]]);
  return { stdin: encodeText(`${typed}${commands.join("")}9\n`), files };
}

/** Splits a transcript into its parts, and gives the city as it is before each command. */
function takeApart(settings: ClassicSettings, input: TestInput): { plan: TranscriptParts; cities: City[] } {
  const cities: City[] = [];
  let live: City | undefined;
  const replay = runTranscript(
    classicDialogue(classicRules(settings)),
    input.stdin,
    new MemoryFiles(input.files),
    {
      observe(event) {
        if (event.kind === "began") live = event.state as City;
        if (event.kind === "command" && live) cities.push(copyCity(live));
      },
    },
  );
  const [first = "", ...rest] = replay.commands.map(
    ({ inputStart, inputEnd }) => `${decodeText(replay.input.subarray(inputStart, inputEnd)).trim()}\n`,
  );
  const files = replay.commands[0]?.label === "New Game" ? new Map() : input.files;
  return { plan: { opening: { stdin: encodeText(first), files }, commands: rest.slice(0, -1) }, cities };
}

function builtCells(city: City): number[] {
  return [...city.codes.keys()].filter((cell) => city.codes[cell]);
}

/** Returns a city of this size with only these cells, moved up and left by `by`. */
function rebuilt(city: City, cells: readonly number[], size = city.size, by = { x: 0, y: 0 }): City {
  const next = { ...startCity({ size }, city.rules), budget: city.budget, turn: city.turn };
  for (const cell of cells) {
    const { x, y } = pointOf(city, cell);
    const to = cellAt(next, { x: x - by.x, y: y - by.y });
    next.codes[to] = city.codes[cell] as number;
    next.people[to] = city.people[cell] as number;
  }
  return next;
}

const COORDINATES = /^([234]\s+|1\s+\d\s+)(\d+)\s+(\d+)\n$/;

function cropped(city: City, commands: readonly string[]): TranscriptParts {
  const typed = commands.flatMap((command) => {
    const [, , x, y] = COORDINATES.exec(command) ?? [];
    return x ? [{ x: Number(x), y: Number(y) }] : [];
  });
  const points = [...builtCells(city).map((cell) => pointOf(city, cell)), ...typed];
  const by = {
    x: Math.min(city.size, ...points.map(({ x }) => x)),
    y: Math.min(city.size, ...points.map(({ y }) => y)),
  };
  const size = Math.max(2, ...points.flatMap(({ x, y }) => [x - by.x + 1, y - by.y + 1]));
  return {
    opening: rebuilt(city, builtCells(city), size, by),
    commands: commands.map((command) =>
      command.replace(COORDINATES, (_, before, x, y) => `${before}${x - by.x} ${y - by.y}\n`),
    ),
  };
}

/** Replaces as many of the first commands as it can with a saved file of the city that they produce. */
function* startLater(settings: ClassicSettings, plan: TranscriptParts): Shrinking<TranscriptParts> {
  const { cities } = takeApart(settings, inputOf(plan));
  const { length } = plan.commands;
  const isNewGame = "stdin" in plan.opening && plan.opening.files.size === 0;
  for (let kept = 0; kept <= length; kept += 1 + (kept >> 2)) {
    const opening = cities[length - kept];
    // An empty city in a file is no simpler than a new game.
    if (!opening || (isNewGame && length <= 2)) continue;
    const later = { opening, commands: plan.commands.slice(length - kept) };
    if (yield* stillFails(later, inputOf)) return later;
  }
  const whole = { ...plan, opening: cities[0] ?? plan.opening };
  return !isNewGame && (yield* stillFails(whole, inputOf)) ? whole : plan;
}

function* fewerBuildings(plan: TranscriptParts): Shrinking<TranscriptParts> {
  const { opening, commands } = plan;
  if ("stdin" in opening) return plan;
  const cells = yield* fewestItems(builtCells(opening), (kept) =>
    inputOf({ opening: rebuilt(opening, kept), commands }),
  );
  const city = rebuilt(opening, cells);
  const smaller = cropped(city, commands);
  return (yield* stillFails(smaller, inputOf)) ? smaller : { opening: city, commands };
}

export function* shrinkClassic(settings: ClassicSettings, input: TestInput): Shrinking {
  let { plan } = takeApart(settings, input);
  if (!(yield* stillFails(plan, inputOf))) return input;
  const { opening, commands } = plan;
  const length = yield* leastNumber(0, commands.length, (count) =>
    inputOf({ opening, commands: commands.slice(0, count) }),
  );
  plan = { opening, commands: commands.slice(0, length) };
  for (let round = 0; round < 2; round++) {
    const later: TranscriptParts = yield* startLater(settings, plan);
    plan = yield* fewerBuildings({
      ...later,
      commands: yield* fewestItems(later.commands, (kept) => inputOf({ ...later, commands: kept })),
    });
  }
  return inputOf(plan);
}

export function isSmallClassic(settings: ClassicSettings, input: TestInput): boolean {
  const { plan, cities } = takeApart(settings, input);
  return (
    plan.commands.length + 2 <= SMALL.commands &&
    cities.every((city) => builtCells(city).length <= SMALL.buildings)
  );
}

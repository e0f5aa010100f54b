// Classic's sample runs, and the city that its handout works through.
import { decodeUtf8, encodeText } from "@simplecity/common/encoding";
import { isHome, makeCityFile } from "@simplecity/engine/classic/course-file";
import { classicDialogue } from "@simplecity/engine/classic/dialogue";
import { classicRules } from "@simplecity/engine/classic/rules";
import {
  BUILDINGS,
  type Building,
  buildingCode,
  type ClassicSettings,
  strengthOf,
} from "@simplecity/engine/classic/settings";
import { type City, cellAt, startCity } from "@simplecity/engine/classic/state";
import type { Point } from "@simplecity/engine/core/grid";
import type { Folder } from "@simplecity/engine/dialogues";
import { simulate } from "../../core/program.ts";
import type { SampleRun } from "../../handout/game-handout.ts";
import {
  buildCommand,
  demolishCommand,
  NEXT_TURN,
  newGameCommand,
  type ProbeCommand,
  panels,
  SHOW_MAP,
  SHOW_STATUS,
  saveCommand,
} from "../converse/commands.ts";
import { MenuResponder } from "../converse/responder.ts";

export const CITY_FILE = "city.txt";

interface Placed extends Point {
  building: Building;
  /** A home's population as a share of its base capacity, so that the example suits any variant. */
  filled?: number;
}

/**
 * The example city. One home is nearly full, one has room, one is beside both a hospital and a gold mine, and
 * one loses more people than it has.
 */
export const EXAMPLE: readonly Placed[] = [
  { building: "clinic", x: 1, y: 0 },
  { building: "hospital", x: 2, y: 0 },
  { building: "silverMine", x: 0, y: 1 },
  { building: "goldMine", x: 2, y: 2 },
  { building: "house", x: 0, y: 0, filled: 0.92 },
  { building: "apartment", x: 1, y: 1, filled: 0.3 },
  { building: "house", x: 2, y: 1, filled: 0.4 },
  { building: "house", x: 3, y: 2, filled: 0.06 },
];

export function cityOf(
  settings: ClassicSettings,
  size: number,
  budget: number,
  plan: readonly Placed[],
): City {
  const city = { ...startCity({ size }, classicRules(settings)), budget, turn: 7 };
  for (const { building, filled = 0, ...at } of plan) {
    const cell = cellAt(city, at);
    city.codes[cell] = buildingCode(building);
    if (isHome(city, cell)) city.people[cell] = Math.round(filled * strengthOf(settings, building));
  }
  return city;
}

export function exampleCity(settings: ClassicSettings): City {
  return cityOf(settings, 4, 900, EXAMPLE);
}

export function filesOf(city: City): Folder {
  return new Map([[CITY_FILE, encodeText(makeCityFile(city))]]);
}

/**
 * Records the input for these commands. It depends on the variant, since the game asks for no cell if a building
 * costs too much.
 */
function played(
  settings: ClassicSettings,
  commands: ProbeCommand[],
  city?: City,
): Pick<SampleRun, "stdin" | "files"> {
  const files = city ? filesOf(city) : new Map<string, Uint8Array>();
  const load: ProbeCommand = { kind: "load", lines: ["2", CITY_FILE] };
  const responder = new MenuResponder(city ? [load, ...commands] : commands);
  const answer = (printed: Uint8Array): string | undefined => responder.answer(decodeUtf8(printed));
  simulate(classicDialogue(classicRules(settings)), { stdin: new Uint8Array(), files, answer });
  return { stdin: encodeText(responder.transcript), files };
}

function buildingSample(settings: ClassicSettings): SampleRun {
  const costs = BUILDINGS.map((building) => settings.buildings[building].cost);
  const city = cityOf(
    settings,
    12,
    costs.reduce((sum, cost) => sum + cost),
    [],
  );
  const corner = { x: 11, y: 10 };
  const commands = [
    buildCommand("clinic", corner),
    buildCommand("clinic", corner),
    ...BUILDINGS.slice(1).map((building, x) => buildCommand(building, { x, y: 2 })),
    SHOW_STATUS,
    SHOW_MAP,
    buildCommand("hospital", { x: 0, y: 0 }),
    demolishCommand(corner),
    demolishCommand(corner),
    ...panels([corner]),
    SHOW_STATUS,
    SHOW_MAP,
  ];
  const about =
    "Building until the money is gone, demolishing, and what is printed when either cannot be done.";
  return { name: "3-building", about, ...played(settings, commands, city) };
}

function shrinkingSample(settings: ClassicSettings): SampleRun {
  const plan: Placed[] = [
    { building: "clinic", x: 0, y: 0 },
    { building: "apartment", x: 1, y: 0, filled: 1.508 },
    { building: "house", x: 2, y: 0, filled: 2.9 },
    { building: "house", x: 2, y: 1, filled: 0.5 },
    { building: "goldMine", x: 2, y: 2 },
    { building: "house", x: 0, y: 1, filled: 0.1 },
  ];
  const homes = panels(plan.filter(({ filled }) => filled));
  const commands = [
    SHOW_STATUS,
    ...homes,
    demolishCommand({ x: 2, y: 1 }),
    ...homes,
    SHOW_STATUS,
    NEXT_TURN,
    ...homes,
    SHOW_STATUS,
  ];
  const about = "A crowded city, and a home that has too many people once its neighbor is demolished.";
  return { name: "4-crowded", about, ...played(settings, commands, cityOf(settings, 3, 0, plan)) };
}

function wrongAnswersSample(settings: ClassicSettings): SampleRun {
  const { smallestSize, largestSize } = settings;
  const start = newGameCommand(largestSize, [smallestSize - 2, smallestSize + 1, largestSize + 2]);
  const cells = [`${largestSize} 0`, "0 -1", "left 2", "2 up"];
  const commands: ProbeCommand[] = [
    { ...start, lines: ["3", "new", ...start.lines] },
    { ...SHOW_STATUS, lines: ["0", "10", "help me", ...SHOW_STATUS.lines] },
    buildCommand("house", { x: largestSize - 1, y: 0 }, { types: ["0", "7"], cells }),
    SHOW_MAP,
  ];
  return {
    name: "5-wrong-answers",
    about: "Answers that must be asked for again.",
    ...played(settings, commands),
  };
}

export function classicSamples(settings: ClassicSettings): SampleRun[] {
  const newGame = [
    newGameCommand(settings.smallestSize),
    SHOW_STATUS,
    buildCommand("house", { x: 1, y: 1 }),
    buildCommand("clinic", { x: 0, y: 1 }),
    buildCommand("silverMine", { x: 1, y: 0 }),
    SHOW_MAP,
    NEXT_TURN,
    NEXT_TURN,
    SHOW_STATUS,
  ];
  const survey = [
    SHOW_MAP,
    SHOW_STATUS,
    ...panels(EXAMPLE),
    NEXT_TURN,
    SHOW_STATUS,
    saveCommand("saved.txt"),
  ];
  return [
    {
      name: "1-new-game",
      about: "A new city, its first buildings and two turns.",
      ...played(settings, newGame),
    },
    {
      name: "2-example-city",
      about:
        "The city that this handout works through, with every panel. The `saved.txt` that it writes should be the same as `expected-saved.txt`.",
      ...played(settings, survey, exampleCity(settings)),
    },
    buildingSample(settings),
    shrinkingSample(settings),
    wrongAnswersSample(settings),
  ];
}

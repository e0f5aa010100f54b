// The games that a program is asked to play.

import { encodeText } from "@simplecity/common/encoding";
import { makeCityFile } from "@simplecity/engine/classic/course-file";
import { classicRules } from "@simplecity/engine/classic/rules";
import { BUILDINGS, type Building, type ClassicSettings, codeOf } from "@simplecity/engine/classic/settings";
import { type City, cellAt, pointOf, startCity } from "@simplecity/engine/classic/state";
import { surveyOf } from "@simplecity/engine/classic/survey";
import { EDGES, type Point } from "@simplecity/engine/core/grid";
import type { Folder } from "@simplecity/engine/dialogues";
import { Rng } from "../../core/rng.ts";
import { randomCity } from "../cases.ts";

export type CommandKind =
  "new" | "load" | "build" | "demolish" | "turn" | "save" | "short" | "long" | "status" | "map";

export interface Command {
  kind: CommandKind;
  /** What to type, a line for each prompt. */
  lines: string[];
  at?: Point;
  building?: Building;
  file?: string;
  /** Whether it is sure to be asked just these questions, so that it can be typed ahead. */
  isPlain?: boolean;
}

export interface Probe {
  name: string;
  commands: Command[];
  files: Folder;
}

const WARM_UP_TURNS = 100;
const SIZE = 7;

const plain = (kind: CommandKind, ...lines: string[]): Command => ({ kind, lines, isPlain: true });
const STATUS = plain("status", "5");
const MAP = plain("map", "6");
const TURN = plain("turn", "7");
const typed = ({ x, y }: Point): string => `${x} ${y}`;

function panels(cells: readonly Point[]): Command[] {
  return cells.flatMap((at) => [
    { ...plain("short", "3", typed(at)), at },
    { ...plain("long", "4", typed(at)), at },
  ]);
}

function cellsWithin(size: number): Point[] {
  return Array.from({ length: size * size }, (_, i) => ({ x: i % size, y: Math.floor(i / size) }));
}

/** Everything that the program can say of a city that lies within this many cells of the corner. */
function survey(size: number): Command[] {
  return [STATUS, MAP, ...panels(cellsWithin(size))];
}

/** What it says of one cell and its neighbors. */
function glance(at: Point, size: number): Command[] {
  const near = [at, ...EDGES.map(({ x, y }) => ({ x: at.x + x, y: at.y + y }))];
  return [STATUS, MAP, ...panels(near.filter(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < size))];
}

function build(building: Building, at: Point, refused: { types?: string[]; cells?: string[] } = {}): Command {
  return {
    kind: "build",
    building,
    at,
    lines: ["1", ...(refused.types ?? []), String(codeOf(building)), ...(refused.cells ?? []), typed(at)],
  };
}

function demolish(at: Point): Command {
  return { ...plain("demolish", "2", typed(at)), at };
}

function save(file: string): Command {
  return { ...plain("save", "8", file), file };
}

function begin(...sizes: number[]): Command {
  return { kind: "new", lines: ["1", ...sizes.map(String)] };
}

function loading(
  rng: Rng,
  name: string,
  city: City,
  commands: Command[],
  others: Record<string, string> = {},
): Probe {
  const file = rng.fileName("txt");
  const texts = Object.entries({ ...others, [file]: makeCityFile(city) });
  return {
    name,
    files: new Map(texts.map(([path, text]) => [path, encodeText(text)])),
    commands: [{ kind: "load", file, lines: ["2", file] }, ...commands],
  };
}

/** The probe that a program is first tried on. */
export function firstProbe({ smallestSize }: ClassicSettings): Probe {
  return { name: "a new game", files: new Map(), commands: [begin(smallestSize), STATUS, MAP] };
}

/** Made with no file, for a program that cannot load one. */
function byHand(rng: Rng, settings: ClassicSettings): Probe {
  const size = Math.min(6, settings.smallestSize);
  const first = [
    build("house", { x: 1, y: 1 }),
    build("clinic", { x: 0, y: 1 }),
    build("silverMine", { x: 1, y: 0 }),
    build("house", { x: 0, y: 0 }),
  ];
  const cells = rng.shuffled(cellsWithin(size).filter(({ x, y }) => x > 1 || y > 1)).slice(0, 24);
  const kinds = [...BUILDINGS, "house", "clinic"] as const;
  const commands = [
    begin(settings.smallestSize),
    ...first.flatMap((command) => [command, ...glance(command.at as Point, size)]),
    TURN,
    ...survey(2),
    ...Array.from({ length: WARM_UP_TURNS }, () => TURN),
    ...survey(2),
    ...cells.flatMap((at, i) => [
      build(kinds[i % kinds.length] as Building, at),
      ...glance(at, size).slice(0, 4),
    ]),
    ...[0, 1, 2].flatMap(() => [...survey(size), TURN]),
    ...survey(size),
    save("by-hand.txt"),
    ...cells.slice(0, 2).flatMap((at) => [demolish(at), ...glance(at, size)]),
  ];
  return { name: "a city built by hand", files: new Map(), commands };
}

function editing(rng: Rng, settings: ClassicSettings): Probe {
  const city = randomCity({ settings, rng, strict: false }, 5, 55);
  city.budget =
    4 * BUILDINGS.reduce((sum, building) => sum + settings.buildings[building].cost, 0) + rng.between(1, 9);
  // Two full homes side by side, so that the loss of one leaves the other over its capacity.
  const [kept, lost, empty] = [1, 2, 3].map((x) => ({ x, y: 2 })) as [Point, Point, Point];
  for (const at of [kept, lost]) {
    city.codes[cellAt(city, at)] = codeOf("house");
    city.people[cellAt(city, at)] = 5 * settings.buildings.house.capacity;
  }
  city.codes[cellAt(city, empty)] = 0;
  city.people[cellAt(city, empty)] = 0;
  const free = rng.shuffled(
    cellsWithin(5).filter((at) => !city.codes[cellAt(city, at)] && typed(at) !== typed(empty)),
  );
  const then = (command: Command): Command[] => [command, ...glance(command.at as Point, 5)];
  const others = rng
    .shuffled([...city.codes.keys()].filter((cell) => city.codes[cell] && pointOf(city, cell).y !== 2))
    .slice(0, 3);
  return loading(rng, "building and demolishing", city, [
    ...survey(5),
    ...free.slice(0, BUILDINGS.length).flatMap((at, i) => then(build(BUILDINGS[i] as Building, at))),
    ...then(build("clinic", kept)),
    ...survey(5),
    ...[empty, lost, ...others.map((cell) => pointOf(city, cell))].flatMap((at) => then(demolish(at))),
    ...then(build("house", lost)),
    ...survey(5),
    TURN,
    ...survey(5),
    ...then(build("house", empty, { types: ["0", "7"], cells: ["5 0", "0 5", "-1 0", "0 -1"] })),
  ]);
}

/** A city whose growth rate is small, so that growth is not simply the quota or the whole population. */
function balanced(rng: Rng, settings: ClassicSettings, percent: number, lean: number): City {
  const city = randomCity({ settings, rng, strict: false }, SIZE, percent);
  for (const [i, cell] of rng
    .shuffled([...city.codes.keys()])
    .slice(0, 2 * BUILDINGS.length)
    .entries())
    city.codes[cell] = 1 + (i % BUILDINGS.length);
  city.survey = undefined;
  city.people.fill(0);
  const { homes, health, strength } = surveyOf(city);
  let left = Math.max(0, health + lean * rng.between(11, 99));
  for (const [i, home] of rng.shuffled(homes).entries()) {
    // Some are nearly empty and some nearly full, where the floor and the quota bite.
    const share = [1, (strength[home] as number) - 1, Math.ceil(left / (homes.length - i))][
      i < 6 ? i % 3 : 2
    ] as number;
    city.people[home] = Math.max(0, Math.min(left, share));
    left -= city.people[home] as number;
  }
  city.budget = 40_000 + rng.between(0, 999);
  return city;
}

export function probesOf(settings: ClassicSettings, seed: number): Probe[] {
  const rng = new Rng(Math.imul(seed, 0x9e3779b1) >>> 0);
  const { smallestSize, largestSize } = settings;
  const played = (city: City): Probe =>
    loading(
      rng,
      "a loaded city",
      city,
      [...survey(SIZE), save("copy.txt"), TURN, ...survey(SIZE), TURN, ...survey(SIZE)],
      { "copy.txt": "an older file\n" },
    );
  const budgeted = (building: Building, spare: number): Probe => {
    const city = {
      ...startCity({ size: 4 }, classicRules(settings)),
      budget: Math.max(0, settings.buildings[building].cost + spare),
    };
    return loading(rng, spare < 0 ? "a budget one short" : "an exact budget", city, [
      STATUS,
      MAP,
      build(building, { x: 2, y: 1 }),
      ...glance({ x: 2, y: 1 }, 4),
    ]);
  };
  const corner = { x: largestSize - 1, y: largestSize - 2 };
  const crowded = randomCity({ settings, rng, strict: false }, SIZE, 95);
  const vacant = Math.max(0, crowded.codes.indexOf(0));
  crowded.codes[vacant] = 0;
  crowded.people[vacant] = 0;
  crowded.budget = settings.buildings.house.cost + 1;
  return [
    firstProbe(settings),
    {
      name: "sizes that are refused",
      files: new Map(),
      commands: [
        begin(smallestSize - 2, smallestSize + 1, largestSize + 2, largestSize),
        STATUS,
        MAP,
        build("house", corner),
        ...glance(corner, largestSize),
        save("new.txt"),
      ],
    },
    ...[1, -1, 1, -1].map((lean, i) => played(balanced(rng, settings, i < 2 ? 60 : 90, lean))),
    loading(rng, "a crowded city", crowded, [
      ...survey(SIZE),
      TURN,
      ...survey(SIZE),
      build("house", pointOf(crowded, vacant)),
      ...glance(pointOf(crowded, vacant), SIZE),
    ]),
    editing(rng, settings),
    budgeted(rng.pick(BUILDINGS), 0),
    budgeted(rng.pick(BUILDINGS), -1),
    byHand(rng, settings),
  ];
}

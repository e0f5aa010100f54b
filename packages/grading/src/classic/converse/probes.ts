// Classic's probes: the games that a program is asked to play.
import {
  BUILDINGS,
  type Building,
  buildingCode,
  type ClassicSettings,
} from "@simplecity/engine/classic/settings";
import { type City, cellAt, pointOf } from "@simplecity/engine/classic/state";
import { surveyOf } from "@simplecity/engine/classic/survey";
import type { Point } from "@simplecity/engine/core/grid";
import { probeRng, Rng } from "../../core/rng.ts";
import { randomCity } from "../cases.ts";
import {
  buildCommand,
  type ClassicProbe,
  type ClassicProbeSource,
  cellsWithin,
  demolishCommand,
  emptyCity,
  loading,
  NEXT_TURN,
  newGameCommand,
  type ProbeCommand,
  reportsAround,
  reportsWithin,
  SHOW_MAP,
  SHOW_STATUS,
  saveCommand,
  typedCell,
} from "./commands.ts";
import { pairsProbe } from "./pairs.ts";

const WARM_UP_TURNS = 100;
const SIZE = 8;
/** Rows of building codes in which each home has only one kind of neighbor: clinics, a hospital or a gold mine. */
const STREETS = ["16105130", "25046003"];
/**
 * Houses between clinics. They all change in one turn, which shows whether growths are worked out before any is
 * applied.
 */
const LAST_STREET = "51515151";

/** A probe that builds its city by commands, for a program that cannot load a file. */
function byHand(rng: Rng, settings: ClassicSettings): ClassicProbe {
  const size = Math.min(6, settings.smallestSize);
  const first = [
    buildCommand("house", { x: 1, y: 1 }),
    buildCommand("clinic", { x: 0, y: 1 }),
    buildCommand("silverMine", { x: 1, y: 0 }),
    buildCommand("house", { x: 0, y: 0 }),
  ];
  const cells = rng.shuffled(cellsWithin(size).filter(({ x, y }) => x > 1 || y > 1)).slice(0, 24);
  // Two diagonal homes and two adjacent ones, away from the rest, show which cells count as neighbors.
  const twos =
    settings.smallestSize < 10
      ? []
      : [
          { x: 7, y: 3 },
          { x: 8, y: 4 },
          { x: 3, y: 7 },
          { x: 4, y: 7 },
        ];
  const kinds = [...BUILDINGS, "house", "clinic"] as const;
  const commands = [
    newGameCommand(settings.smallestSize),
    SHOW_STATUS,
    SHOW_MAP,
    ...first.flatMap((command) => [command, ...reportsAround(command.at as Point, size)]),
    NEXT_TURN,
    ...reportsWithin(2),
    ...Array.from({ length: WARM_UP_TURNS }, () => NEXT_TURN),
    ...reportsWithin(2),
    ...cells.flatMap((at, i) => [
      buildCommand(kinds[i % kinds.length] as Building, at),
      ...reportsAround(at, size).slice(0, 4),
    ]),
    ...[0, 1].flatMap(() => [...reportsWithin(size), NEXT_TURN]),
    ...reportsWithin(size),
    saveCommand("by-hand.txt"),
    ...twos.flatMap((at) => [buildCommand("house", at), ...reportsAround(at, settings.smallestSize)]),
    ...[...twos.slice(-1), ...cells.slice(0, 2)].flatMap((at) => [
      demolishCommand(at),
      ...reportsAround(at, settings.smallestSize),
    ]),
  ];
  return { name: "a city built by hand", files: new Map(), commands };
}

function editing(rng: Rng, settings: ClassicSettings): ClassicProbe {
  const city = randomCity({ settings, rng, strict: false }, 5, 55);
  city.budget =
    4 * BUILDINGS.reduce((sum, building) => sum + settings.buildings[building].cost, 0) + rng.between(1, 9);
  // Two full homes side by side, so that the loss of one leaves the other over its capacity.
  const [kept, lost, empty] = [1, 2, 3].map((x) => ({ x, y: 2 })) as [Point, Point, Point];
  for (const at of [kept, lost]) {
    city.codes[cellAt(city, at)] = buildingCode("house");
    city.people[cellAt(city, at)] = 5 * settings.buildings.house.capacity;
  }
  city.codes[cellAt(city, empty)] = 0;
  city.people[cellAt(city, empty)] = 0;
  const free = rng.shuffled(
    cellsWithin(5).filter((at) => !city.codes[cellAt(city, at)] && typedCell(at) !== typedCell(empty)),
  );
  const then = (command: ProbeCommand): ProbeCommand[] => [command, ...reportsAround(command.at as Point, 5)];
  const others = rng
    .shuffled([...city.codes.keys()].filter((cell) => city.codes[cell] && pointOf(city, cell).y !== 2))
    .slice(0, 3);
  return loading(rng, "building and demolishing", city, [
    ...reportsWithin(5),
    ...free.slice(0, BUILDINGS.length).flatMap((at, i) => then(buildCommand(BUILDINGS[i] as Building, at))),
    ...then(buildCommand("clinic", kept)),
    ...reportsWithin(5),
    ...[empty, lost, ...others.map((cell) => pointOf(city, cell))].flatMap((at) => then(demolishCommand(at))),
    ...then(buildCommand("house", lost)),
    ...reportsWithin(5),
    NEXT_TURN,
    ...reportsWithin(5),
    ...then(buildCommand("house", empty, { types: ["0", "7"], cells: ["5 0", "0 5", "-1 0", "0 -1"] })),
  ]);
}

/**
 * Makes a city whose growth rate is small, so that a home's growth is not simply its quota or all of its
 * people. `rateSign` is 1 for a positive rate and -1 for a negative one.
 */
function balanced(rng: Rng, settings: ClassicSettings, percent: number, rateSign: number): City {
  const city = randomCity({ settings, rng, strict: false }, SIZE, percent);
  const streets = rng.shuffled(STREETS).flatMap((street) => [street, "0".repeat(SIZE)]);
  city.codes.set([...streets.join("")].map(Number));
  city.codes.set([...LAST_STREET].map(Number), SIZE * (SIZE - 1));
  city.survey = undefined;
  city.people.fill(0);
  // There must be room for as many people as it takes to bring the rate down, or the quota would decide every growth.
  for (const cell of rng.shuffled([...city.codes.keys()].slice(SIZE * streets.length, -SIZE))) {
    if (2 * surveyOf(city).health <= surveyOf(city).capacity) break;
    city.codes[cell] = buildingCode("apartment");
    city.survey = undefined;
  }
  const { homes, health, strength, appeal, capacity } = surveyOf(city);
  let left = Math.max(0, health + rateSign * rng.between(21, 99));
  let room = capacity;
  const repelled = homes.find((home) => (appeal[home] as number) < 0) as number;
  const smallestFirst = rng
    .shuffled(homes.filter((home) => home !== repelled))
    .sort((a, b) => (strength[a] as number) - (strength[b] as number));
  for (const [i, home] of [repelled, ...smallestFirst].entries()) {
    const own = strength[home] as number;
    // Some homes are nearly empty and some nearly full, to test the limits at 0 and at the capacity.
    const share = [1, own - 1, Math.ceil((left * own) / room)][i < 6 ? i % 3 : 2] as number;
    city.people[home] = Math.max(0, Math.min(left, share));
    left -= city.people[home] as number;
    room -= own;
  }
  city.budget = 40_000 + rng.between(0, 999);
  return city;
}

function crowded(rng: Rng, settings: ClassicSettings): ClassicProbe {
  const city = randomCity({ settings, rng, strict: false }, SIZE, 95);
  const vacant = Math.max(0, city.codes.indexOf(0));
  city.codes[vacant] = 0;
  city.people[vacant] = 0;
  city.budget = settings.buildings.house.cost + 1;
  const at = pointOf(city, vacant);
  return loading(rng, "a crowded city", city, [
    ...reportsWithin(SIZE),
    NEXT_TURN,
    ...reportsWithin(SIZE),
    buildCommand("house", at),
    ...reportsAround(at, SIZE),
  ]);
}

function refusedSizes({ smallestSize, largestSize }: ClassicSettings): ClassicProbe {
  const corner = { x: largestSize - 1, y: largestSize - 2 };
  const start = newGameCommand(largestSize, [smallestSize - 2, smallestSize + 1, largestSize + 2]);
  const commands = [
    start,
    SHOW_STATUS,
    SHOW_MAP,
    buildCommand("house", corner),
    ...reportsAround(corner, largestSize),
    saveCommand("new.txt"),
  ];
  return { name: "sizes that are refused", files: new Map(), commands };
}

/**
 * The probes that check whether a program plays the game at all. One may load a game though it cannot start a
 * new one.
 */
export function firstProbes(settings: ClassicSettings): ClassicProbe[] {
  const size = settings.smallestSize;
  return [
    { name: "a new game", files: new Map(), commands: [newGameCommand(size), SHOW_STATUS, SHOW_MAP] },
    loading(new Rng(1), "an empty city", emptyCity(settings, size, settings.startingBudget), [
      SHOW_STATUS,
      SHOW_MAP,
    ]),
  ];
}

/** The probes for a seed. The first set has one probe twice, to check that the program's output is repeatable. */
export function probesOf(
  settings: ClassicSettings,
  seed: number,
  isFresh: boolean,
  rules: readonly ClassicProbeSource[],
): ClassicProbe[] {
  const rng = probeRng(seed, isFresh);
  const played = (percent: number, rateSign: number, older: Record<string, string> = {}): ClassicProbe =>
    loading(
      rng,
      "a loaded city",
      balanced(rng, settings, percent, rateSign),
      [...reportsWithin(SIZE), saveCommand("copy.txt"), NEXT_TURN, ...reportsWithin(SIZE)],
      older,
    );
  const edited = editing(rng, settings);
  return [
    refusedSizes(settings),
    played(60, 1),
    played(75, -1, { "copy.txt": "an older file\n" }),
    played(90, 1),
    crowded(rng, settings),
    pairsProbe(rng, settings),
    edited,
    ...rules.flatMap((rule) => rule.probes?.(rng, settings) ?? []),
    byHand(rng, settings),
    isFresh ? played(90, -1) : edited,
  ];
}

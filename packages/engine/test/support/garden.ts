// A fourth game, as small as one can be. Whatever works for the real ones must work for it.

import { validate } from "@simplecity/common/json";
import { ok } from "@simplecity/common/result";
import * as z from "zod/mini";
import { type Game, TOO_DEAR } from "../../src/core/game.ts";
import { cellRect, isInside, type Point } from "../../src/core/grid.ts";
import { draw, MAX_SEED, type RngState } from "../../src/core/random.ts";
import { whole } from "../../src/core/schemas.ts";
import { cellsToChange, INSPECT, type Piece } from "../../src/core/view.ts";

interface Settings {
  cost: number;
}

interface Garden extends RngState {
  settings: Settings;
  turn: number;
  seeds: number;
  beds: boolean[];
  wonOn?: number;
}

type Action = "day" | Point;

const SIZE = { width: 4, height: 3 };
const BEDS = SIZE.width * SIZE.height;
const MOST_SEEDS = 1_000_000;
const FLOWER: Piece = { kind: "flower", name: "Flower", glyph: "f", tone: "nature" };

const stateSchema = z.object({
  random: whole(0, MAX_SEED),
  turn: whole(0),
  seeds: whole(0, MOST_SEEDS),
  beds: z.array(z.boolean()).check(z.length(BEDS)),
  wonOn: z.optional(whole(0)),
});

const bedAt = ({ x, y }: Point): number => y * SIZE.width + x;
const flowersIn = ({ beds }: Garden): number => beds.filter(Boolean).length;

function sown(random: number, settings: Settings): Garden {
  return { settings, random, turn: 0, seeds: 2 * settings.cost, beds: new Array(BEDS).fill(false) };
}

export const garden: Game<Settings, Garden, Action> = {
  id: "garden",
  title: "Garden",
  summary: "Plant flowers, which drop seeds.",
  turnName: "Day",
  ranking: "by seed",

  standard: { cost: 2 },
  settingsSchema: z.strictObject({ cost: whole(1, 1000) }),
  settingsOf: (state) => state.settings,

  choices: () => [
    { id: "weather", label: "Weather", least: 0, most: 9999, step: 1, initial: 1, isSeed: true },
  ],
  starters: [{ id: "bare", name: "Bare", about: "Nothing yet.", make: (settings) => sown(1, settings) }],
  start: ({ weather = 1 }, settings) => sown(weather, settings),
  apply(state, action) {
    if (action === "day") {
      state.turn++;
      state.seeds = Math.min(MOST_SEEDS, state.seeds + flowersIn(state) + (draw(state) % 2));
      return undefined;
    }
    if (!isInside(SIZE, action) || state.beds[bedAt(action)])
      return { code: "taken", reason: "No bed is free there." };
    if (state.seeds < state.settings.cost) return { code: TOO_DEAR, reason: "Too few seeds." };
    state.seeds -= state.settings.cost;
    state.beds[bedAt(action)] = true;
    if (flowersIn(state) === BEDS) state.wonOn = state.turn;
    return undefined;
  },
  copy: (state) => ({ ...state, beds: [...state.beds] }),
  nextTurn: "day",
  effort: () => BEDS,

  size: () => SIZE,
  turn: (state) => state.turn,
  purse: {
    funds: (state) => state.seeds,
    lend(state, amount) {
      state.seeds += amount;
    },
    format: (seeds) => `${seeds} seeds`,
  },

  tools: ({ settings }) => [
    INSPECT,
    {
      id: "flower",
      name: "Flower",
      key: "1",
      about: "Drops seeds.",
      gesture: "brush",
      price: settings.cost,
      piece: FLOWER,
    },
  ],
  interpret: (state, _, drag) =>
    cellsToChange(drag, (at) => !state.beds[bedAt(at)]).map(({ x, y }) => ({ x, y })),
  targets: (action) => (action === "day" ? [] : [cellRect(action)]),
  describe: (_, [action]) => (action === "day" ? "A day passes." : "Planted."),

  overlays: () => [],
  scene: ({ beds }) => ({
    tile: (x, y) => ({ ground: "land", piece: beds[bedAt({ x, y })] ? FLOWER : undefined }),
  }),
  stats: (state) => [{ id: "seeds", label: "Seeds", value: state.seeds, about: "To plant." }],
  goal: (state) => ({
    ...{ label: `${BEDS} flowers`, value: flowersIn(state), target: BEDS, stat: "seeds" },
    won:
      state.wonOn === undefined
        ? undefined
        : { turn: state.wonOn, title: "In bloom", detail: "Every bed is full." },
  }),
  inspect: () => [{ text: "A bed", style: "title" }],
  hint: () => undefined,
  instructions: () => [{ title: "The goal", paragraphs: ["Fill the garden."] }],

  actionSchema: z.union([
    z.literal("day"),
    z.object({ x: whole(0, SIZE.width - 1), y: whole(0, SIZE.height - 1) }),
  ]),
  encode: ({ random, turn, seeds, beds, wonOn }) => ({ random, turn, seeds, beds: [...beds], wonOn }),
  decode(json, settings, under) {
    const state = validate(stateSchema, json, under);
    return state.ok ? ok({ ...state.value, settings }) : state;
  },
};

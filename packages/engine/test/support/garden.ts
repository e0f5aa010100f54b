// A fourth game, as small as one can be. Whatever works for the real three must work for it.
import * as z from "zod/mini";
import { cellRect } from "../../src/core/grid.ts";
import { INSPECT } from "../../src/core/view.ts";
import { ok, validate } from "../../src/play.ts";

const stateSchema = z.object({ turn: z.int(), seeds: z.int(), beds: z.array(z.int()).check(z.length(9)) });
const flower = { kind: "flower", name: "Flower", glyph: "f", tone: "nature" };
const place = z.int().check(z.gte(0), z.lte(2));
const start = (_, settings) => ({ settings, turn: 0, seeds: 4, beds: new Array(9).fill(0) });

export const garden = {
  id: "garden",
  title: "Garden",
  summary: "Plant flowers, which drop seeds.",
  turnName: "Day",
  standard: { cost: 2 },
  settingsSchema: z.strictObject({ cost: z.int() }),
  settingsOf: (state) => state.settings,
  choices: () => [],
  starters: [{ id: "bare", name: "Bare", about: "Nothing yet.", make: (settings) => start({}, settings) }],
  start,
  apply(state, action) {
    if (action === "day") {
      state.turn++;
      state.seeds += state.beds.filter(Boolean).length;
    } else if (state.beds[action.y * 3 + action.x]) return { code: "taken", reason: "That bed is taken." };
    else if (state.seeds < state.settings.cost) return { code: "too-dear", reason: "Too few seeds." };
    else {
      state.seeds -= state.settings.cost;
      state.beds[action.y * 3 + action.x] = 1;
    }
    return undefined;
  },
  copy: (state) => ({ ...state, beds: [...state.beds] }),
  nextTurn: "day",
  effort: () => 9,
  size: () => ({ width: 3, height: 3 }),
  turn: (state) => state.turn,
  purse: {
    funds: (state) => state.seeds,
    lend: (state, amount) => Object.assign(state, { seeds: state.seeds + amount }),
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
      piece: flower,
    },
  ],
  interpret: (_state, _tool, drag) => drag.cells.map(({ x, y }) => ({ x, y })),
  targets: (action) => (action === "day" ? [] : [cellRect(action)]),
  describe: () => "Done.",
  overlays: () => [],
  scene: ({ beds }) => ({
    tile: (x, y) => ({ ground: "land", piece: beds[y * 3 + x] ? flower : undefined }),
  }),
  stats: (state) => [{ id: "seeds", label: "Seeds", value: state.seeds, about: "To plant." }],
  goal: (state) => ({
    label: "9 flowers",
    value: state.beds.filter(Boolean).length,
    target: 9,
    stat: "seeds",
  }),
  inspect: () => [{ text: "A bed", style: "title" }],
  hint: () => undefined,
  instructions: () => [{ title: "The goal", paragraphs: ["Fill the garden."] }],
  actionSchema: z.union([z.literal("day"), z.object({ x: place, y: place })]),
  encode: ({ turn, seeds, beds }) => ({ turn, seeds, beds: [...beds] }),
  decode(json, settings, under) {
    const state = validate(stateSchema, json, under);
    return state.ok ? ok({ ...state.value, settings }) : state;
  },
};

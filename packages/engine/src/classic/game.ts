import { ok } from "@simplecity/common/result";
import { dollars } from "../core/amounts.ts";
import type { Game } from "../core/game.ts";
import { GAME_TITLES } from "../core/game-id.ts";
import { cellRect } from "../core/grid.ts";
import { applyToCity, type ClassicAction } from "./actions.ts";
import { looksLikeCityFile, makeCityFile, parseCityFile } from "./course-file.ts";
import { classicInstructions } from "./guide.ts";
import { classicHint } from "./hints.ts";
import { classicRules } from "./rules.ts";
import { CLASSIC_OVERLAYS, classicScene } from "./scene.ts";
import { classicActionSchema, classicSettingsSchema, decodeCity, encodeCity } from "./schemas.ts";
import { type ClassicSettings, STANDARD_CLASSIC } from "./settings.ts";
import { CLASSIC_STARTERS } from "./starters.ts";
import { type City, copyCity, startCity } from "./state.ts";
import { classicTools, describeClassic, interpretClassic } from "./tools.ts";
import { classicGoal, classicStats, inspectCity } from "./view.ts";

/** After a change of buildings, every cell's neighbors are counted again. */
function effort(city: City, action: ClassicAction): number {
  return city.codes.length * (action.type === "turn" ? 1 : 5);
}

export const classic: Game<ClassicSettings, City, ClassicAction> = {
  id: "classic",
  title: GAME_TITLES.classic,
  summary: "Homes, mines and clinics on a small grid. Where each stands is everything.",
  turnName: "Turn",
  ranking: "together",

  standard: STANDARD_CLASSIC,
  settingsSchema: classicSettingsSchema,
  settingsOf: (city) => city.rules.settings,

  choices: ({ smallestSize, largestSize }) => [
    { id: "size", label: "Size", least: smallestSize, most: largestSize, step: 2, initial: smallestSize },
  ],
  starters: CLASSIC_STARTERS,
  start: (setup, settings) =>
    startCity({ size: setup.size ?? settings.smallestSize }, classicRules(settings)),
  apply: applyToCity,
  copy: copyCity,
  nextTurn: { type: "turn" },
  effort,
  leastEffort: effort,

  size: (city) => ({ width: city.size, height: city.size }),
  turn: (city) => city.turn,
  purse: {
    funds: (city) => city.budget,
    lend(city, amount) {
      city.budget += amount;
    },
    format: dollars,
  },

  tools: classicTools,
  interpret: interpretClassic,
  targets: (action) => (action.type === "turn" ? [] : [cellRect(action)]),
  describe: describeClassic,

  overlays: () => CLASSIC_OVERLAYS,
  scene: classicScene,
  stats: classicStats,
  goal: classicGoal,
  inspect: inspectCity,
  hint: classicHint,
  instructions: classicInstructions,

  actionSchema: classicActionSchema,
  encode: encodeCity,
  decode: decodeCity,
  courseFiles: {
    recognises: looksLikeCityFile,
    read({ name, text }, settings) {
      const city = parseCityFile(text, name, classicRules(settings));
      return city.ok ? ok({ content: city.value, warnings: [] }) : city;
    },
    write: (city, baseName) => [{ name: `${baseName}.txt`, text: makeCityFile(city) }],
  },
};

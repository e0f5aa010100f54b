import { grouped } from "@simplecity/common/numbers";
import type { Game } from "../core/game.ts";
import { GAME_TITLES } from "../core/game-id.ts";
import { cellRect } from "../core/grid.ts";
import { MAX_SEED } from "../core/random.ts";
import { applyToTown, type HarborAction } from "./actions.ts";
import { censusOf } from "./figures.ts";
import { harborInstructions } from "./guide.ts";
import { harborHint } from "./hints.ts";
import { networkOf } from "./roads.ts";
import { HARBOR_OVERLAYS, harborScene } from "./scene.ts";
import { decodeTown, encodeTown, harborActionSchema, harborSettingsSchema } from "./schemas.ts";
import { type HarborSettings, STANDARD_HARBOR } from "./settings.ts";
import { HARBOR_STARTERS } from "./starters.ts";
import { copyTown, MAP_SIZE, startTown, type Town } from "./state.ts";
import { describeHarbor, harborShortcut, harborTools, harborWarning, interpretHarbor } from "./tools.ts";
import { harborGoal, harborStats, inspectTown } from "./view.ts";

export const harbor: Game<HarborSettings, Town, HarborAction> = {
  id: "harbor",
  title: GAME_TITLES.harbor,
  summary: "Haul coal by road to the ports, and keep your people fed and employed.",
  turnName: "Turn",
  ranking: "by seed",

  standard: STANDARD_HARBOR,
  settingsSchema: harborSettingsSchema,
  settingsOf: (town) => town.settings,

  choices: () => [{ id: "seed", label: "Seed", least: 0, most: MAX_SEED, step: 1, initial: 1, isSeed: true }],
  starters: HARBOR_STARTERS,
  start: ({ seed = 1 }, settings) => startTown(seed, settings),
  apply: applyToTown,
  copy: copyTown,
  nextTurn: { type: "turn" },
  effort(town, action) {
    if (action.type === "turn") return town.tiles.length + networkOf(town).links.length;
    // After a change of tiles, the roads are walked again from every depot.
    return town.tiles.length * (1 + censusOf(town).depots.length);
  },
  leastEffort: (town) => town.tiles.length,

  size: () => MAP_SIZE,
  turn: (town) => town.turn,
  purse: {
    funds: (town) => town.coal,
    lend(town, amount) {
      town.coal += amount;
    },
    format: (amount) => `${grouped(amount)} coal`,
  },

  tools: harborTools,
  interpret: interpretHarbor,
  shortcut: harborShortcut,
  targets: (action) =>
    action.type === "turn" ? [] : [action, ...(action.type === "move" ? [action.to] : [])].map(cellRect),
  warning: harborWarning,
  describe: describeHarbor,

  overlays: () => HARBOR_OVERLAYS,
  scene: harborScene,
  stats: harborStats,
  goal: harborGoal,
  inspect: inspectTown,
  hint: harborHint,
  instructions: harborInstructions,

  actionSchema: harborActionSchema,
  encode: encodeTown,
  decode: decodeTown,
};

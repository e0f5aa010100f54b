import type { Choice, Game } from "../core/game.ts";
import { GAME_TITLES } from "../core/game-id.ts";
import { MAX_SCREEN_SIDE } from "../core/grid.ts";
import { applyToRegion, type RegionAction } from "./actions.ts";
import { regionCourseFiles } from "./course-files.ts";
import { regionGoal } from "./goal.ts";
import { regionInstructions } from "./guide.ts";
import { regionHint } from "./hints.ts";
import { regionRules } from "./rules.ts";
import { regionOverlays, regionScene } from "./scene.ts";
import {
  decodeRegion,
  encodeRegion,
  regionActionSchema,
  regionSettingsSchema,
  sameRegion,
} from "./schemas.ts";
import { type RegionSettings, STANDARD_REGION } from "./settings.ts";
import { REGION_STARTERS } from "./starters.ts";
import { copyRegion, type Region, startRegion } from "./state.ts";
import { describeRegion, interpretRegion, regionTools } from "./tools.ts";
import { inspectRegion, regionStats } from "./view.ts";

const USUAL_SIDE = 16;

function side(id: string, label: string): Choice {
  return { id, label, least: 1, most: MAX_SCREEN_SIDE, step: 1, initial: USUAL_SIDE };
}

export const region: Game<RegionSettings, Region, RegionAction> = {
  id: "region",
  title: GAME_TITLES.region,
  summary: "Paint zones and power lines, then watch them grow, trade and pollute.",
  turnName: "Step",

  standard: STANDARD_REGION,
  settingsSchema: regionSettingsSchema,
  settingsOf: (state) => state.rules.settings,

  choices: () => [side("width", "Width"), side("height", "Height")],
  starters: REGION_STARTERS,
  start: ({ width = USUAL_SIDE, height = USUAL_SIDE }, settings) =>
    startRegion({ width, height, codes: new Uint8Array(width * height) }, regionRules(settings)),
  apply: applyToRegion,
  copy: (state) => copyRegion(state),
  nextTurn: { type: "turn" },
  effort: (state) => state.effort,
  leastEffort: (_, action) => (action.type === "paint" ? action.width * action.height : 0),

  size: ({ width, height }) => ({ width, height }),
  turn: (state) => state.step,

  tools: regionTools,
  interpret: interpretRegion,
  targets: (action) => (action.type === "paint" ? [action] : []),
  describe: describeRegion,

  overlays: regionOverlays,
  scene: regionScene,
  stats: regionStats,
  goal: regionGoal,
  inspect: inspectRegion,
  hint: regionHint,
  instructions: regionInstructions,

  actionSchema: regionActionSchema,
  encode: encodeRegion,
  sameState: sameRegion,
  decode: decodeRegion,
  courseFiles: regionCourseFiles,
};

// The entry point for playing. It imports none of the others.

export type { Failure, FailureCode, Result } from "@simplecity/common/result";
export type { CharterAction } from "./charter/actions.ts";
export { charter } from "./charter/game.ts";
export type { CharterSettings } from "./charter/settings.ts";
export type { CharterState } from "./charter/state.ts";
export type { ClassicAction } from "./classic/actions.ts";
export { classic } from "./classic/game.ts";
export type { ClassicSettings } from "./classic/settings.ts";
export type { City } from "./classic/state.ts";
export { changeText } from "./core/amounts.ts";
export type { Game, TextFile } from "./core/game.ts";
export { covers, EDGES, isInside, type Point, type Rect, type Size, samePoint } from "./core/grid.ts";
export type { Refusal } from "./core/refusal.ts";
export { outcomeText } from "./core/rounds.ts";
export type {
  Goal,
  Line,
  Overlay,
  Piece,
  Scene,
  Tile,
  Tone,
} from "./core/view.ts";
export { findGame, GAMES } from "./games.ts";
export type { HarborAction } from "./harbor/actions.ts";
export { harbor } from "./harbor/game.ts";
export type { HarborSettings } from "./harbor/settings.ts";
export type { Town } from "./harbor/state.ts";
export type { RegionAction } from "./region/actions.ts";
export { region } from "./region/game.ts";
export type { RegionSettings } from "./region/settings.ts";
export type { Region } from "./region/state.ts";
export { exportCity, exportWarning } from "./saves/export.ts";
export { cleanName, fileNameFor, MAX_NAME_LENGTH } from "./saves/names.ts";
export { type Opened, openFile } from "./saves/open.ts";
export { type NamedBytes, openTogether, type VariantFile } from "./saves/open-together.ts";
export { parseSave, peekAtSave } from "./saves/parse-save.ts";
export {
  anySeed,
  rankedSeed,
  SEED_OF_THE_DAY,
  seedOfDay,
  seedOn,
  standingOf,
  whyUnranked,
} from "./saves/ranking.ts";
export { Recorder } from "./saves/recorder.ts";
export { MAX_SAVE_BYTES } from "./saves/save-format.ts";
export {
  isStandard,
  makeVariant,
  parseVariant,
  type Variant,
  variantFrom,
} from "./saves/variant.ts";
export { type Summary, summaryOf, type Verified, verifyCity } from "./saves/verify.ts";
export { makeSave, writeSave } from "./saves/write-save.ts";
export { newGame, starterGame } from "./session/begin.ts";
export {
  APP_COMMANDS,
  type AppCommandId,
  appCommandsFor,
  COMMANDS,
  type CommandId,
  CURSOR_KEYS,
  commandForKey,
  keyLabel,
} from "./session/commands.ts";
export { Controller } from "./session/controller.ts";
export { History } from "./session/history.ts";
export { FOLD_NOTICE } from "./session/moves.ts";
export { previewMove } from "./session/preview.ts";
export { isOnMove, type Screen, type StatView } from "./session/screen.ts";

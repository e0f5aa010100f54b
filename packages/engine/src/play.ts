// The entry point for playing. It imports none of the others.
export { classic } from "./classic/game.ts";
export type { Choice, Game, Setup, TextFile } from "./core/game.ts";
export { clamp, covers, EDGES, isInside, type Point, type Rect, type Size, samePoint } from "./core/grid.ts";
export { type Failure, fail, ok, pastLimit, type Refusal, type Result } from "./core/result.ts";
export type {
  Goal,
  Hint,
  Line,
  Overlay,
  Piece,
  Scene,
  Section,
  Shade,
  Stat,
  Tile,
  Tone,
  Tool,
} from "./core/view.ts";
export { findGame, GAMES } from "./games.ts";
export { harbor } from "./harbor/game.ts";
export { region } from "./region/game.ts";
export { exportCity, exportWarning } from "./saves/export.ts";
export { type Opened, openFile } from "./saves/open.ts";
export { type NamedBytes, openTogether, type RulesFile } from "./saves/open-together.ts";
export {
  anySeed,
  rankedSeed,
  SEED_OF_THE_DAY,
  type Standing,
  seedOfDay,
  standingOf,
} from "./saves/ranking.ts";
export { Recorder } from "./saves/recorder.ts";
export {
  isStandard,
  MAX_RULES_BYTES,
  makeRules,
  parseRules,
  type Variant,
  variantFrom,
} from "./saves/rules-file.ts";
export {
  cleanName,
  fileNameFor,
  MAX_NAME_LENGTH,
  MAX_SAVE_BYTES,
  makeSave,
  parseSave,
  peekAtSave,
} from "./saves/save-format.ts";
export { type Summary, type Verified, verifyCity } from "./saves/verify.ts";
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
export { History, type Sample } from "./session/history.ts";
export { FOLD_NOTICE } from "./session/moves.ts";
export { type Effect, type Preview, previewMove } from "./session/preview.ts";
export { isOnMove, type Screen, type StatView, type ToolView } from "./session/screen.ts";
export { skipUntilAffordable } from "./session/skip.ts";
export { decodeText, encodeText, joinBytes, toUtf8 } from "./text/encoding.ts";
export { parseJson, validate } from "./text/json.ts";
export {
  amountText,
  changeText,
  counted,
  fileLabel,
  grouped,
  listed,
  MEGABYTE,
  printable,
  quote,
  shorten,
  timeAgo,
  unusedName,
} from "./text/wording.ts";

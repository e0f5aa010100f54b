// Puzzles, with the shipped boards. It is an entry point of its own, so that open play loads none of it.

export { isDate, latestDateAt, todayAt } from "./core/calendar.ts";
export type { Frame } from "./core/puzzle-rules.ts";
export type { Site } from "./links/payload.ts";
export { LINK_ROUTES, linkKindOf } from "./links/payload.ts";
export { type Appraisal, appraise } from "./puzzles/appraisal.ts";
export { Attempt, FINISH_KEY, PUZZLE_COMMANDS, type PuzzleResult } from "./puzzles/attempt.ts";
export {
  type Board,
  type Placement,
  placementsSchema,
  scoreAnswer,
  sizeOf,
} from "./puzzles/board.ts";
export { MAX_BOARD_BYTES, parseBoard } from "./puzzles/board-file.ts";
export { type Challenge, makeCode, parseCode } from "./puzzles/code.ts";
export {
  addedToHand,
  type Brush,
  blankBoard,
  brushesFor,
  finishedBoard,
  painted,
  resized,
  strokeLetter,
  takenFromHand,
} from "./puzzles/draft.ts";
export { checkDraftRecord, type Draft, DraftStore } from "./puzzles/draft-store.ts";
export { dailyPuzzle, findPuzzle, puzzleFor, recordsToShow } from "./puzzles/find.ts";
export { FRAME_MS, framesOf, type Layout, puzzleGame, sceneOf } from "./puzzles/game.ts";
export { packPuzzle, puzzleLink, siteIn } from "./puzzles/link.ts";
export { loadPuzzle } from "./puzzles/load.ts";
export { checkRecord, mergeRecords } from "./puzzles/merge.ts";
export { Progress, type PuzzleRecord, playerSchema, progressText } from "./puzzles/progress.ts";
export {
  CAMPAIGN,
  checkDate,
  claimText,
  daysUpTo,
  gameTitleOf,
  hasPuzzleLink,
  type Puzzle,
} from "./puzzles/puzzle.ts";
export { starsFor, starsText } from "./puzzles/rating.ts";
export { PUZZLE_GAMES, PUZZLE_RULES } from "./puzzles/registry.ts";
export { checkSearch, type SearchOptions, solve } from "./puzzles/solve.ts";

// The entry point for islands: today's, any seed's, what a player has done on them, and their links.

export { addDays, todayAt } from "./core/calendar.ts";
export type {
  Card,
  CardOffer,
  CardView,
  CellView,
  Ending,
  Outcome,
  Pass,
  RoundView,
  StopCause,
  ZoneView,
} from "./core/rounds.ts";
export { outcomeText } from "./core/rounds.ts";
export { IslandAttempt } from "./islands/attempt.ts";
export {
  dailyIsland,
  ISLAND_GAME,
  type Island,
  islandOfDay,
  islandTitle,
  islandWithSeed,
} from "./islands/island.ts";
export { islandIn, islandLink } from "./islands/link.ts";
export { mergeIslandRecords } from "./islands/merge.ts";
export { IslandProgress, type IslandStats, islandMark } from "./islands/progress.ts";
export { islandOf, islandRecordFault, islandRecordSchema } from "./islands/record.ts";
export { comparisons, type IslandResult, resultText } from "./islands/result.ts";
export type { Site } from "./links/payload.ts";
export type { BuildMoment } from "./session/build-playback.ts";
export { RoundController } from "./session/round-controller.ts";
export { type Receipt, ROUND_COMMANDS, type RoundScreen } from "./session/round-screen.ts";

import type { Game, Setup } from "../core/game.ts";
import { GAME_TITLES } from "../core/game-id.ts";
import { cellRect } from "../core/grid.ts";
import { MAX_SEED } from "../core/random.ts";
import type { Rounds } from "../core/rounds.ts";
import { applyToCharter, type CharterAction, movesOf } from "./actions.ts";
import { buildReport } from "./build-report.ts";
import { inspectCell } from "./cells.ts";
import { islandOn, standardDeck } from "./daily.ts";
import { charterInstructions } from "./guide.ts";
import { CELLS, ISLAND_SIZE } from "./island.ts";
import { heldPiece, roundView } from "./round-view.ts";
import {
  charterActionSchema,
  charterSettingsSchema,
  deckRange,
  decodeCharter,
  encodeCharter,
} from "./schemas.ts";
import { type CharterSettings, FIRST_SEED, type Letter, STANDARD_CHARTER } from "./settings.ts";
import { type CharterState, outcomeOf, startCharter } from "./state.ts";
import {
  charterGoal,
  charterHint,
  charterScene,
  charterStats,
  charterTools,
  describeCharter,
  interpretCharter,
} from "./view.ts";
import { cardOf } from "./words.ts";

/** A build, or the forecast that follows any other move, visits each cell about this often. */
const VISITS_PER_CELL = 20;

const rounds: Rounds<CharterState, CharterAction> = {
  pickCard: (id) => ({ type: "charter", id }),
  pickPack: (letters) => ({ type: "pack", letters }),
  place: (tool, { x, y }) => ({ type: "place", zone: tool as Letter, x, y }),
  lift: ({ x, y }) => ({ type: "lift", x, y }),
  view: roundView,
  inspect: (state, at, tool) => inspectCell(state, at, heldPiece(state, tool)),
  buildReport,
  outcome: outcomeOf,
  moves: movesOf,
  seedOn: (date) => islandOn(date).seed,

  get cards() {
    return Object.keys(STANDARD_CHARTER.charters).map((id) => cardOf(STANDARD_CHARTER, id));
  },
};

function whyUnranked({ seed = FIRST_SEED, deck, practice }: Setup): string | undefined {
  if (practice) return "it was practice, and only a first attempt is ranked";
  return deck === standardDeck(seed) ? undefined : "it was not dealt from that island's usual charters";
}

export const charter: Game<CharterSettings, CharterState, CharterAction> = {
  id: "charter",
  title: GAME_TITLES.charter,
  summary:
    "Draft zones onto an island, pick charters that multiply, and beat a rising target for ten rounds.",
  turnName: "Round",
  ranking: "by seed",
  whyUnranked,
  rounds,

  standard: STANDARD_CHARTER,
  settingsSchema: charterSettingsSchema,
  settingsOf: (state) => state.settings,

  choices: (settings) => [
    { id: "seed", label: "Seed", least: 0, most: MAX_SEED, step: 1, initial: FIRST_SEED, isSeed: true },
    // A game records how many charters there were, so that adding one changes no game that was already played.
    {
      id: "deck",
      label: "Charters in the deck",
      ...deckRange(settings),
      step: 1,
      initial: deckRange(settings).most,
    },
    { id: "practice", label: "Practice", least: 0, most: 1, step: 1, initial: 0 },
  ],
  starters: [],
  start: ({ seed = FIRST_SEED, deck }, settings) =>
    startCharter(seed, deck ?? deckRange(settings).most, settings),
  apply: applyToCharter,
  copy: (state) => ({ ...state }),
  nextTurn: { type: "build" },
  effort: () => CELLS.length * VISITS_PER_CELL,

  size: () => ISLAND_SIZE,
  turn: (state) => state.built.length,

  tools: charterTools,
  interpret: interpretCharter,
  targets: (action) => ("x" in action ? [cellRect(action)] : []),
  describe: describeCharter,

  overlays: () => [],
  scene: charterScene,
  stats: charterStats,
  goal: charterGoal,
  inspect: (state, { x, y }) => inspectCell(state, { x, y }),
  hint: charterHint,
  instructions: charterInstructions,

  actionSchema: charterActionSchema,
  encode: encodeCharter,
  decode: decodeCharter,
};

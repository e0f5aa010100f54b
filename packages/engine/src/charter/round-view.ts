// All that the round's screen shows, but for its cells.
import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import type { CardView, HandPiece, RoundView, Supply } from "../core/rounds.ts";
import { pointAt } from "../region/land.ts";
import { ZONES, type Zone } from "../region/settings.ts";
import { suppliesOf } from "../region/state.ts";
import { cellsOf, chartersAt } from "./cells.ts";
import { endingOf } from "./ending.ts";
import type { CharterRules } from "./growth.ts";
import { CELLS, ISLAND_SIZE } from "./island.ts";
import { type Grown, isFree, zoneAt } from "./score.ts";
import { LETTERS, type Letter, zoneOfLetter } from "./settings.ts";
import {
  type CharterState,
  forecastOf,
  forecastWith,
  heldIn,
  offerOf,
  outcomeOf,
  piecesLeft,
} from "./state.ts";
import { adviceFor, countStops, stopsOf } from "./stops.ts";
import { cardOf, packText, ZONE_WORDS, zonePiece } from "./words.ts";

/** The largest share of the land that an offered charter's marks may cover. */
const MOST_MARKED = 0.8;

function cardView(grown: Grown, id: string): CardView {
  const favors = (cell: number): boolean => {
    const zone = zoneAt(grown, cell);
    const zones = zone ? [zone] : isFree(grown, cell) ? ZONES : [];
    return chartersAt(grown, [id], cell, zones).length > 0;
  };
  return {
    ...cardOf(grown.rules.settings, id),
    cells: CELLS.filter(favors).map((cell) => pointAt(ISLAND_SIZE, cell)),
  };
}

/** What a zone needs and gives, under the charters held. */
export function zoneAbout({ growth, charters }: CharterRules, zone: Zone): string {
  if (zone === "residential") return "Each person is a worker.";
  const { workers, goods } = growth.takes[zone];
  const takes = [workers > 0 && counted(workers, "worker"), goods > 0 && counted(goods, "good")].filter(
    Boolean,
  );
  const needs = takes.length > 0 ? `Takes ${takes.join(" and ")} a person.` : "Takes no workers.";
  if (zone === "commercial") return needs;
  return `${needs} Makes goods${charters.some(({ noPollution }) => noPollution) ? "" : " and pollution"}.`;
}

function handOf(state: CharterState): HandPiece[] {
  const { rules } = forecastOf(state);
  const count = (letters: Iterable<string>, letter: Letter): number =>
    [...letters].filter((each) => each === letter).length;
  return LETTERS.map((id) => {
    const zone = zoneOfLetter(id);
    return {
      id,
      piece: zonePiece(zone),
      worth: `${counted(state.settings.zones[zone].worth, "point")} a person`,
      about: zoneAbout(rules, zone),
      left: count(piecesLeft(state.picks), id),
      total: count(state.picks.pack ?? "", id),
    };
  }).filter(({ total }) => total > 0);
}

export const SUPPLIES = [
  {
    id: "workers",
    label: "Spare workers",
    about: "People in homes who have no job yet. Factories and shops need them.",
  },
  {
    id: "goods",
    label: "Spare goods",
    about: "Goods that factories made and no shop has taken. Shops need them.",
  },
] as const;

function stageOf(state: CharterState): RoundView["stage"] {
  const { picks } = state;
  if (outcomeOf(state)) return "over";
  if (!picks.charter && offerOf(state).charters.length > 0) return "card";
  if (!picks.pack) return "pack";
  return piecesLeft(picks).length > 0 ? "place" : "build";
}

/** The first round's prompts teach the game, one piece at a time. */
function placingPrompt(state: CharterState, held: Letter): string {
  const piece = ZONE_WORDS[zoneOfLetter(held)].one;
  if (state.built.length > 0) return `Place a ${piece}. The numbers show what it would add.`;
  if (state.picks.pieces.length === 0)
    return `Place a ${piece} touching a power line, so that people move in.`;
  if (held === "R") return "Place homes close together: neighbors make each other grow.";
  return held === "I"
    ? "Place a factory. It turns spare workers into goods, and pollutes as it grows."
    : "Place a shop. It needs a spare worker and a good, and scores most.";
}

export function promptOf(state: CharterState, held?: Letter): string {
  const short = (state.settings.targets[state.built.length] as number) - forecastOf(state).score;
  switch (stageOf(state)) {
    case "card": {
      const count = `${heldIn(state.built).length + 1} of ${state.settings.charterRounds.length}`;
      return `Take a charter, ${count}. It lasts for the whole game.`;
    }
    case "pack":
      return "Take a pack of pieces to place.";
    case "place":
      return placingPrompt(state, held ?? (piecesLeft(state.picks)[0] as Letter));
    case "build":
      return short > 0
        ? `${grouped(short)} short. Lift a new piece to move it, or change your picks.`
        : "You have reached the target. Build, or move pieces to score more.";
    case "over":
      return "The game is over.";
  }
}

/** The piece that a tool places, if the pack has one left. */
export function heldPiece(state: CharterState, tool: string | undefined): Letter | undefined {
  return piecesLeft(state.picks).find((letter) => letter === tool);
}

export function roundView(state: CharterState, tool?: string): RoundView {
  const { settings, built, picks } = state;
  const grown = forecastOf(state);
  const { score } = grown;
  const outcome = outcomeOf(state);
  const offer = offerOf(state);
  const round = built.length + (outcome ? 0 : 1);
  const target = settings.targets[round - 1] as number;
  const held = heldPiece(state, tool);
  const stops = stopsOf(grown);
  const spare = suppliesOf(grown.city);
  const cells = cellsOf(state, held);
  const land = cells.filter(({ ground }) => ground === "land").length;
  const addsNothing = held && built.length > 0 && !cells.some(({ ghost }) => ghost?.isBest);
  const scoreWith = (charter: string | undefined): number => forecastWith(state, { ...picks, charter }).score;
  return {
    cardName: "charter",
    ...ISLAND_SIZE,
    cells,
    round,
    targets: settings.targets,
    cardRounds: settings.charterRounds,
    scores: built.map(({ result }) => result.score),
    target,
    score,
    gapText:
      score === target
        ? "On target"
        : `${grouped(Math.abs(score - target))} ${score < target ? "short" : "over"}`,
    stage: stageOf(state),
    prompt: addsNothing
      ? `A ${ZONE_WORDS[zoneOfLetter(held)].one} adds no points now. Place it for later, or change your picks.`
      : promptOf(state, held),
    advice: adviceFor(grown, stops),
    held: heldIn(built).map((id) => cardView(grown, id)),
    cards: offer.charters.map((id) => {
      const card = cardView(grown, id);
      return {
        ...card,
        isPicked: id === picks.charter,
        isMarked: card.cells.length > 0 && card.cells.length <= MOST_MARKED * land,
        gain: scoreWith(id) - scoreWith(undefined),
      };
    }),
    packs: offer.packs.map((id) => ({
      id,
      pieces: [...id].map((letter) => zonePiece(zoneOfLetter(letter as Letter))),
      text: packText(id),
      isPicked: id === picks.pack,
    })),
    hand: handOf(state),
    supplies: SUPPLIES.map(
      (supply): Supply => ({
        ...supply,
        value: spare[supply.id],
        waiting: countStops(stops, `no ${supply.id}`),
      }),
    ),
    ending: outcome && endingOf(state, outcome),
  };
}

// Other ways to have played a lost game, found by a short search. Each is scored by the game's own calculation.
import { listed } from "@simplecity/common/phrases";
import type { Point } from "../core/grid.ts";
import { bestGhost, type Ghost, ghostsOf, placeGreedily } from "./ghosts.ts";
import type { Placed } from "./growth.ts";
import { zoneOfLetter } from "./settings.ts";
import { type CharterState, forecastWith, offerOf, type Picks, withPack } from "./state.ts";
import { cardOf, cellName, packText, ZONE_WORDS } from "./words.ts";

export interface Alternative {
  /** As in "Taking Docks". */
  text: string;
  score: number;
  marks: readonly Point[];
}

/** How many of the best layouts are improved further. The search runs on a phone, as a game ends. */
const LAYOUTS_IMPROVED = 3;

const nameOf = ({ zone }: Placed): string => ZONE_WORDS[zoneOfLetter(zone)].one;

function without(picks: Picks, piece: Placed): Picks {
  return { ...picks, pieces: picks.pieces.filter((other) => other !== piece) };
}

function bestPlaceFor(state: CharterState, picks: Picks, piece: Placed): Ghost {
  return bestGhost(ghostsOf(state, piece.zone, without(picks, piece)).values()) as Ghost;
}

/** One piece moved, or another of this round's charters. */
function singleChanges(state: CharterState): Alternative[] {
  const { picks, settings } = state;
  const moves = picks.pieces.map((piece) => {
    const { piece: to, score } = bestPlaceFor(state, picks, piece);
    const text = `Moving the ${nameOf(piece)} from ${cellName(piece)} to ${cellName(to)}`;
    return { text, score, marks: [piece, to] };
  });
  const charters = offerOf(state).charters.map((charter) => ({
    text: `Taking ${cardOf(settings, charter).name}`,
    score: forecastWith(state, { ...picks, charter }).score,
    marks: [],
  }));
  return [...moves, ...charters];
}

/** Moves one piece at a time, for as long as that raises the score. */
function improved(state: CharterState, picks: Picks): Picks {
  const { score } = forecastWith(state, picks);
  for (const piece of picks.pieces) {
    const best = bestPlaceFor(state, picks, piece);
    if (best.score > score)
      return improved(state, { ...picks, pieces: [...without(picks, piece).pieces, best.piece] });
  }
  return picks;
}

function layoutText({ picks, settings }: CharterState, { charter, pack = "", pieces }: Picks): string {
  const spots = listed(
    pieces.map((piece) => `a ${nameOf(piece)} on ${cellName(piece)}`),
    "and",
  );
  const taken = [
    ...(charter && charter !== picks.charter ? [cardOf(settings, charter).name] : []),
    ...(pack !== picks.pack ? [`the pack of ${packText(pack)}`] : []),
  ];
  return taken.length > 0 ? `Taking ${taken.join(" and ")}, with ${spots},` : `Putting ${spots}`;
}

/** This round's pieces laid out again, under each of its offers. */
function otherLayouts(state: CharterState): Alternative[] {
  const { charters, packs } = offerOf(state);
  const scored = (picks: Picks): { picks: Picks; score: number } => ({
    picks,
    score: forecastWith(state, picks).score,
  });
  return (charters.length > 0 ? charters : [undefined])
    .flatMap((charter) =>
      packs.flatMap((pack) => [{ charter, pack, pieces: [] }, withPack({ ...state.picks, charter }, pack)]),
    )
    .map((start) => scored(placeGreedily(state, start)))
    .sort((a, b) => b.score - a.score)
    .slice(0, LAYOUTS_IMPROVED)
    .map(({ picks }) => scored(improved(state, picks)))
    .map(({ picks, score }) => ({ text: layoutText(state, picks), score, marks: picks.pieces }));
}

/** The last round's score with these picks from the start, unless an earlier round would have been missed. */
function scoreAfter(state: CharterState, rounds: readonly Picks[]): number | undefined {
  let built: CharterState["built"] = [];
  for (const [i, picks] of rounds.entries()) {
    const result = forecastWith({ ...state, built }, picks);
    if (i < rounds.length - 1 && result.score < (state.settings.targets[i] as number)) return undefined;
    built = [...built, { ...picks, result }];
  }
  return built.at(-1)?.result.score;
}

/** The same zones, with another charter in an earlier round. */
function earlierCharters(state: CharterState): Alternative[] {
  const rounds = [...state.built, state.picks];
  return state.built.flatMap((picks, i) =>
    (state.island.offers[i]?.charters ?? []).flatMap((charter) => {
      const score = scoreAfter(state, rounds.with(i, { ...picks, charter }));
      const text = `Taking ${cardOf(state.settings, charter).name} in round ${i + 1}, with the same zones,`;
      return score === undefined ? [] : { text, score, marks: [] };
    }),
  );
}

/** The simplest alternative that reaches the target, or else the one that scores most. `state` is just before the last Build. */
export function closestAlternative(state: CharterState, target: number): Alternative {
  const best = (all: Alternative[]): Alternative => all.reduce((a, b) => (b.score > a.score ? b : a));
  let closest = best(singleChanges(state));
  for (const search of [otherLayouts, earlierCharters]) {
    if (closest.score < target) closest = best([closest, ...search(state)]);
  }
  return closest;
}

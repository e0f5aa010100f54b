// What a piece would add on each free cell.
import { pointAt } from "../region/land.ts";
import { grow, type Placed } from "./growth.ts";
import { CELLS, ISLAND_SIZE } from "./island.ts";
import { isFree, scoreOf } from "./score.ts";
import type { Letter } from "./settings.ts";
import { builtCity, type CharterState, forecastOf, forecastWith, type Picks, piecesLeft } from "./state.ts";

export interface Ghost {
  piece: Placed;
  /** The city's score with the piece there, and how much more that is than without it. */
  score: number;
  gain: number;
  staysEmpty: boolean;
}

/** By cell, in reading order. Each is a whole forecast, since one piece can change who gets workers anywhere. */
export function ghostsOf(state: CharterState, zone: Letter, picks: Picks = state.picks): Map<number, Ghost> {
  const without = picks === state.picks ? forecastOf(state) : forecastWith(state, picks);
  const { island, rules } = without;
  const before = builtCity(state);
  const ghosts = new Map<number, Ghost>();
  for (const cell of CELLS) {
    if (!isFree(without, cell)) continue;
    const piece = { zone, ...pointAt(ISLAND_SIZE, cell) };
    const city = grow(before, [...picks.pieces, piece], rules);
    const score = scoreOf({ island, rules, city });
    ghosts.set(cell, { piece, score, gain: score - without.score, staysEmpty: city.people[cell] === 0 });
  }
  return ghosts;
}

/** The first that scores most. Of equal ones, one that someone moves into is better. */
export function bestGhost(ghosts: Iterable<Ghost>): Ghost | undefined {
  return [...ghosts].sort((a, b) => b.score - a.score || Number(a.staysEmpty) - Number(b.staysEmpty))[0];
}

/** Places what is left of the pack, one piece at a time, each where it adds most. */
export function placeGreedily(state: CharterState, picks: Picks): Picks {
  const [zone] = piecesLeft(picks);
  const best = zone && bestGhost(ghostsOf(state, zone, picks).values());
  return best ? placeGreedily(state, { ...picks, pieces: [...picks.pieces, best.piece] }) : picks;
}

import type { Outcome } from "../core/rounds.ts";
import type { Region } from "../region/state.ts";
import { bareCity, charterRules, grow, type Placed } from "./growth.ts";
import { type DealtIsland, dealIsland, type Offer } from "./island.ts";
import { type Grown, scoreOf } from "./score.ts";
import type { CharterSettings, Letter } from "./settings.ts";

/** What a player chose in one round. */
export interface Picks {
  readonly charter?: string;
  readonly pack?: string;
  readonly pieces: readonly Placed[];
}

export interface Forecast extends Grown {
  score: number;
}

interface BuiltRound extends Picks {
  /** The city that it left. */
  result: Forecast;
}

/** A move replaces these fields and never changes what they hold, so a shallow copy is a whole copy. */
export interface CharterState {
  readonly settings: CharterSettings;
  readonly island: DealtIsland;
  built: readonly BuiltRound[];
  /** The round being played. */
  picks: Picks;
  /** Derived from `picks`, and made when first needed. */
  forecast?: Forecast;
}

/** A pack is picked already if it is the only one. */
export function freshPicks(offer: Offer | undefined): Picks {
  return { pack: offer?.packs.length === 1 ? offer.packs[0] : undefined, pieces: [] };
}

export function startCharter(seed: number, deck: number, settings: CharterSettings): CharterState {
  const island = dealIsland(seed, deck, settings);
  return { settings, island, built: [], picks: freshPicks(island.offers[0]) };
}

export function outcomeOf({ settings: { targets }, built }: CharterState): Outcome | undefined {
  const score = built.at(-1)?.result.score;
  if (score === undefined) return undefined;
  if (score < (targets[built.length - 1] as number))
    return { roundsPassed: built.length - 1, score, isWon: false };
  return built.length === targets.length ? { roundsPassed: built.length, score, isWon: true } : undefined;
}

/** What this round offers. A game that is over offers nothing. */
export function offerOf(state: CharterState): Offer {
  return outcomeOf(state) ? { charters: [], packs: [] } : (state.island.offers[state.built.length] as Offer);
}

export function heldIn(rounds: readonly Picks[]): string[] {
  return rounds.flatMap(({ charter }) => charter ?? []);
}

/** The city as the last round left it. */
export function builtCity({ built, island, settings }: CharterState): Region {
  return built.at(-1)?.result.city ?? bareCity(island, charterRules(settings, []));
}

/** What building would give, were these the round's picks. The preview and Build are both this calculation. */
export function forecastWith(state: CharterState, picks: Picks): Forecast {
  const rules = charterRules(state.settings, heldIn([...state.built, picks]));
  const grown = { island: state.island, rules, city: grow(builtCity(state), picks.pieces, rules) };
  return { ...grown, score: scoreOf(grown) };
}

export function forecastOf(state: CharterState): Forecast {
  state.forecast ??= forecastWith(state, state.picks);
  return state.forecast;
}

/** The pack's pieces that have not been placed, in the pack's order. */
export function piecesLeft({ pack = "", pieces }: Picks): Letter[] {
  return [...pieces.reduce((left, { zone }) => left.replace(zone, ""), pack)] as Letter[];
}

/** The picks with another pack. Pieces that it has too stay where they are. */
export function withPack(picks: Picks, pack: string): Picks {
  const pieces: Placed[] = [];
  for (const piece of picks.pieces) if (piecesLeft({ pack, pieces }).includes(piece.zone)) pieces.push(piece);
  return { ...picks, pack, pieces };
}

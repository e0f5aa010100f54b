import { quote } from "@simplecity/common/escaping";
import { counted, listed } from "@simplecity/common/phrases";
import { isInside, type Point, samePoint } from "../core/grid.ts";
import type { Refusal } from "../core/refusal.ts";
import type { Placed } from "./growth.ts";
import { cellAt, ISLAND_SIZE } from "./island.ts";
import { zoneAt } from "./score.ts";
import { zoneOfLetter } from "./settings.ts";
import {
  builtCity,
  type CharterState,
  forecastOf,
  freshPicks,
  offerOf,
  outcomeOf,
  type Picks,
  piecesLeft,
  withPack,
} from "./state.ts";
import { GROUND_NAMES, ZONE_WORDS } from "./words.ts";

export type CharterAction =
  | { type: "charter"; id: string }
  | { type: "pack"; letters: string }
  | ({ type: "place" } & Placed)
  | ({ type: "lift" } & Point)
  | { type: "build" };

export type CharterRefusal = Refusal<
  | "over"
  | "not-offered"
  | "no-charter"
  | "no-pack"
  | "none-left"
  | "off-map"
  | "not-free"
  | "not-new"
  | "unplaced"
>;

const NO_PACK: CharterRefusal = { code: "no-pack", reason: "Take a pack first." };
const OFF_MAP: CharterRefusal = { code: "off-map", reason: "That is off the map." };

function notOffered(what: string, offered: readonly string[]): CharterRefusal {
  return { code: "not-offered", reason: `${what} is not offered: take ${listed(offered, "or")}.` };
}

function takeCharter(state: CharterState, id: string): Picks | CharterRefusal {
  const { charters } = offerOf(state);
  if (charters.length === 0) return { code: "not-offered", reason: "This round offers no charter." };
  return charters.includes(id)
    ? { ...state.picks, charter: id }
    : notOffered(`The charter ${quote(id)}`, charters);
}

/** The letters may come in any order. */
function takePack(state: CharterState, letters: string): Picks | CharterRefusal {
  const { packs } = offerOf(state);
  const sorted = (text: string): string => [...text].sort().join("");
  const pack = packs.find((each) => sorted(each) === sorted(letters));
  return pack ? withPack(state.picks, pack) : notOffered(`The pack ${quote(letters)}`, packs);
}

function place(state: CharterState, { zone, x, y }: Placed): Picks | CharterRefusal {
  const { picks, island } = state;
  const at = { x, y };
  if (!picks.pack) return NO_PACK;
  if (!piecesLeft(picks).includes(zone))
    return {
      code: "none-left",
      reason: `The pack has no ${ZONE_WORDS[zoneOfLetter(zone)].one} left to place.`,
    };
  if (!isInside(ISLAND_SIZE, at)) return OFF_MAP;
  const ground = island.ground[cellAt(at)] ?? "water";
  if (ground !== "land") {
    const name = GROUND_NAMES[ground].toLowerCase();
    return {
      code: "not-free",
      reason: `Nothing can be built on ${ground === "water" ? name : `a ${name}`}.`,
    };
  }
  if (zoneAt({ city: builtCity(state) }, cellAt(at)) || picks.pieces.some((piece) => samePoint(piece, at)))
    return { code: "not-free", reason: "There is a zone there already." };
  return { ...picks, pieces: [...picks.pieces, { zone, x, y }] };
}

function lift(state: CharterState, at: Point): Picks | CharterRefusal {
  const { picks } = state;
  if (!isInside(ISLAND_SIZE, at)) return OFF_MAP;
  const pieces = picks.pieces.filter((piece) => !samePoint(piece, at));
  if (pieces.length < picks.pieces.length) return { ...picks, pieces };
  const reason = zoneAt({ city: builtCity(state) }, cellAt(at))
    ? "That was built in an earlier round, so it stays."
    : "There is no piece there to lift.";
  return { code: "not-new", reason };
}

function build(state: CharterState): Picks | CharterRefusal {
  const { picks } = state;
  if (!picks.charter && offerOf(state).charters.length > 0)
    return { code: "no-charter", reason: "Take a charter first." };
  if (!picks.pack) return NO_PACK;
  const left = piecesLeft(picks).length;
  if (left > 0)
    return { code: "unplaced", reason: `Place the whole pack first: ${counted(left, "piece")} to go.` };
  state.built = [...state.built, { ...picks, result: forecastOf(state) }];
  return freshPicks(offerOf(state));
}

function picksAfter(state: CharterState, action: CharterAction): Picks | CharterRefusal {
  switch (action.type) {
    case "charter":
      return takeCharter(state, action.id);
    case "pack":
      return takePack(state, action.letters);
    case "place":
      return place(state, action);
    case "lift":
      return lift(state, action);
    case "build":
      return build(state);
  }
}

export function applyToCharter(state: CharterState, action: CharterAction): CharterRefusal | undefined {
  if (outcomeOf(state)) return { code: "over", reason: "The game is over." };
  const picks = picksAfter(state, action);
  if ("reason" in picks) return picks;
  state.picks = picks;
  state.forecast = undefined;
  return undefined;
}

/** The actions that make a round's picks. A pack that was the only one offered needs none. */
export function actionsFor({ charter, pack, pieces }: Picks, isOnlyPack: boolean): CharterAction[] {
  return [
    ...(charter ? [{ type: "charter", id: charter } as const] : []),
    ...(pack && !isOnlyPack ? [{ type: "pack", letters: pack } as const] : []),
    ...pieces.map((piece) => ({ type: "place", ...piece }) as const),
  ];
}

export function movesOf({ built, picks, island }: CharterState): CharterAction[] {
  return [...built, picks].flatMap((round, i) => [
    ...actionsFor(round, island.offers[i]?.packs.length === 1),
    ...(i < built.length ? [{ type: "build" } as const] : []),
  ]);
}

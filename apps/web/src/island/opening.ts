// Which island an address asks for, and the address of an island.
import { fileLabel } from "@simplecity/common/escaping";
import { fail, ok, type Result } from "@simplecity/common/result";
import {
  dailyIsland,
  ISLAND_GAME,
  type Island,
  IslandAttempt,
  islandIn,
  islandOf,
  islandWithSeed,
  todayAt,
} from "@simplecity/engine/islands";
import { islands } from "../storage/islands.ts";
import { listVariants } from "../storage/variants.ts";
import { handedToIsland } from "./handed.ts";

export interface OpenIsland {
  attempt: IslandAttempt;
  /** Shown until the player dismisses them. */
  warnings: string[];
}

export const routeOf = ({ id }: Island): string => `/island?id=${id}`;

function islandWithId(id: string, today: string): Result<Island> {
  const record = islands.of(id);
  if (record) return ok(islandOf(record));
  // An address that was copied from another browser has no record here, but may still name its island.
  const [, seed, deck] = /^(\d+)-(\d+)$/.exec(id) ?? [];
  if (seed) return islandWithSeed(Number(seed), today, { deck: Number(deck) });
  if (/^[\d-]+$/.test(id)) return islandIn(id, today);
  return fail("That game is not in this browser. Games stay in the browser where they were played.");
}

function islandAt(query: URLSearchParams, link: string, rules: unknown): Result<Island> {
  const today = todayAt(new Date());
  const id = query.get("id");
  const seed = query.get("seed");
  if (link) return islandIn(link, today);
  if (id !== null) return islandWithId(id, today);
  if (seed !== null) return islandIn(seed, today, rules);
  return ok(query.has("new") ? islands.newIsland(today, Math.random(), rules) : dailyIsland(today));
}

/** A game from a file, or a copy of a shared one. */
function openHanded(): Result<OpenIsland> {
  const handed = handedToIsland();
  if (!handed) return fail("The page was loaded afresh before the game arrived. Go back, and open it again.");
  const { history, notices = [], warnings = [] } = handed;
  return ok({ attempt: IslandAttempt.fromHistory(history, islands), warnings: [...notices, ...warnings] });
}

export function openAddress(query: URLSearchParams, hash: string): Result<OpenIsland> {
  if (query.has("opened")) return openHanded();
  // A leaderboard asks for the standard rules, since no others are ranked.
  const variant = query.has("ranked") ? undefined : listVariants().find(({ game }) => game === ISLAND_GAME);
  const island = islandAt(query, hash, variant?.settings);
  if (!island.ok) return island;
  const usesFile = variant && island.value.rules !== undefined && !query.has("id");
  return ok({
    attempt: IslandAttempt.open(island.value, islands),
    warnings: usesFile ? [`This island uses the rules in ${fileLabel(variant.fileName)}.`] : [],
  });
}

import { ok, type Result } from "@simplecity/common/result";
import { type Island, islandIn, islandLink } from "@simplecity/engine/islands";

/** The route that opens an island with any result to beat. It needs no record in this browser. */
export function routeToPlay(island: Island): string {
  if (island.toBeat) return islandLink(island, island.toBeat, { address: "", hasService: true });
  return island.date ? `/island?id=${island.date}` : `/island?seed=${island.seed}`;
}

/** The route for a seed, a date or a link that was typed or pasted. */
export function routeOfTyped(text: string, today: string): Result<string> {
  const island = islandIn(text, today);
  return island.ok ? ok(routeToPlay(island.value)) : island;
}

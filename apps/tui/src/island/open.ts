// Which island a command line, a prompt or a menu means.
import { ok, type Result } from "@simplecity/common/result";
import { isStandard, type Variant } from "@simplecity/engine";
import {
  dailyIsland,
  type Island,
  type IslandProgress,
  islandIn,
  type Site,
} from "@simplecity/engine/islands";
import { siteIn } from "@simplecity/engine/puzzles";
import { today } from "../puzzle/open.ts";

export interface OpenedIsland {
  island: Island;
  /** The site that the island's link named. Nothing is sent there, but the player's result links to it. */
  linkSite?: Site;
  notices?: readonly string[];
}

const STANDARD_ONLY = "A day's island, or a friend's, is always played under the standard rules.";

/** The settings from --rules, if they change a game of rounds. */
export function islandRules(variant: Variant | undefined): unknown {
  return variant?.game.rounds && !isStandard(variant) ? variant.settings : undefined;
}

/** Takes a date, a seed, a link or a pasted result. Without any, it is today's island. */
export function openIsland(text: string | undefined, variant: Variant | undefined): Result<OpenedIsland> {
  const rules = islandRules(variant);
  const island = text === undefined ? ok(dailyIsland(today())) : islandIn(text, today(), rules);
  if (!island.ok) return island;
  const notices = rules !== undefined && island.value.rules === undefined ? [STANDARD_ONLY] : [];
  return ok({ island: island.value, linkSite: siteIn(text ?? ""), notices });
}

/** What to play when no island is named. */
export function defaultIsland(islands: IslandProgress, variant: Variant | undefined): Island {
  return islands.islandToOpen(today(), Math.random(), islandRules(variant));
}

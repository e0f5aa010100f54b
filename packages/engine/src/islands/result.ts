// A finished game, compared with par and with a friend, and as a few lines to paste.
import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import { compareOutcomes, type Outcome, outcomeText } from "../core/rounds.ts";
import type { Site } from "../links/payload.ts";
import { ISLAND_GAME, type Island } from "./island.ts";
import { islandLink } from "./link.ts";

export interface IslandResult {
  island: Island;
  outcome: Outcome;
  /** How many rounds the game has. */
  rounds: number;
  isPractice: boolean;
}

/** A line for par and one for the friend's result, where the island has them. */
export function comparisons({ island: { par, toBeat }, outcome }: IslandResult): string[] {
  const lines: string[] = [];
  if (par !== undefined) {
    const gap = outcome.score - par;
    if (!outcome.isWon) lines.push(`This island can be won: a bot scored ${grouped(par)}, the par.`);
    else if (gap === 0) lines.push(`Exactly par, ${grouped(par)}.`);
    else lines.push(`${grouped(Math.abs(gap))} ${gap > 0 ? "above" : "below"} the par of ${grouped(par)}.`);
  }
  if (toBeat) {
    const verdicts = ["Your friend is ahead", "You tied with your friend", "You beat your friend"];
    lines.push(
      `${verdicts[Math.sign(compareOutcomes(outcome, toBeat)) + 1]} (${outcomeText(toBeat).toLowerCase()}).`,
    );
  }
  return lines;
}

/** It names no pick and no cell, so it gives nothing away. A variant's has no link, since a link holds no rules. */
export function resultText(result: IslandResult, site: Site | undefined, isAscii = false): string {
  const { island, outcome, rounds, isPractice } = result;
  const [passed, missed, unplayed] = isAscii ? "#x-" : "●×○";
  const track = Array.from({ length: rounds }, (_, i) =>
    i < outcome.roundsPassed ? passed : i === outcome.roundsPassed ? missed : unplayed,
  );
  const note = island.rules !== undefined ? " (own rules)" : isPractice ? " (practice)" : "";
  const par = island.par === undefined ? "" : `, par ${grouped(island.par)}`;
  return [
    `SimpleCity ${ISLAND_GAME.title}, ${island.date ?? `island ${island.seed}`}${note}`,
    `${track.join("")} ${outcome.isWon ? "Won" : `${outcome.roundsPassed} of ${rounds} rounds`}`,
    `${counted(outcome.score, "point")}${par}`,
    ...(island.rules === undefined ? [`Beat this: ${islandLink(island, outcome, site)}`] : []),
  ].join("\n");
}

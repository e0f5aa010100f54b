// Build, step by step: the growth, and then the count.
import type { BuildReport, Pass } from "../core/rounds.ts";
import { pointAt } from "../region/land.ts";
import type { Zone } from "../region/settings.ts";
import { grow } from "./growth.ts";
import { CELLS, ISLAND_SIZE } from "./island.ts";
import { basePoints, multiplies, zoneAt } from "./score.ts";
import { builtCity, type CharterState, forecastOf } from "./state.ts";
import { cardOf } from "./words.ts";

export function buildReport(state: CharterState): BuildReport {
  const grown = forecastOf(state);
  const { rules } = grown;
  const frames: number[][] = [];
  grow(builtCity(state), state.picks.pieces, rules, ({ people }) => {
    frames.push(CELLS.map((cell) => people[cell] as number));
  });

  const points = new Map(CELLS.filter((cell) => zoneAt(grown, cell)).map((cell) => [cell, 0]));
  let total = 0;
  const count = (raise: (cell: number, zone: Zone, before: number) => number): Omit<Pass, "label"> => {
    const gains = [...points].flatMap(([cell, before]) => {
      const after = raise(cell, zoneAt(grown, cell) as Zone, before);
      points.set(cell, after);
      return after === before
        ? []
        : [{ at: pointAt(ISLAND_SIZE, cell), added: after - before, points: after }];
    });
    const added = gains.reduce((sum, gain) => sum + gain.added, 0);
    total += added;
    return { gains, added, total };
  };
  const passes: Pass[] = [{ label: "Zones", ...count((cell, zone) => basePoints(grown, cell, zone)) }];
  for (const [i, charter] of rules.charters.entries()) {
    const { factor } = charter;
    if (factor === undefined) continue;
    const card = cardOf(state.settings, rules.held[i] as string);
    const pass = count((cell, zone, before) =>
      multiplies(charter, grown, cell, zone) ? before * factor : before,
    );
    passes.push({ card, label: `${card.name} ×${factor}`, ...pass });
  }
  return { frames, passes };
}

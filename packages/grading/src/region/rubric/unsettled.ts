// The two known mistakes that only an unsettled rule shows. No mark depends on them, but a strict suite does.

import { regionRules } from "@simplecity/engine/region/rules";
import { CODE, ZONES } from "@simplecity/engine/region/settings";
import { Rng } from "../../core/rng.ts";
import type { Link } from "../converse/link.ts";
import { runProbe } from "../converse/run-probe.ts";
import { put, roads, turned } from "./layouts.ts";
import { readMoves } from "./moves.ts";
import { firstProbe, SMALL_SIDE } from "./probes.ts";
import { traceOfConversation } from "./trace.ts";

/** A home that only the plant touches, one that nothing does, and a row of homes that only another zone or a home leads to. */
function layout(way: number): number[][] {
  const grid = roads(SMALL_SIDE);
  for (let x = 0; x < SMALL_SIDE - 1; x++) {
    put(grid, { x, y: 0 }, CODE.residential);
    put(grid, { x, y: 1 }, CODE.powerLine);
  }
  for (const y of [2, 3, 4]) put(grid, { x: 6, y }, y === 4 ? CODE.powerPlant : CODE.powerLine);
  for (const [x, y] of [
    [6, 5],
    [3, 6],
    [1, 3],
    [3, 2],
    [3, 3],
  ] as const)
    put(grid, { x, y }, CODE.residential);
  put(grid, { x: 1, y: 2 }, CODE.industrial);
  return turned(grid, way);
}

export async function unsettledMistakes(link: Link, seed: number, timeLimit: number): Promise<string[]> {
  const probe = firstProbe(SMALL_SIDE, timeLimit);
  const found: string[][] = [];
  for (const way of new Rng(seed).shuffled([0, 1, 2, 3, 4, 5, 6, 7]).slice(0, 2)) {
    const trace = traceOfConversation(
      regionRules(link.settings),
      await runProbe(link, { ...probe, plan: { ...probe.plan, grid: layout(way) } }),
    );
    const moves = readMoves(trace, true);
    const homes = moves
      .flatMap(({ cells }) => cells)
      .filter(({ site, people, isPowered }) => site.zone === ZONES[0] && people === 0 && !isPowered);
    const grew = (beside: number | undefined): boolean =>
      homes.some(
        ({ site, grewBy }) =>
          grewBy > 0 &&
          (beside ? site.codes.includes(beside) : site.codes.every((code) => code === CODE.road || code < 0)),
      );
    const isLeftOut = homes.some(
      ({ site, isReady, move }) => isReady && move.isStill && site.codes.includes(CODE.industrial),
    );
    found.push([
      ...(grew(CODE.powerPlant) && !grew(undefined) ? ["plants-give-power"] : []),
      ...(isLeftOut && grew(CODE.residential) ? ["same-zone-neighbors"] : []),
    ]);
  }
  return (found[0] ?? []).filter((id) => found.every((each) => each.includes(id)));
}

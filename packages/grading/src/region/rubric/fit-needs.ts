// Works out what a program's cells need in order to grow, from those that grew and those that did not.

import { counted } from "@simplecity/common/phrases";
import { EDGES, EDGES_AND_CORNERS } from "@simplecity/engine/core/grid";
import type { Zone } from "@simplecity/engine/region/settings";
import type { Cause } from "../../core/old-rubric.ts";
import { causes } from "./causes.ts";
import type { CellMove } from "./moves.ts";

/** One way to count neighbors. */
interface Model {
  ids: string[];
  directions: number;
  counts(neighbor: number, least: number): boolean;
  /** Whether a powered cell is ready at every population. */
  powerSuffices: boolean;
}

const COUNTINGS: [string[], Model["counts"]][] = [
  [[], (neighbor, least) => neighbor >= least],
  [["neighbors-must-be-equal"], (neighbor, least) => neighbor === least],
  [["any-neighbor-counts"], (neighbor) => neighbor > 0],
];

const MODELS: readonly Model[] = COUNTINGS.flatMap(([ids, counts]) =>
  [EDGES_AND_CORNERS.length, EDGES.length].flatMap((directions) =>
    [false, true].map((powerSuffices) => ({
      ids: [
        ...ids,
        ...(directions === EDGES.length ? ["corners-not-counted"] : []),
        ...(powerSuffices ? ["power-is-always-enough"] : []),
      ],
      directions,
      counts,
      powerSuffices,
    })),
  ),
).sort((a, b) => a.ids.length - b.ids.length);

/** At one population, the need is above the most that any cell had and stayed, and at most the least that one grew with. */
interface Bounds {
  stayedWith: number;
  grewWith: number;
}

/** Where cells change in place, a neighbor may have been seen before it grew or after. */
function countOf({ directions, counts }: Model, cell: CellMove, isInPlace: boolean): number {
  const least = Math.max(1, cell.people);
  let count = 0;
  for (let i = 0; i < directions; i++) {
    const before = counts(cell.around[i] as number, least);
    const after = isInPlace ? counts(cell.aroundAfter[i] as number, least) : before;
    count += Number(cell.grewBy > 0 ? before || after : before && after);
  }
  return count;
}

function boundsOf(model: Model, cells: readonly CellMove[], isInPlace: boolean): Bounds[] | undefined {
  const levels: Bounds[] = [];
  for (const cell of cells) {
    const isByPower = cell.isPowered && (cell.people === 0 || (model.powerSuffices && cell.needed >= 0));
    if (isByPower && cell.people > 0 && cell.grewBy === 0) return undefined;
    if (isByPower) continue;
    const bounds = levels[cell.people] ?? { stayedWith: -1, grewWith: Number.POSITIVE_INFINITY };
    levels[cell.people] = bounds;
    const count = countOf(model, cell, isInPlace);
    if (cell.grewBy > 0) bounds.grewWith = Math.min(bounds.grewWith, count);
    else bounds.stayedWith = Math.max(bounds.stayedWith, count);
    if (bounds.stayedWith >= bounds.grewWith) return undefined;
  }
  return levels;
}

function differences(levels: readonly Bounds[], needs: readonly number[]): string[] {
  const clauses = levels.flatMap(({ stayedWith, grewWith }, people) => {
    const need = needs[people];
    const hasGrown = Number.isFinite(grewWith);
    if (need === undefined)
      return hasGrown && people === needs.length ? [`grow past ${people}, where the handout stops them`] : [];
    if (need > stayedWith && need <= grewWith) return [];
    if (!hasGrown)
      return [
        people === 0
          ? "never grow from a neighbor alone"
          : `stop at population ${people}; the handout goes on to ${needs.length}`,
      ];
    const amount = grewWith === stayedWith + 1 ? "" : need > grewWith ? "at most " : "more than ";
    return [
      `need ${amount}${counted(amount === "more than " ? stayedWith : grewWith, "neighbor")} at population ${people}; the handout says ${need}`,
    ];
  });
  return clauses;
}

/** The simplest account of every cell, if there is one. */
export function fitNeeds(
  zone: Zone,
  needs: readonly number[],
  cells: readonly CellMove[],
  isInPlace: boolean,
): Cause[] | undefined {
  const fits = MODELS.flatMap((model) => {
    const levels = boundsOf(model, cells, isInPlace);
    const clauses = levels && differences(levels, needs);
    return clauses ? [{ ids: model.ids, clauses, size: model.ids.length + clauses.length }] : [];
  }).sort((a, b) => a.size - b.size);
  const [best, next] = fits;
  if (!best || best.size === next?.size) return undefined;
  const sentence = best.clauses
    .map((clause, i) => `${i === 0 ? `Your ${zone} cells` : "They"} ${clause}.`)
    .join(" ");
  return [...causes(...best.ids), ...(sentence ? [{ id: `${zone}-needs`, sentence }] : [])];
}

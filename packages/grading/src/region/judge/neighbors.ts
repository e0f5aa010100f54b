// Each level's need of neighbors. Growth is judged by the map after it, and staying only once the region is at rest,
// so that a program that grows too soon or too slowly is not blamed here.
import { counted, listed } from "@simplecity/common/phrases";
import { EDGES_AND_CORNERS } from "@simplecity/engine/core/grid";
import type { RegionSettings, Zone } from "@simplecity/engine/region/settings";
import { ERROR, mistake, PLAYABLE, type RegionMistake, SLIP } from "../mistakes.ts";
import { isLine } from "../plan.ts";
import type { RegionReading } from "../read/read.ts";
import { atCell, NOUNS, neighborsWith } from "./evidence.ts";
import { growthOf } from "./growth.ts";
import { type CellMove, isAtRest, isReady, qualifiedOf } from "./moves.ts";
import { type RegionRule, type Seen, WITH_POPULATIONS, WITH_STEP_MAPS } from "./rule.ts";
import { fromZone, inZones } from "./zone-mistakes.ts";

const BY_NEIGHBORS = "neighbors decide growth";
export const ANYWHERE = "the same on every side, and at the map's edges";
const NEVER = EDGES_AND_CORNERS.length + 1;

export function levelPart(level: number, needs: readonly number[]): string {
  return level < needs.length ? `growing from ${level} to ${level + 1}` : `stopping at ${needs.length}`;
}

/** Every other number of neighbors that one level could need. */
function otherNeeds(zone: Zone, needs: readonly number[]): RegionMistake[] {
  const { one } = NOUNS[zone];
  const counts = Array.from({ length: NEVER }, (_, i) => i + 1);
  return needs.flatMap((right, level) =>
    counts.flatMap((need) => {
      const does = need === NEVER ? "never grows" : `grows with ${counted(need, "neighbor")}`;
      const sentence = `At population ${level}${level === 0 ? ", with no power," : ""} a ${one} ${does}. It needs ${neighborsWith(right, level)}.`;
      const change = inZones([zone], (own) => ({
        needs: own.needs.map((each, i) => (i === level ? need : each)),
      }));
      const credit =
        need === NEVER
          ? Math.min(
              SLIP,
              ERROR + (0.3 * level) / Math.max(1, needs.length - 1) - 0.1 * Number(level < needs.length - 1),
            )
          : SLIP;
      return need === right
        ? []
        : { ...mistake(`${zone}-needs`, credit, sentence, change), part: levelPart(level, needs) };
    }),
  );
}

function mistakesOf(zone: Zone, needs: readonly number[]): RegionMistake[] {
  const forms = fromZone.bind(undefined, zone, "neighbors");
  const beyond = `A ${NOUNS[zone].one} can grow past ${needs.length}, which is the most that it holds.`;
  return [
    ...(zone === "residential" ? [PLAYABLE.fourNeighbors] : []),
    ...forms(
      "corners-not-counted",
      ERROR,
      "Diagonal cells are left out when neighbors are counted. All eight surrounding cells are neighbors.",
      () => ({ countsCorners: false }),
    ),
    ...forms(
      "neighbors-must-be-equal",
      ERROR,
      "A neighbor counts only if its population equals the cell's. One with more people counts too.",
      () => ({ qualifies: (own, theirs) => theirs === Math.max(own, 1) }),
    ),
    ...forms(
      "any-neighbor-counts",
      ERROR,
      "A neighbor counts as soon as it has anyone in it. It must have at least as many people as the cell.",
      () => ({ qualifies: (_, theirs) => theirs > 0 }),
    ),
    ...forms(
      "power-is-always-enough",
      ERROR,
      "A powered cell goes on growing whatever its neighbors. Power is enough only for the first person.",
      () => ({ powerLasts: Number.POSITIVE_INFINITY }),
    ),
    ...otherNeeds(zone, needs),
    {
      // It leaves open how many neighbors that takes.
      ...mistake(
        `${zone}-needs`,
        SLIP,
        beyond,
        inZones([zone], (own) => ({ needs: [...own.needs, ...new Array<number>(99).fill(Number.NaN)] })),
      ),
      part: levelPart(needs.length, needs),
    },
  ];
}

function observe(reading: RegionReading, zone: Zone): Seen[] {
  const { handout } = reading;
  const growth = growthOf(reading);
  const { needs } = handout.zones[zone];
  const isByNeighbors = ({ site, aroundAfter }: CellMove, level: number): boolean =>
    level > 0 || (!site.codes.some(isLine) && aroundAfter.some(Boolean));
  const spareOf = ({ site, around }: CellMove, level: number): number =>
    qualifiedOf(handout, site, level, around) - (needs[level] ?? 0);
  // A level is shown by a cell that grew with no neighbor to spare, and one that stayed for want of just one.
  const isShown = needs.map((need, level) => {
    const own = growth.cells[zone].filter(({ people }) => people === level);
    return (
      own.some((cell) => cell.grewBy > 0 && isByNeighbors(cell, level) && spareOf(cell, level) <= 0) &&
      (need === 0 ||
        own.some((cell) => cell.grewBy === 0 && spareOf(cell, level) === -1 && growth.isWellSupplied(cell)))
    );
  });
  // By level: the most neighbors with which a cell inside the map has rightly stayed as it was.
  const mostToStay = needs.map((need, level) => {
    const stayed = growth.cells[zone].filter(
      (cell) =>
        isAtRest(cell.move) && cell.people === level && cell.site.margin > 0 && growth.isWellSupplied(cell),
    );
    return stayed.reduce((most, cell) => Math.max(most, need + Math.min(-1, spareOf(cell, level))), -1);
  });
  const seen: Seen[] = [];
  for (const cell of growth.cells[zone]) {
    const { site, people, grewBy, around, aroundAfter } = cell;
    for (let level = people; level < people + grewBy; level++) {
      if (!isByNeighbors(cell, level)) continue;
      const count = qualifiedOf(handout, site, level, aroundAfter);
      // A neighbor may have been counted before it grew, or after.
      const holds: Seen["holds"] = (model) =>
        Number.isNaN(model.zones[zone].needs[level]) ||
        isReady(model, site, level, aroundAfter) ||
        isReady(model, site, level, around) ||
        isReady(
          model,
          site,
          level,
          around.map((each, i) => (each < level ? (aroundAfter[i] as number) : each)),
        );
      const text = (): string =>
        level < needs.length
          ? `grew from ${level} to ${level + 1} with ${neighborsWith(count, level)}, and needs ${needs[level]}.`
          : `grew to ${level + 1}, and holds ${needs.length} at most.`;
      const isOnlyAtEdge =
        site.margin === 0 && count <= (mostToStay[level] ?? -1) && count < (needs[level] ?? 0);
      seen.push(
        atCell(isOnlyAtEdge ? ANYWHERE : levelPart(level, needs), cell, holds, text, {
          isTelling: isShown[level] === true,
        }),
      );
      if (level === 1)
        seen.push(atCell(BY_NEIGHBORS, cell, (model) => aroundAfter.some(Boolean) || holds(model), text));
      if (site.margin === 0 && isReady(handout, site, level, aroundAfter))
        seen.push(atCell(ANYWHERE, cell, holds, text));
    }
    if (!isAtRest(cell.move) || !isByNeighbors(cell, people)) continue;
    const isStuck = isReady(handout, site, people, around);
    if (isStuck ? growth.blame.get(cell) !== "readiness" : !growth.isWellSupplied(cell)) continue;
    const count = qualifiedOf(handout, site, people, around);
    const supplied = zone === "residential" ? "" : ", with supplies to spare";
    seen.push(
      atCell(
        isStuck && growth.isProven(cell) ? ANYWHERE : levelPart(people, needs),
        cell,
        (model) => !isReady(model, site, people, around),
        () =>
          `is still at ${people}. It has ${neighborsWith(count, people)}, and needs ${needs[people]}${supplied}.`,
        { isTelling: people >= needs.length || isShown[people] === true },
      ),
    );
  }
  return seen;
}

export function neighborsRule({ zones }: RegionSettings, zone: Zone, weight: number): RegionRule {
  const { letter, needs } = zones[zone];
  const levels = listed([...needs.keys()].map(String), "and");
  const each = 5.5 / (needs.length + 0.7);
  return {
    id: `${zone}-neighbors`,
    component: zone,
    weight,
    handout: `At population ${levels}, ${letter} needs ${listed(needs.map(String), "and")} of its eight neighbors to have at least as many people (and at least 1). It stops at ${needs.length}.`,
    dependsOn: [
      WITH_POPULATIONS,
      `${zone}-power`,
      ...(zone === "residential" ? [] : (["residential-neighbors", "workers", `${zone}-supplies`] as const)),
      ...(zone === "commercial" ? (["goods", "industrial-neighbors"] as const) : []),
      "all-at-once",
      "stopping",
      WITH_STEP_MAPS,
    ],
    parts: {
      ...(needs.length > 1 && { [BY_NEIGHBORS]: 3.5 }),
      ...Object.fromEntries(needs.map((_, level) => [levelPart(level, needs), each])),
      [levelPart(needs.length, needs)]: 0.7 * each,
      [ANYWHERE]: 1,
    },
    mistakes: mistakesOf(zone, needs),
    observe: (reading) => observe(reading, zone),
  };
}

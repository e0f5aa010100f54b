// The known mistakes in how a zone counts its neighbors.
import { counted } from "@simplecity/common/phrases";
import { EDGES_AND_CORNERS } from "@simplecity/engine/core/grid";
import type { Zone } from "@simplecity/engine/region/settings";
import { ERROR_CREDIT, mistake, PLAYABLE, type RegionMistake, SLIP_CREDIT } from "../mistakes.ts";
import { NOUNS, neighborsWith } from "./evidence.ts";
import { fromZone, inZones } from "./zone-mistakes.ts";

const NEVER = EDGES_AND_CORNERS.length + 1;

export function levelPart(level: number, needs: readonly number[]): string {
  return level < needs.length ? `growing from ${level} to ${level + 1}` : `stopping at ${needs.length}`;
}

/** Makes a mistake for each wrong number of neighbors that a level could need. */
function otherNeeds(zone: Zone, needs: readonly number[]): RegionMistake[] {
  const { one } = NOUNS[zone];
  const counts = Array.from({ length: NEVER }, (_, i) => i + 1);
  return needs.flatMap((right, level) =>
    counts.flatMap((need) => {
      const does = need === NEVER ? "never grows" : `grows with ${counted(need, "neighbor")}`;
      const sentence = `At population ${level}${level === 0 ? ", with no power," : ""} a ${one} ${does}. It should need ${neighborsWith(right, level)}.`;
      const change = inZones([zone], (own) => ({
        needs: own.needs.map((each, i) => (i === level ? need : each)),
      }));
      const credit =
        need === NEVER
          ? Math.min(
              SLIP_CREDIT,
              ERROR_CREDIT +
                (0.3 * level) / Math.max(1, needs.length - 1) -
                0.1 * Number(level < needs.length - 1),
            )
          : SLIP_CREDIT;
      return need === right
        ? []
        : { ...mistake(`${zone}-needs`, credit, sentence, change), part: levelPart(level, needs) };
    }),
  );
}

export function neighborMistakes(zone: Zone, needs: readonly number[]): RegionMistake[] {
  const forms = fromZone.bind(undefined, zone, "neighbors");
  const beyond = `A ${NOUNS[zone].one} can grow past ${needs.length}, which is the most that it holds.`;
  return [
    ...(zone === "residential" ? [PLAYABLE.fourNeighbors] : []),
    ...forms(
      "corners-not-counted",
      ERROR_CREDIT,
      "Diagonal cells are left out when neighbors are counted. All eight surrounding cells should count.",
      () => ({ countsCorners: false }),
    ),
    ...forms(
      "neighbors-must-be-equal",
      ERROR_CREDIT,
      "A neighbor counts only if its population equals the cell's. One with more people should count too.",
      () => ({ qualifies: (own, theirs) => theirs === Math.max(own, 1) }),
    ),
    ...forms(
      "any-neighbor-counts",
      ERROR_CREDIT,
      "A neighbor counts as soon as it has anyone in it. It must have at least as many people as the cell.",
      () => ({ qualifies: (_, theirs) => theirs > 0 }),
    ),
    ...forms(
      "empty-neighbors-count",
      SLIP_CREDIT,
      "An empty cell grows beside any zone, even an empty one. The neighbor must have people in it.",
      () => ({
        qualifies: (own, theirs) => theirs >= own,
      }),
    ),
    ...forms(
      "neighbors-are-added-up",
      ERROR_CREDIT,
      "The neighbors' populations are added up. Count the neighbors that each have enough people.",
      () => ({ qualifies: (own, theirs) => theirs / Math.max(own, 1) }),
    ),
    ...forms(
      "cell-counts-itself",
      ERROR_CREDIT,
      "A cell is counted among its own neighbors, so it grows with one too few.",
      (own) => ({ needs: own.needs.map((need, level) => (level > 0 ? need - 1 : need)) }),
    ),
    ...forms(
      "power-is-always-enough",
      ERROR_CREDIT,
      "A powered cell goes on growing whatever its neighbors. Power should be enough only for the first person.",
      () => ({ powerLasts: Number.POSITIVE_INFINITY }),
    ),
    ...otherNeeds(zone, needs),
    {
      ...mistake(
        `${zone}-needs`,
        SLIP_CREDIT,
        beyond,
        inZones([zone], () => ({ hasNoMaximum: true })),
      ),
      part: levelPart(needs.length, needs),
    },
  ];
}

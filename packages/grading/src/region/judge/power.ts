// Judges power, which lets an empty cell grow though it has no populated neighbor.
import { CODE, type RegionSettings, type Zone } from "@simplecity/engine/region/settings";
import { MINIMAL_CREDIT, mistake, PLAYABLE, type RegionMistake, SLIP_CREDIT } from "../mistakes.ts";
import { isLine } from "../plan.ts";
import type { RegionReading } from "../read/read.ts";
import { atCell, NOUNS } from "./evidence.ts";
import { growthOf } from "./growth.ts";
import { type RegionObservation, type RegionRule, WITH_POPULATIONS, WITH_STEP_MAPS } from "./rule.ts";
import { type CellTransition, isAtRest, isReady } from "./transitions.ts";
import { fromZone, inZones } from "./zone-mistakes.ts";

export const LINE = "a line (T) gives power";
const OVER_ROAD = "a line over a road (#) gives power";
export const ANY_SIDE = "from any side, wherever the cell is";
export const NO_POWER = "with no power, a cell stays empty";

function mistakesOf(zone: Zone): RegionMistake[] {
  const forms = fromZone.bind(undefined, zone, "power");
  const { fourNeighbors, noPowerOverRoads } = PLAYABLE;
  const overRoads = forms("no-power-over-roads", noPowerOverRoads.credit, noPowerOverRoads.sentence, () => ({
    noPowerFrom: [CODE.poweredRoad],
  }));
  return [
    ...(zone === "residential" ? [fourNeighbors] : []),
    ...overRoads,
    ...forms(
      "no-power-from-corners",
      SLIP_CREDIT - 0.1,
      "A line that touches a cell only at a corner gives it no power. All eight surrounding cells should count.",
      () => ({ powerFromCorners: false }),
    ),
    ...forms(
      "power-not-needed",
      MINIMAL_CREDIT,
      "An empty cell grows with no line beside it. It should need power, or a neighbor with people.",
      () => ({
        needsPower: false,
      }),
    ),
    mistake(
      `${zone}-never-grows`,
      0,
      `No ${NOUNS[zone].one} ever grows, even beside a power line and with all that it needs.`,
      inZones([zone], () => ({ needs: [] })),
    ),
  ];
}

function observe(reading: RegionReading, zone: Zone): RegionObservation[] {
  const growth = growthOf(reading);
  const empty = growth.cells[zone].filter(({ people }) => people === 0);

  const sourceOf = ({ site }: CellTransition): string =>
    site.codes.includes(CODE.powerLine) ? LINE : site.codes.some(isLine) ? OVER_ROAD : NO_POWER;
  const grew = empty.filter(
    ({ grewBy, around, aroundAfter, transition }) =>
      grewBy > 0 && !(transition.kind === "step" ? around : aroundAfter).some(Boolean),
  );
  const working = new Set(grew.filter(({ aroundAfter }) => !aroundAfter.some(Boolean)).map(sourceOf));
  const unpowered = grew.filter((cell) => sourceOf(cell) === NO_POWER && !cell.aroundAfter.some(Boolean));
  const isOnlyAtEdges = unpowered.every(({ site }) => site.margin === 0);
  const isPoweredByCorner = ({ site }: CellTransition): boolean => !site.codes.slice(0, 4).some(isLine);
  const growing = grew.flatMap((cell) => {
    const source = sourceOf(cell);
    // Under a model in which cells need no power, growing beside a line proves nothing.
    const holds: RegionObservation["holds"] = (model) =>
      isReady(model, cell.site, 0, cell.aroundAfter) &&
      (source === NO_POWER || model.zones[zone].needsPower || undefined);
    if (source === NO_POWER && cell.aroundAfter.some(Boolean)) return [];
    const text = (): string => "grew with no power, and no neighbor with people.";
    return [
      source === NO_POWER && isOnlyAtEdges ? ANY_SIDE : source,
      ...(isPoweredByCorner(cell) && source !== NO_POWER ? [ANY_SIDE] : []),
    ].map((part) => atCell(part, cell, holds, text));
  });
  const staying = empty.flatMap((cell) => {
    const source = sourceOf(cell);
    const isBlamed =
      source === NO_POWER
        ? !cell.around.some(Boolean) && growth.isWellSupplied(cell)
        : growth.blame.get(cell) === "readiness";
    if (!isAtRest(cell.transition) || !isBlamed) return [];
    const line = source === LINE ? "T" : "#";
    const supplied = zone === "residential" ? "" : " and there are supplies for it";
    return atCell(
      source !== NO_POWER && (working.has(source) || (cell.around.some(Boolean) && working.size > 0))
        ? ANY_SIDE
        : source,
      cell,
      (model) => !isReady(model, cell.site, 0, cell.around),
      () =>
        `is still empty, though it has a ${line} ${isPoweredByCorner(cell) ? "at its corner" : "beside it"}${supplied}.`,
      { isConclusive: growth.everGrows(zone) },
    );
  });
  return [...growing, ...staying];
}

export function powerRule({ zones }: RegionSettings, zone: Zone, weight: number): RegionRule {
  return {
    id: `${zone}-power`,
    component: zone,
    weight,
    handout: `At population 0, ${zones[zone].letter} is ready to grow if one of the eight cells around it is T or #.`,
    dependsOn: [
      WITH_POPULATIONS,
      ...(zone === "residential" ? [] : (["residential-power", "workers", "industrial-supplies"] as const)),
      ...(zone === "commercial" ? (["industrial-power", "goods", "commercial-supplies"] as const) : []),
      "stopping",
      WITH_STEP_MAPS,
    ],
    parts: { [LINE]: 3.5, [OVER_ROAD]: 2, [ANY_SIDE]: 1.5, [NO_POWER]: 3 },
    mistakes: mistakesOf(zone),
    observe: (reading) => observe(reading, zone),
  };
}

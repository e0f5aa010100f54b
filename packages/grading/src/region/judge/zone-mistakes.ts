// Mistakes that a program can make for one zone, or for all that it handles with the same code.
import { listed } from "@simplecity/common/phrases";
import { ZONES, type Zone } from "@simplecity/engine/region/settings";
import type { RegionCauseId } from "../ids.ts";
import { mistake, type RegionMistake } from "../mistakes.ts";
import type { RegionModel, ZoneModel } from "../model.ts";
import { NOUNS } from "./evidence.ts";

export type ZoneChange = (zone: ZoneModel) => Partial<ZoneModel>;

export function inZones(
  changed: readonly Zone[],
  change: ZoneChange,
): (model: RegionModel) => Partial<RegionModel> {
  return ({ zones }) => ({
    zones: {
      ...zones,
      ...Object.fromEntries(changed.map((zone) => [zone, { ...zones[zone], ...change(zones[zone]) }])),
    },
  });
}

/**
 * Makes the forms of a mistake that one zone's rule is charged for: in that zone alone, or in later zones too.
 * The later zones' rules of the same `kind` then lose nothing more for it.
 */
export function fromZone(
  zone: Zone,
  kind: "power" | "neighbors",
  id: RegionCauseId,
  credit: number,
  sentence: string,
  change: ZoneChange,
): RegionMistake[] {
  const later = ZONES.slice(ZONES.indexOf(zone) + 1);
  const groups = [[], ...later.map((each) => [each]), ...(later.length > 1 ? [later] : [])];
  return groups.map((others) => {
    const zones = [zone, ...others];
    const which =
      zones.length === ZONES.length
        ? ""
        : ` The mistake shows in ${listed(
            zones.map((each) => NOUNS[each].all),
            "and",
          )}.`;
    return {
      ...mistake(id, credit, sentence + which, inZones(zones, change)),
      ...(others.length > 0 && { alsoShowsIn: others.map((each) => `${each}-${kind}`) }),
    };
  });
}

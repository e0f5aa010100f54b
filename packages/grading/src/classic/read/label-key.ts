// Matches printed labels and building names, whatever their case and punctuation.
import { BUILDINGS, type Building, type ClassicSettings } from "@simplecity/engine/classic/settings";
import { memoized } from "../../core/memoized.ts";

export const labelKey = (text: string): string => text.replace(/\P{L}+/gu, "").toLowerCase();

/** Finds the building whose name stands on a line of its own. A panel is often printed many times, and is read once. */
export function buildingFinder({ buildings }: ClassicSettings): (body: string) => Building | undefined {
  const names = BUILDINGS.map((building) => labelKey(buildings[building].name));
  return memoized((body) => {
    const lines = body.split("\n").map(labelKey);
    return BUILDINGS[names.findIndex((name) => lines.includes(name))];
  });
}

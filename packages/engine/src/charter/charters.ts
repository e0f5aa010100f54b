// The charters, as data. A charter changes how zones grow, or multiplies the zones that meet a condition.
import type { Zone } from "../region/settings.ts";

/** What a condition can look for around a zone. A square is a free cell with zones on all four sides. */
export const FEATURES = [
  "water",
  "rock",
  "tree",
  "line",
  "square",
  "residential",
  "industrial",
  "commercial",
] as const;
export type Feature = (typeof FEATURES)[number];

/** Counts one thing, and holds if the count is at least `least` and at most `most`. With neither, it needs one. */
export interface Condition {
  count: Feature | "people";
  /** Where a feature is looked for: the four sides, or by default all eight neighbors. */
  among?: "sides" | "neighbors";
  least?: number;
  most?: number;
}

export interface Charter {
  name: string;
  /** The kind of zone that it is about. Without one, it multiplies any. */
  zone?: Zone;
  when?: Condition;
  factor?: number;
  /** These replace that zone's own settings. */
  needs?: number[];
  workers?: number;
  noPollution?: boolean;
}

const onASide = (count: Feature): Condition => ({ count, among: "sides" });

/** By id. Add a new one at the end: a game is dealt from the first so many, so older games keep their offers. */
export const CHARTERS: Readonly<Record<string, Charter>> = {
  terraces: { name: "Terraces", zone: "residential", needs: [1, 2, 3, 4, 6] },
  "clean-air": { name: "Clean air", zone: "industrial", needs: [1, 2, 3, 4], noPollution: true },
  malls: { name: "Malls", zone: "commercial", needs: [1, 2, 3, 4] },
  automation: { name: "Automation", zone: "industrial", workers: 0 },
  "sea-view": { name: "Sea view", zone: "residential", when: onASide("water"), factor: 4 },
  gardens: { name: "Gardens", zone: "residential", when: { count: "tree" }, factor: 3 },
  penthouses: { name: "Penthouses", zone: "residential", when: { count: "people", least: 4 }, factor: 4 },
  "local-shops": { name: "Local shops", zone: "residential", when: onASide("commercial"), factor: 3 },
  quarries: { name: "Quarries", zone: "industrial", when: { count: "rock" }, factor: 3 },
  "industrial-park": {
    name: "Industrial park",
    zone: "industrial",
    when: { count: "residential", most: 0 },
    factor: 3,
  },
  docks: { name: "Docks", zone: "industrial", when: onASide("water"), factor: 3 },
  boardwalk: { name: "Boardwalk", zone: "commercial", when: onASide("water"), factor: 3 },
  "corner-shops": {
    name: "Corner shops",
    zone: "commercial",
    when: { count: "commercial", most: 0 },
    factor: 2,
  },
  "high-street": {
    name: "High street",
    zone: "commercial",
    when: { count: "residential", least: 5 },
    factor: 3,
  },
  squares: { name: "Squares", when: onASide("square"), factor: 2 },
  "bright-lights": { name: "Bright lights", when: onASide("line"), factor: 2 },
};

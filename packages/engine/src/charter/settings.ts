import { STANDARD_REGION, ZONES, type Zone } from "../region/settings.ts";
import { CHARTERS, type Charter } from "./charters.ts";

/** A zone's letter in packs, actions and the dialogue. They are in the order of region's `ZONES`. */
export const LETTERS = ["R", "I", "C"] as const;
export type Letter = (typeof LETTERS)[number];

export const FIRST_SEED = 1;

/** How many charters, or packs, a round offers. */
export const OFFERED = 3;

interface ZoneSettings {
  /** As in region: the neighbors needed at each population. */
  needs: number[];
  /** Points for each person. */
  worth: number;
}

export interface CharterSettings {
  /** One for each round. */
  targets: number[];
  /** The rounds that offer charters, counted from 1. */
  charterRounds: number[];
  firstPack: string;
  packs: string[];
  zones: {
    residential: ZoneSettings;
    industrial: ZoneSettings & { workers: number };
    commercial: ZoneSettings & { workers: number; goods: number };
  };
  charters: Readonly<Record<string, Charter>>;
}

const { residential, industrial, commercial } = STANDARD_REGION.zones;

export const STANDARD_CHARTER: CharterSettings = {
  targets: [15, 35, 65, 100, 160, 220, 320, 420, 530, 660],
  charterRounds: [1, 3, 5, 7],
  firstPack: "RRRRIC",
  packs: ["RRRR", "RRRI", "RRRC", "RRIC", "RRII", "RRCC", "RIIC", "RICC"],
  zones: {
    residential: { needs: residential.needs, worth: 1 },
    industrial: { needs: industrial.needs, worth: 3, workers: industrial.workers },
    commercial: { needs: commercial.needs, worth: 5, workers: commercial.workers, goods: commercial.goods },
  },
  charters: CHARTERS,
};

export function zoneOfLetter(letter: Letter): Zone {
  return ZONES[LETTERS.indexOf(letter)] as Zone;
}

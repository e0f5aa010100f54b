/** The kinds of cell. A cell's code is its index here, so the zones are 1 to 3. */
export const CELLS = [
  "empty",
  "residential",
  "industrial",
  "commercial",
  "road",
  "powerLine",
  "poweredRoad",
  "powerPlant",
] as const;
export type Cell = (typeof CELLS)[number];

export const ZONES = ["residential", "industrial", "commercial"] as const;
export type Zone = (typeof ZONES)[number];

export const CODE = {
  empty: 0,
  residential: 1,
  industrial: 2,
  commercial: 3,
  road: 4,
  powerLine: 5,
  poweredRoad: 6,
  powerPlant: 7,
} as const satisfies Record<Cell, number>;

/** The longest side that the dialogue runs. */
export const MAX_DIALOGUE_SIDE = 4096;

/** The course's map has one character for a population. */
export const MAX_POPULATION = 9;

interface ZoneSettings {
  name: string;
  letter: string;
  /** The neighbors needed at each population. The zone grows to as many people as this has entries. */
  needs: number[];
}

export interface RegionSettings {
  zones: {
    residential: ZoneSettings;
    industrial: ZoneSettings & { workers: number };
    commercial: ZoneSettings & { workers: number; goods: number };
  };
}

export const STANDARD_REGION: RegionSettings = {
  zones: {
    residential: { name: "Residential", letter: "R", needs: [1, 2, 4, 6, 8] },
    industrial: { name: "Industrial", letter: "I", needs: [1, 2, 4], workers: 2 },
    commercial: { name: "Commercial", letter: "C", needs: [1, 2], workers: 1, goods: 1 },
  },
};

/** Each cell's character in layouts and maps, by code. */
export function lettersOf({ zones }: RegionSettings): string[] {
  return [" ", ...ZONES.map((zone) => zones[zone].letter), "-", "T", "#", "P"];
}

export function zoneOf(code: number): Zone | undefined {
  return code >= CODE.residential && code <= CODE.commercial ? ZONES[code - 1] : undefined;
}

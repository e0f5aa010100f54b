/** The buildings in the course's order. A building's code in menus and save files is its index here plus 1. */
export const BUILDINGS = ["clinic", "hospital", "silverMine", "goldMine", "house", "apartment"] as const;
export type Building = (typeof BUILDINGS)[number];
export type Category = "health" | "revenue" | "residential";

/** Save files may hold sizes that a new game does not offer. */
export const MAX_SIZE = 100;

interface Priced {
  name: string;
  letter: string;
  cost: number;
}

export interface ClassicSettings {
  startingBudget: number;
  smallestSize: number;
  largestSize: number;
  growthDivisor: number;
  /** The population that wins the game on screen. It does not affect the simulation. */
  goal: number;
  buildings: {
    clinic: Priced & { growth: number };
    hospital: Priced & { growth: number };
    silverMine: Priced & { multiplier: number };
    goldMine: Priced & { multiplier: number };
    house: Priced & { capacity: number };
    apartment: Priced & { capacity: number };
  };
}

export const STANDARD_CLASSIC: ClassicSettings = {
  startingBudget: 150,
  smallestSize: 10,
  largestSize: 20,
  growthDivisor: 10,
  goal: 5000,
  buildings: {
    clinic: { name: "Clinic", letter: "C", cost: 50, growth: 60 },
    hospital: { name: "Hospital", letter: "H", cost: 500, growth: 360 },
    silverMine: { name: "Silver Mine", letter: "S", cost: 50, multiplier: 1 },
    goldMine: { name: "Gold Mine", letter: "G", cost: 400, multiplier: 2 },
    house: { name: "House", letter: "E", cost: 50, capacity: 50 },
    apartment: { name: "Apartment", letter: "A", cost: 300, capacity: 250 },
  },
};

export const CATEGORY: Readonly<Record<Building, Category>> = {
  clinic: "health",
  hospital: "health",
  silverMine: "revenue",
  goldMine: "revenue",
  house: "residential",
  apartment: "residential",
};

export function buildingCode(building: Building): number {
  return BUILDINGS.indexOf(building) + 1;
}

/** The base number of a building's formula: its growth, its multiplier or its capacity. */
export function strengthOf(settings: ClassicSettings, building: Building): number {
  const numbers = settings.buildings[building];
  if ("growth" in numbers) return numbers.growth;
  return "multiplier" in numbers ? numbers.multiplier : numbers.capacity;
}

export function isNewCitySize(settings: ClassicSettings, size: number): boolean {
  return size % 2 === 0 && size >= settings.smallestSize && size <= settings.largestSize;
}

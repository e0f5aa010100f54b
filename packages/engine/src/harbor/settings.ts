export const SIDE = 16;

/** What `build` can place. */
export const PLACEABLE = [
  "house",
  "condos",
  "market",
  "mine",
  "port",
  "factory",
  "grass",
  "trees",
  "plot",
] as const;
export type Placeable = (typeof PLACEABLE)[number];

export const TILE_KINDS = [...PLACEABLE, "ore", "stadium", "site", "road"] as const;
export type TileKind = (typeof TILE_KINDS)[number];

interface Named {
  name: string;
  refund: number;
}

interface Priced extends Named {
  cost: number;
}

export interface HarborSettings {
  startingCoal: number;
  goal: number;
  /** The last turn on which a win earns each medal. */
  medals: { gold: number; silver: number; bronze: number };
  pointsPerBuilding: number;
  creditPerPoint: number;
  /** The credit for each coal hauled, with no bad statistic, with one, and with more. */
  rates: number[];
  /** This many spectators earn what one coal does. */
  crowdPerCoal: number;
  /** The richness of the nine seams, before they are shuffled. */
  seams: number[];
  pileLimit: number;
  leastStaffing: number;
  badUnemployment: number;
  openingsPerWorkplace: number;
  relief: { coal: number; underCoal: number; underBuildings: number };
  tiles: {
    house: Priced & { people: number };
    condos: Priced & { people: number };
    market: Priced & { feeds: number; customers: number };
    mine: Priced & { jobs: number; yieldOffSeam: number };
    port: Priced & { jobs: number; takesOnShore: number; takesInland: number };
    factory: Priced & { jobs: number; takes: number; scoreMultiplier: number };
    ore: Named & { jobs: number; yield: number };
    stadium: Named & { seats: number };
    grass: Priced;
    trees: Priced;
    plot: Priced;
    site: Priced & { work: number };
    road: { name: string; costPerSide: number };
  };
}

const BUILDING = { cost: 100, refund: 50 };
const FREE = { cost: 0, refund: 0 };

export const STANDARD_HARBOR: HarborSettings = {
  startingCoal: 700,
  goal: 1000,
  medals: { gold: 45, silver: 60, bronze: 80 },
  pointsPerBuilding: 10,
  creditPerPoint: 100,
  rates: [10, 5, 2],
  crowdPerCoal: 20,
  seams: [25, 25, 20, 20, 15, 15, 10, 10, 10],
  pileLimit: 60,
  leastStaffing: 25,
  badUnemployment: 5,
  openingsPerWorkplace: 75,
  relief: { coal: 10, underCoal: 100, underBuildings: 20 },
  tiles: {
    house: { name: "House", ...BUILDING, people: 50 },
    condos: { name: "Condos", ...BUILDING, people: 200 },
    market: { name: "Market", ...BUILDING, feeds: 500, customers: 100 },
    mine: { name: "Mine", ...BUILDING, jobs: 150, yieldOffSeam: 5 },
    port: { name: "Port", ...BUILDING, jobs: 150, takesOnShore: 80, takesInland: 20 },
    factory: { name: "Factory", ...BUILDING, jobs: 250, takes: 40, scoreMultiplier: 2 },
    ore: { name: "Ore mine", refund: 50, jobs: 150, yield: 15 },
    stadium: { name: "Stadium", refund: 50, seats: 600 },
    grass: { name: "Grass", ...FREE },
    trees: { name: "Trees", ...FREE },
    plot: { name: "Plot", ...FREE },
    site: { name: "Building site", ...BUILDING, work: 8 },
    road: { name: "Road", costPerSide: 5 },
  },
};

export function isMine(kind: TileKind | undefined): kind is "mine" | "ore" {
  return kind === "mine" || kind === "ore";
}

export function isDepot(kind: TileKind | undefined): kind is "port" | "factory" {
  return kind === "port" || kind === "factory";
}

export function isBuilding(kind: TileKind): boolean {
  return (
    isMine(kind) ||
    isDepot(kind) ||
    kind === "house" ||
    kind === "condos" ||
    kind === "market" ||
    kind === "stadium"
  );
}

export function needsRoad(kind: TileKind | undefined): boolean {
  return isMine(kind) || kind === "plot" || kind === "site" || kind === "stadium";
}

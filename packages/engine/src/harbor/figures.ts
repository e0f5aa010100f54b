import { isBuilding } from "./settings.ts";
import { isShore, type Town } from "./state.ts";

export interface Statistic {
  value: number;
  bad: boolean;
}

/** The town as it stands. */
export interface Census {
  buildings: number;
  sites: number;
  people: number;
  jobs: number;
  unemployment: Statistic;
  starving: Statistic;
  openings: Statistic;
  lostProfits: Statistic;
  staffing: number;
  rate: number;
  score: number;
}

export function censusOf(town: Town): Census {
  const { settings } = town;
  const { tiles } = settings;
  let [buildings, sites, people, jobs, workplaces, markets] = [0, 0, 0, 0, 0, 0];
  for (const tile of town.tiles) {
    if (!tile || tile.kind === "road") continue;
    const { kind } = tile;
    if (isBuilding(kind)) buildings++;
    if (kind === "site") sites++;
    else if (kind === "market") markets++;
    else if (kind === "house" || kind === "condos") people += tiles[kind].people;
    else if (kind === "mine" || kind === "ore" || kind === "port" || kind === "factory") {
      jobs += tiles[kind].jobs;
      workplaces++;
    }
  }
  const statistic = (value: number, mostThatIsFine: number): Statistic => ({
    value,
    bad: value > mostThatIsFine,
  });
  const idle = people === 0 ? 0 : Math.floor((100 * Math.max(0, people - jobs)) / people);
  const four = {
    unemployment: statistic(idle, settings.badUnemployment - 1),
    starving: statistic(Math.max(0, people - tiles.market.feeds * markets), 0),
    openings: statistic(Math.max(0, jobs - people), settings.openingsPerWorkplace * workplaces),
    lostProfits: statistic(Math.max(0, tiles.market.customers * markets - people), 0),
  };
  const staffed = jobs === 0 ? 100 : Math.floor((100 * (people - four.starving.value)) / jobs);
  const bad = Object.values(four).filter((each) => each.bad).length;
  return {
    buildings,
    sites,
    people,
    jobs,
    ...four,
    staffing: Math.max(settings.leastStaffing, Math.min(100, staffed)),
    rate: settings.rates[Math.min(bad, settings.rates.length - 1)] ?? 0,
    score: settings.pointsPerBuilding * buildings + Math.floor(town.credit / settings.creditPerPoint),
  };
}

/** A mine's coal a turn, before staffing. */
export function yieldOf(town: Town, square: number): number {
  const { ore, mine } = town.settings.tiles;
  return town.tiles[square]?.kind === "ore" ? ore.yield : town.seams[square] || mine.yieldOffSeam;
}

/** The most coal that a depot takes in a turn. */
export function intakeOf(town: Town, square: number): number {
  const { factory, port } = town.settings.tiles;
  if (town.tiles[square]?.kind === "factory") return factory.takes;
  return isShore(square) ? port.takesOnShore : port.takesInland;
}

export function medalFor(town: Town, turn: number): "gold" | "silver" | "bronze" | "no" {
  return (["gold", "silver", "bronze"] as const).find((medal) => turn <= town.settings.medals[medal]) ?? "no";
}

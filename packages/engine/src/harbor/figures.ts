import { isBuilding, isDepot, isMine } from "./settings.ts";
import { type Census, isShore, type Statistic, type Town } from "./state.ts";

function takeCensus(town: Town): Census {
  const { settings } = town;
  const { tiles } = settings;
  const depots: number[] = [];
  const mines: number[] = [];
  const stadiums: number[] = [];
  const sites: number[] = [];
  let buildings = 0;
  let people = 0;
  let jobs = 0;
  let markets = 0;
  for (let square = 0; square < town.tiles.length; square++) {
    const kind = town.tiles[square]?.kind;
    if (!kind || kind === "road") continue;
    if (isBuilding(kind)) buildings++;
    if (kind === "site") sites.push(square);
    else if (kind === "stadium") stadiums.push(square);
    else if (kind === "market") markets++;
    else if (kind === "house" || kind === "condos") people += tiles[kind].people;
    else if (isMine(kind) || isDepot(kind)) {
      jobs += tiles[kind].jobs;
      (isMine(kind) ? mines : depots).push(square);
    }
  }
  const statistic = (value: number, mostThatIsFine: number): Statistic => ({
    value,
    bad: value > mostThatIsFine,
  });
  const idle = people === 0 ? 0 : Math.floor((100 * Math.max(0, people - jobs)) / people);
  const unemployment = statistic(idle, settings.badUnemployment - 1);
  const starving = statistic(Math.max(0, people - tiles.market.feeds * markets), 0);
  const openings = statistic(
    Math.max(0, jobs - people),
    settings.openingsPerWorkplace * (mines.length + depots.length),
  );
  const lostProfits = statistic(Math.max(0, tiles.market.customers * markets - people), 0);
  const staffed = jobs === 0 ? 100 : Math.floor((100 * (people - starving.value)) / jobs);
  const bad = [unemployment, starving, openings, lostProfits].filter((each) => each.bad).length;
  return {
    depots,
    mines,
    stadiums,
    sites,
    buildings,
    people,
    jobs,
    unemployment,
    starving,
    openings,
    lostProfits,
    staffing: Math.max(settings.leastStaffing, Math.min(100, staffed)),
    rate: settings.rates[Math.min(bad, settings.rates.length - 1)] ?? 0,
  };
}

export function censusOf(town: Town): Census {
  town.census ??= takeCensus(town);
  return town.census;
}

export function scoreOf(town: Town): number {
  const { pointsPerBuilding, creditPerPoint } = town.settings;
  return pointsPerBuilding * censusOf(town).buildings + Math.floor(town.credit / creditPerPoint);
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
  return isShore(square, town.island) ? port.takesOnShore : port.takesInland;
}

export function medalFor(town: Town, turn: number): "gold" | "silver" | "bronze" | "no" {
  return (["gold", "silver", "bronze"] as const).find((medal) => turn <= town.settings.medals[medal]) ?? "no";
}

import { BUILDINGS, buildingCode, CATEGORY, type ClassicSettings, strengthOf } from "./settings.ts";
import { type City, type ClassicRules, cellAt, pointOf, type Survey } from "./state.ts";

export interface Surroundings {
  health: number;
  residential: number;
  revenue: number;
  goldMines: number;
}

type NeighborTable = readonly (readonly number[])[];

const tables = new WeakMap<ClassicRules, NeighborTable[]>();

/** Each cell's neighbors, worked out once for a rule set and a size. */
export function neighborTable(city: City): NeighborTable {
  const { rules, size } = city;
  let bySize = tables.get(rules);
  if (!bySize) {
    bySize = [];
    tables.set(rules, bySize);
  }
  bySize[size] ??= Array.from(city.codes, (_, cell) => {
    const { x, y } = pointOf(city, cell);
    const around = rules.directions.flatMap(
      (step) => rules.onGrid({ x: x + step.x, y: y + step.y }, size) ?? [],
    );
    return around.map((at) => cellAt(city, at));
  });
  return bySize[size];
}

/** By building code. */
const CATEGORIES = [undefined, ...BUILDINGS.map((building) => CATEGORY[building])];
const GOLD_MINE = buildingCode("goldMine");

export function surroundings({ codes }: City, neighbors: readonly number[]): Surroundings {
  const around: Surroundings = { health: 0, residential: 0, revenue: 0, goldMines: 0 };
  for (let i = 0; i < neighbors.length; i++) {
    const code = codes[neighbors[i] as number] as number;
    if (code === 0) continue;
    const category = CATEGORIES[code];
    if (category === "health") around.health++;
    else if (category === "residential") around.residential++;
    else around.revenue++;
    if (code === GOLD_MINE) around.goldMines++;
  }
  return around;
}

const strengths = new WeakMap<ClassicSettings, number[]>();

/** By building code. */
function strengthsOf(settings: ClassicSettings): number[] {
  if (!strengths.has(settings))
    strengths.set(settings, [0, ...BUILDINGS.map((building) => strengthOf(settings, building))]);
  return strengths.get(settings) as number[];
}

const ZEROS: number[][] = [];

function takeSurvey(city: City): Survey {
  const { rules } = city;
  const table = neighborTable(city);
  const bases = strengthsOf(rules.settings);
  ZEROS[city.size] ??= table.map(() => 0);
  const zeros = ZEROS[city.size] as number[];
  const survey: Survey = {
    homes: [],
    strength: zeros.slice(),
    appeal: zeros.slice(),
    mined: zeros.slice(),
    health: 0,
    multipliers: 0,
    capacity: 0,
  };
  for (let cell = 0; cell < table.length; cell++) {
    const code = city.codes[cell] as number;
    if (code === 0) continue;
    const neighbors = table[cell] as readonly number[];
    let strength = bases[code] as number;
    const around = surroundings(city, neighbors);
    if (CATEGORIES[code] === "health") {
      strength = rules.healthShare(strength, around.health);
      survey.health += strength;
    } else if (CATEGORIES[code] === "revenue") {
      survey.multipliers += strength;
      for (const neighbor of neighbors)
        survey.mined[neighbor] = (survey.mined[neighbor] as number) + strength;
    } else {
      strength = rules.capacity(strength, around.residential);
      survey.capacity += strength;
      survey.appeal[cell] = rules.appeal(around.health, around.goldMines);
      survey.homes.push(cell);
    }
    survey.strength[cell] = strength;
  }
  return survey;
}

/** Returns the city's `Survey`, which is cached until a building changes. */
export function surveyOf(city: City): Survey {
  city.survey ??= takeSurvey(city);
  return city.survey;
}

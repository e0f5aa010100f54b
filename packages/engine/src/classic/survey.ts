import { CATEGORY, strengthOf } from "./settings.ts";
import { buildingIn, type City, type ClassicRules, cellAt, pointOf, type Survey } from "./state.ts";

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
  const bySize = tables.get(rules) ?? [];
  tables.set(rules, bySize);
  bySize[size] ??= Array.from(city.codes, (_, cell) => {
    const { x, y } = pointOf(city, cell);
    const around = rules.directions.flatMap(
      (step) => rules.onGrid({ x: x + step.x, y: y + step.y }, size) ?? [],
    );
    return around.map((at) => cellAt(city, at));
  });
  return bySize[size];
}

export function surroundings(city: City, neighbors: readonly number[]): Surroundings {
  const around: Surroundings = { health: 0, residential: 0, revenue: 0, goldMines: 0 };
  for (const neighbor of neighbors) {
    const building = buildingIn(city, neighbor);
    if (!building) continue;
    const category = CATEGORY[building];
    if (category === "health") around.health++;
    else if (category === "residential") around.residential++;
    else around.revenue++;
    if (building === "goldMine") around.goldMines++;
  }
  return around;
}

function takeSurvey(city: City): Survey {
  const { rules } = city;
  const table = neighborTable(city);
  const zeros = (): number[] => new Array<number>(table.length).fill(0);
  const survey: Survey = {
    homes: [],
    strength: zeros(),
    appeal: zeros(),
    mined: zeros(),
    health: 0,
    multipliers: 0,
    capacity: 0,
  };
  for (const [cell, neighbors] of table.entries()) {
    const building = buildingIn(city, cell);
    if (!building) continue;
    let strength = strengthOf(rules.settings, building);
    const around = surroundings(city, neighbors);
    if (CATEGORY[building] === "health") {
      strength = rules.healthShare(strength, around.health);
      survey.health += strength;
    } else if (CATEGORY[building] === "revenue") {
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

export function surveyOf(city: City): Survey {
  city.survey ??= takeSurvey(city);
  return city.survey;
}

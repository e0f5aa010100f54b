// Hints and instructions.
import type { Point } from "../core/grid.ts";
import type { Hint, Section } from "../core/view.ts";
import { dollars, grouped } from "../text/wording.ts";
import { statusOf } from "./figures.ts";
import { BUILDINGS, type Building, CATEGORY, type Category, type ClassicSettings } from "./settings.ts";
import { buildingIn, type City, pointOf } from "./state.ts";
import { neighborTable, surroundings, surveyOf } from "./survey.ts";
import { aboutBuilding } from "./tools.ts";

/** Past this many buildings a player has got the idea. */
const BEGINNER_BUILDINGS = 12;

function cheapest(settings: ClassicSettings, category: Category): Building {
  return BUILDINGS.filter((building) => CATEGORY[building] === category).reduce((best, building) =>
    settings.buildings[building].cost < settings.buildings[best].cost ? building : best,
  );
}

function cellsOf(city: City, category: Category): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < city.codes.length; cell++) {
    const building = buildingIn(city, cell);
    if (building && CATEGORY[building] === category) cells.push(cell);
  }
  return cells;
}

/** An empty cell beside one of these, or else the empty cell nearest the middle. */
function spotBeside(city: City, cells: readonly number[]): Point[] {
  const table = neighborTable(city);
  const middle = (city.size >> 1) * (city.size + 1);
  const beside = cells.flatMap((cell) => table[cell] ?? []).find((cell) => city.codes[cell] === 0);
  const spot =
    beside ?? (city.codes.includes(0, middle) ? city.codes.indexOf(0, middle) : city.codes.indexOf(0));
  return spot < 0 ? [] : [pointOf(city, spot)];
}

/** The cheapest purchases that would get a city with no revenue earning. */
function missingForIncome(city: City, population: number): Category[] {
  const { homes, health, multipliers } = surveyOf(city);
  const table = neighborTable(city);
  const willFill = population > 0 || homes.some((home) => surroundings(city, table[home] ?? []).health > 0);
  const cost = (category: Category): number =>
    city.rules.settings.buildings[cheapest(city.rules.settings, category)].cost;
  const missing: Category[] = [];
  if (!willFill) {
    if (homes.length === 0 || (health > 0 && cost("residential") < cost("health")))
      missing.push("residential");
    if (health === 0 || missing.length === 0) missing.push("health");
  }
  return multipliers > 0 ? missing : [...missing, "revenue"];
}

function buildHint(city: City, category: Category, beside: Category, text: (name: string) => string): Hint {
  const tool = cheapest(city.rules.settings, category);
  return {
    text: text(city.rules.settings.buildings[tool].name),
    tool,
    cells: spotBeside(city, cellsOf(city, beside)),
  };
}

function firstIncomeHint(city: City, population: number): Hint {
  const { settings } = city.rules;
  const missing = missingForIncome(city, population);
  const needed = missing.reduce(
    (sum, category) => sum + settings.buildings[cheapest(settings, category)].cost,
    0,
  );
  if (missing.length > 0 && needed > city.budget) {
    const text = `Dead end: earning takes a home with health beside it, and a mine. You are ${dollars(needed - city.budget)} short.`;
    return { text, deadEnd: true };
  }
  switch (missing[0]) {
    case "residential":
      return buildHint(city, "residential", "health", (name) => `Start with a home: build one ${name}.`);
    case "health":
      return buildHint(
        city,
        "health",
        "residential",
        (name) => `People move in beside health: put one ${name} next to the home.`,
      );
    case "revenue":
      return buildHint(
        city,
        "revenue",
        "residential",
        (name) => `Mines earn from people: put one ${name} next to the home.`,
      );
    default:
      return { text: "That is a working town. Play a turn, and people will move in." };
  }
}

export function classicHint(city: City): Hint | undefined {
  const { revenue, population, capacity, rate } = statusOf(city);
  if (revenue === 0) return firstIncomeHint(city, population);
  if (city.codes.reduce((count, code) => count + Math.sign(code), 0) > BEGINNER_BUILDINGS)
    return rate < 0
      ? {
          text: "There are more people than health, so some will leave. Add health buildings, apart from each other.",
        }
      : undefined;
  if (population >= 0.8 * capacity) {
    return buildHint(
      city,
      "residential",
      "health",
      (name) => `Homes are filling up: add one ${name} beside health.`,
    );
  }
  if (rate < population / 2) {
    return buildHint(
      city,
      "health",
      "residential",
      (name) => `Growth is slowing: add one ${name} beside a home.`,
    );
  }
  return { text: "Play turns to earn, or pick a building and skip ahead until you can afford it." };
}

export function classicInstructions(settings: ClassicSettings): Section[] {
  return [
    {
      title: "The goal",
      paragraphs: [
        `Reach ${grouped(settings.goal)} people in as few turns as you can. Homes hold people, mines earn money from them, and health buildings make them multiply.`,
        `You begin with ${dollars(settings.startingBudget)}. To earn anything you need a home, a health building beside it, and a mine.`,
      ],
    },
    {
      title: "Buildings",
      paragraphs: BUILDINGS.map((building) => {
        const { name, cost } = settings.buildings[building];
        return `${name}, ${dollars(cost)}. ${aboutBuilding(settings, building)}`;
      }),
    },
    {
      title: "A turn",
      paragraphs: [
        "Only cells that share an edge are neighbors. Health buildings that are neighbors share their effect, so keep them apart.",
        `First the mines earn. Then each home grows by the growth rate, times its health neighbors less its ${settings.buildings.goldMine.name} neighbors, over ${settings.growthDivisor}, until it is full.`,
        "The growth rate is what the health buildings add, less the population: more people need more health.",
      ],
    },
  ];
}

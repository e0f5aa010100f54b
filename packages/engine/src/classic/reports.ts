// What the course's program prints about a city, to the byte.
import { growthRateOf, homeGrowth, homeQuota, mineRevenue, statusOf } from "./figures.ts";
import { type Building, CATEGORY, strengthOf } from "./settings.ts";
import { buildingIn, type City, cellAt } from "./state.ts";
import { surveyOf } from "./survey.ts";

function joined(lines: (string | false)[]): string {
  return `${lines.filter((line) => line !== false).join("\n")}\n`;
}

export function statusReport(city: City): string {
  const status = statusOf(city);
  return joined([
    `Turn: ${city.turn}`,
    `Budget: $${city.budget}`,
    `Revenue: ${status.revenue}`,
    `Max Population: ${status.capacity}`,
    `Population: ${status.population}`,
    `Population Change: ${status.change}`,
    `Population Growth Rate: ${status.rate}`,
  ]);
}

export function buildingReport(city: City, cell: number, building: Building, long: boolean): string {
  const { settings } = city.rules;
  const { name } = settings.buildings[building];
  const base = strengthOf(settings, building);
  const strength = surveyOf(city).strength[cell];
  if (CATEGORY[building] === "health") {
    return joined([
      name,
      `Contribution to Population Growth Rate: ${strength}`,
      long && `${base} / (1 + Neighboring Health Buildings)`,
    ]);
  }
  if (CATEGORY[building] === "revenue") {
    return joined([
      name,
      `Revenue: ${mineRevenue(city, cell)}`,
      long && `${base} * (Total Population + Neighboring Population)`,
    ]);
  }
  const people = city.people[cell] as number;
  const growth = `Population Growth: ${homeGrowth(city, cell, growthRateOf(city))}`;
  const appeal = `Neighboring Health Buildings - Neighboring ${settings.buildings.goldMine.name}s`;
  return joined([
    name,
    `Population: ${people}`,
    `Max Population: ${strength}`,
    long && `${base} * (1 + Neighboring Residential Buildings)`,
    `Contribution to Population Growth Rate: ${-people}`,
    long && "-population",
    long ? `${growth} (Limited by Quota: ${homeQuota(city, cell)})` : growth,
    long && `(Population Growth Rate of the City * (${appeal})) / ${settings.growthDivisor}`,
  ]);
}

export function mapReport(city: City): string {
  const range = Array.from({ length: city.size }, (_, i) => i);
  const letter = (x: number, y: number): string => {
    const building = buildingIn(city, cellAt(city, { x, y }));
    return building ? city.rules.settings.buildings[building].letter : " ";
  };
  const border = `  +${"-".repeat(city.size)}+`;
  return joined([
    `   ${range.map((x) => (x < 10 ? " " : Math.floor(x / 10))).join("")}`,
    `   ${range.map((x) => x % 10).join("")}`,
    border,
    ...range.map((y) => `${String(y).padStart(2)}|${range.map((x) => letter(x, y)).join("")}|`),
    border,
  ]);
}

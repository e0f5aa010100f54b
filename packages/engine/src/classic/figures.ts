import type { City } from "./state.ts";
import { neighborTable, surveyOf } from "./survey.ts";

export interface Status {
  revenue: number;
  capacity: number;
  population: number;
  /** The sum of the homes' growths, even where a home has fewer people than it would lose. */
  change: number;
  rate: number;
}

export function populationOf(city: City): number {
  let total = 0;
  for (const home of surveyOf(city).homes) total += city.people[home] as number;
  return total;
}

export function growthRateOf(city: City): number {
  return surveyOf(city).health - populationOf(city);
}

/** Every mine earns from each person once, and again from each who lives beside it. */
export function revenueOf(city: City): number {
  const { homes, mined, multipliers } = surveyOf(city);
  let total = 0;
  for (const home of homes) total += (city.people[home] as number) * (multipliers + (mined[home] as number));
  return total;
}

export function peopleBeside(city: City, cell: number): number {
  return (neighborTable(city)[cell] ?? []).reduce((sum, other) => sum + (city.people[other] as number), 0);
}

export function mineRevenue(city: City, cell: number): number {
  return (surveyOf(city).strength[cell] as number) * (populationOf(city) + peopleBeside(city, cell));
}

export function homeQuota(city: City, cell: number): number {
  return (surveyOf(city).strength[cell] as number) - (city.people[cell] as number);
}

export function homeGrowth(city: City, cell: number, rate: number): number {
  const { rules } = city;
  const pressure = rules.pressure(rate, surveyOf(city).appeal[cell] as number, rules);
  return rules.withinQuota(pressure, homeQuota(city, cell));
}

/** The people that a home will hold after growing at this rate. */
export function homeAfterGrowth(city: City, cell: number, rate: number): number {
  const grown = (city.people[cell] as number) + homeGrowth(city, cell, rate);
  return city.rules.atLeastEmpty(city.rules.atMostFull(grown, surveyOf(city).strength[cell] as number));
}

export function statusOf(city: City): Status {
  const { homes, capacity, health } = surveyOf(city);
  const population = populationOf(city);
  const rate = health - population;
  const change = homes.reduce((sum, home) => sum + homeGrowth(city, home, rate), 0);
  return { revenue: revenueOf(city), capacity, population, change, rate };
}

/** The first figure that a C++ `int` could not hold, steps on the way included. */
export function figurePast32Bits(city: City): string | undefined {
  const { homes, appeal } = surveyOf(city);
  const status = statusOf(city);
  const products = homes.map((home) => status.rate * (appeal[home] as number));
  const figures: [string, number[]][] = [
    ["the budget", [city.budget]],
    ["the turn number", [city.turn]],
    ["the population", [status.population, status.capacity]],
    ["the revenue", [status.revenue]],
    ["the growth", [status.rate, status.change, ...products]],
  ];
  return figures.find(([, values]) => values.some((value) => value !== (value | 0)))?.[0];
}

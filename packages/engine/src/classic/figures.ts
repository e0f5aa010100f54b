import type { City } from "./state.ts";
import { neighborTable, surveyOf } from "./survey.ts";

export interface CityStatus {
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

export function statusOf(city: City): CityStatus {
  const { homes, capacity, health } = surveyOf(city);
  const population = populationOf(city);
  const rate = health - population;
  const change = homes.reduce((sum, home) => sum + homeGrowth(city, home, rate), 0);
  return { revenue: revenueOf(city), capacity, population, change, rate };
}

function isPast32Bits(value: number): boolean {
  return value !== (value | 0);
}

/** Names the first figure that would overflow a C++ `int`, including intermediate results. It runs after every move. */
export function figurePast32Bits(city: City): string | undefined {
  const { homes, appeal, capacity, health, mined, multipliers } = surveyOf(city);
  let population = 0;
  let revenue = 0;
  let pull = 0;
  for (const home of homes) {
    const people = city.people[home] as number;
    population += people;
    revenue += people * (multipliers + (mined[home] as number));
    pull += Math.abs(appeal[home] as number);
  }
  if (isPast32Bits(city.budget)) return "the budget";
  if (isPast32Bits(city.turn)) return "the turn number";
  if (isPast32Bits(population) || isPast32Bits(capacity)) return "the population";
  if (isPast32Bits(revenue)) return "the revenue";
  const rate = health - population;
  // A home changes by at most the rate times its appeal, or loses its people. That bounds every figure below.
  if (!isPast32Bits(Math.abs(rate) * Math.max(pull, 1) + population)) return undefined;
  const growths = [rate, statusOf(city).change, ...homes.map((home) => rate * (appeal[home] as number))];
  return growths.some(isPast32Bits) ? "the growth" : undefined;
}

import { grouped, signed } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import { dollars } from "../core/amounts.ts";
import type { Point } from "../core/grid.ts";
import type { Goal, Line, Stat } from "../core/view.ts";
import {
  growthRateOf,
  homeGrowth,
  homeQuota,
  mineRevenue,
  peopleBeside,
  populationOf,
  statusOf,
} from "./figures.ts";
import { CATEGORY, strengthOf } from "./settings.ts";
import { buildingIn, type City, cellAt } from "./state.ts";
import { neighborTable, surroundings, surveyOf } from "./survey.ts";

export function classicStats(city: City): Stat[] {
  const { revenue, capacity, population, change, rate } = statusOf(city);
  const better = "higher";
  return [
    {
      id: "budget",
      label: "Budget",
      value: city.budget,
      unit: "$",
      better,
      about: "What you have to spend.",
    },
    {
      id: "revenue",
      label: "Revenue",
      value: revenue,
      unit: "$",
      better,
      preview: "now",
      about: "What the mines earn next turn.",
    },
    {
      id: "population",
      label: "People",
      value: population,
      better,
      preview: "next turn",
      about: "Everyone who lives here.",
    },
    {
      id: "capacity",
      label: "Room for",
      value: capacity,
      better,
      preview: "now",
      about: "The most people that the homes can hold.",
    },
    {
      id: "change",
      label: "Growth",
      value: change,
      better,
      bad: change < 0,
      about: "The sum of every home's growth next turn.",
    },
    {
      id: "rate",
      label: "Growth rate",
      value: rate,
      better,
      bad: rate < 0,
      preview: "now",
      about: "What the health buildings add, less the people.",
    },
  ];
}

export function classicGoal(city: City): Goal {
  const { goal } = city.rules.settings;
  const won =
    city.wonOn === undefined
      ? undefined
      : {
          turn: city.wonOn,
          title: "A thriving city",
          detail: `${counted(goal, "person", "people")} on turn ${grouped(city.wonOn)}.`,
        };
  return {
    label: counted(goal, "person", "people"),
    value: populationOf(city),
    target: goal,
    stat: "population",
    won,
  };
}

export function inspectCity(city: City, at: Point): Line[] {
  const cell = cellAt(city, at);
  const building = buildingIn(city, cell);
  if (!building) return [{ text: "Empty land", style: "title" }];
  const { settings } = city.rules;
  const title: Line = { text: settings.buildings[building].name, style: "title" };
  const base = strengthOf(settings, building);
  const strength = surveyOf(city).strength[cell] as number;
  const around = surroundings(city, neighborTable(city)[cell] ?? []);
  const formula = (text: string): Line => ({ text, style: "formula" });

  if (CATEGORY[building] === "health") {
    return [
      title,
      { text: `Adds ${grouped(strength)} to the growth rate` },
      formula(`${base} / (1 + ${around.health} health beside it)`),
    ];
  }
  if (CATEGORY[building] === "revenue") {
    return [
      title,
      { text: `Earns ${dollars(mineRevenue(city, cell))} a turn` },
      formula(
        `${base} * (${counted(populationOf(city), "person", "people")} + ${peopleBeside(city, cell)} beside it)`,
      ),
    ];
  }
  const rate = growthRateOf(city);
  const growth = homeGrowth(city, cell, rate);
  const limit = growth === homeQuota(city, cell) ? ", all that fits" : "";
  return [
    title,
    { text: `${grouped(city.people[cell] as number)} of ${counted(strength, "person", "people")}` },
    formula(`${base} * (1 + ${counted(around.residential, "home")} beside it)`),
    {
      text: `Growth ${signed(growth)}${limit}`,
      style: growth === 0 ? undefined : growth > 0 ? "good" : "bad",
    },
    formula(`${rate} * (${around.health} health - ${around.goldMines} gold) / ${settings.growthDivisor}`),
  ];
}

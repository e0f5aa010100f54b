import { counted } from "@simplecity/common/phrases";
import { dollars } from "../core/amounts.ts";
import type { Section } from "../core/view.ts";
import { BUILDINGS, type ClassicSettings } from "./settings.ts";
import { aboutBuilding } from "./tools.ts";

export function classicInstructions(settings: ClassicSettings): Section[] {
  return [
    {
      title: "The goal",
      paragraphs: [
        `Reach ${counted(settings.goal, "person", "people")} in as few turns as you can. Homes hold people, mines earn money from them, and health buildings make them multiply.`,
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
        "With many homes beside health, people rush in past the city's health and then leave. Reaching the goal once is a win, so such a swing can win with little health.",
      ],
    },
  ];
}

// Classic's rubric.

import type { ClassicSettings } from "@simplecity/engine/classic/settings";
import type { RubricRule } from "../../core/old-rubric.ts";

export function classicRubricRules(settings: ClassicSettings): RubricRule[] {
  const { clinic, hospital, silverMine, goldMine, house, apartment } = settings.buildings;
  const component = (name: string, rules: [id: string, weight: number, handout: string][]): RubricRule[] =>
    rules.map(([id, weight, handout]) => ({ id, component: name, weight, handout }));
  const earns = ({ name, multiplier }: typeof goldMine): string =>
    `A ${name} earns ${multiplier} × (the city's population + its neighbors' population).`;
  return [
    ...component("city", [
      [
        "new-game",
        5,
        `A new city is empty, has an even size from ${settings.smallestSize} to ${settings.largestSize}, and starts on turn 1 with $${settings.startingBudget}.`,
      ],
      [
        "construct",
        8,
        "Building needs an empty cell on the grid and a budget of at least the cost, which it takes. A new home is empty.",
      ],
      [
        "demolish",
        6,
        "Demolishing empties the cell, refunds nothing and changes no other building's people.",
      ],
      ["map", 3, "The map shows each building's letter, with x as the column and y as the row."],
    ]),
    ...component("files", [
      [
        "load",
        7,
        "A save file holds the size, the budget, the turn, and then each cell, with x as the outer loop. A home's code is followed by its population.",
      ],
      ["save", 7, "Saving writes the city in the form that loading reads, in place of any older file."],
    ]),
    ...component("buildings", [
      [
        "neighbors",
        7,
        "A building's neighbors are those in the up to four cells that share an edge with it. Edges do not wrap.",
      ],
      ["silver-revenue", 5, earns(silverMine)],
      ["gold-revenue", 4, earns(goldMine)],
      [
        "health",
        6,
        `A ${clinic.name} adds ${clinic.growth}, and a ${hospital.name} ${hospital.growth}, divided by 1 + its health neighbors.`,
      ],
      [
        "capacity",
        6,
        `A ${house.name} holds ${house.capacity}, and an ${apartment.name} ${apartment.capacity}, times 1 + its residential neighbors.`,
      ],
      [
        "growth",
        8,
        `A home's growth is the smaller of its quota (capacity − population) and rate × (health neighbors − ${goldMine.name} neighbors) / ${settings.growthDivisor}, truncated toward zero.`,
      ],
    ]),
    ...component("turn", [
      [
        "turn-revenue",
        5,
        "A turn adds 1 to the turn number, and every mine's revenue to the budget, before anyone grows.",
      ],
      [
        "turn-growth",
        8,
        "A turn works out every home's growth, and then adds each, keeping the population between 0 and the capacity.",
      ],
    ]),
    ...component("reports", [
      ["status", 5, "The status gives the turn, the budget, and the sums of the buildings' own figures."],
      ["short-info", 3, "The short panel gives a building's name and figures."],
      ["long-info", 4, "The long panel gives a building's name and figures, each with its formula."],
      ["exact-text", 3, "The text is the course's own, to the last space and blank line."],
    ]),
    {
      id: "memory",
      component: "memory",
      weight: 10,
      handout: "The program leaks no memory and has no undefined behavior.",
      needsSanitizer: true,
    },
  ];
}

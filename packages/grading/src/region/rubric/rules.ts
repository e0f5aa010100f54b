// Region's rubric. Its components are the handout's six, and the step that joins them.

import { counted, listed } from "@simplecity/common/phrases";
import type { RegionSettings, Zone } from "@simplecity/engine/region/settings";
import type { RubricRule } from "../../core/old-rubric.ts";

export const MILESTONE = ["input", "initial-map", "any-rectangle"];

export function regionRubricRules({ zones }: RegionSettings): RubricRule[] {
  const component = (name: string, rules: [id: string, weight: number, handout: string][]): RubricRule[] =>
    rules.map(([id, weight, handout]) => ({ id, component: name, weight, handout }));
  const growth = (zone: Zone, power: number, neighbors: number): [string, number, string][] => {
    const { letter, needs } = zones[zone];
    const levels = listed([...needs.keys()].map(String), "and");
    return [
      [
        `${zone}-power`,
        power,
        `An empty ${letter} cell is ready to grow if one of the eight cells around it is T or #.`,
      ],
      [
        `${zone}-neighbors`,
        neighbors,
        `At population ${levels}, ${letter} needs ${listed(needs.map(String), "and")} of its eight neighbors to have at least as many people (and at least 1). It stops at ${needs.length}.`,
      ],
    ];
  };
  const { industrial, commercial } = zones;
  const jobs = (workers: number): string => counted(workers, "worker");
  return [
    ...component("reading", [
      [
        "input",
        4,
        "Ask for the configuration file's name, read it and its layout as the course writes them, and later ask for X1, Y1, X2 and Y2.",
      ],
      ["initial-map", 5, "Print the region as it was read, before the first step."],
      ["any-rectangle", 3, "The region can be any rectangle."],
    ]),
    ...component("residential", growth("residential", 5, 7)),
    ...component("industrial", [
      ...growth("industrial", 3, 5),
      [
        "industrial-supplies",
        4,
        `A ready ${industrial.letter} cell grows while workers last, and takes ${jobs(industrial.workers)}.`,
      ],
    ]),
    ...component("commercial", [
      ...growth("commercial", 3, 5),
      [
        "commercial-supplies",
        4,
        `A ready ${commercial.letter} cell grows while workers and goods last, and takes ${jobs(commercial.workers)} and ${counted(commercial.goods, "good")}.`,
      ],
    ]),
    ...component("steps", [
      [
        "all-at-once",
        5,
        "In a step every ready cell grows by 1, judged from the state when the step began. New people and goods count from the next step.",
      ],
      ["commerce-first", 3, "Commercial cells get workers before industrial ones."],
      [
        "growth-order",
        5,
        "Within a zone, the larger population goes first; then the larger total population of neighbors; then the smaller y; then the smaller x.",
      ],
      [
        "workers",
        3,
        "The available workers are the residents, less those whom industry and commerce have taken.",
      ],
      [
        "goods",
        3,
        "The available goods are one for each unit of industry, less those that commerce has taken.",
      ],
      ["every-step", 2, "After every step, print its number, from 1, and the available workers and goods."],
      [
        "refresh",
        3,
        "Print the map after step 1, and then every refresh rate steps: 1, 1 + rate, 1 + 2 × rate and so on.",
      ],
      [
        "stopping",
        4,
        "Stop after the time limit's step, or at the first step in which nothing grows. That step is not printed.",
      ],
    ]),
    ...component("pollution", [
      [
        "pollution-map",
        8,
        "Industry of population p gives p − d to a cell d steps away, diagonals included. A cell takes the largest that it is given.",
      ],
      ["pollution-total", 4, "Print the total pollution: the sum over all cells."],
    ]),
    ...component("analysis", [
      ["final-map", 3, "At the end print the region, with each zone's population in place of its letter."],
      ["zone-totals", 3, "At the end print the total population of each of the three zones."],
      [
        "area-totals",
        4,
        "Print each zone's population and the pollution within the area, both corners included. x is the column and y the row.",
      ],
      ["area-bounds", 2, "Accept any corners inside the region, and ask again if one is outside."],
    ]),
  ];
}

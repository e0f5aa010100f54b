// The handout's sections on classic's rules. The engine works out the example, so that it follows a variant.
import { applyToCity } from "@simplecity/engine/classic/actions";
import { isHome, makeCityFile } from "@simplecity/engine/classic/course-file";
import {
  homeAfterGrowth,
  homeGrowth,
  homeQuota,
  mineRevenue,
  peopleBeside,
  statusOf,
} from "@simplecity/engine/classic/figures";
import { mapReport } from "@simplecity/engine/classic/reports";
import {
  BUILDINGS,
  buildingCode,
  CATEGORY,
  type Category,
  type ClassicSettings,
  MAX_SIZE,
  strengthOf,
} from "@simplecity/engine/classic/settings";
import { type City, cellAt, copyCity } from "@simplecity/engine/classic/state";
import { neighborTable, type Surroundings, surroundings, surveyOf } from "@simplecity/engine/classic/survey";
import type { HandoutSection } from "../../handout/game-handout.ts";
import { block, code, paragraphs, table, text } from "../../handout/markdown.ts";
import { cityOf, EXAMPLE, exampleCity } from "./samples.ts";

const KINDS: Readonly<Record<Category, string>> = {
  health: "health building",
  revenue: "mine",
  residential: "home",
};

export function citySection(settings: ClassicSettings): HandoutSection {
  const { smallestSize, largestSize, startingBudget, goal, buildings } = settings;
  const rows = BUILDINGS.map((building) => {
    const { name, letter, cost } = buildings[building];
    const kind = KINDS[CATEGORY[building]];
    return [buildingCode(building), text(name), code(letter), kind, cost, strengthOf(settings, building)];
  });
  const body = paragraphs([
    `A city is a square grid of cells, with a **budget** and a **turn number**. A new city is empty, has a budget of
\\$${startingBudget}, and is on turn 1. Its size, the number of cells along a side, is an even number from ${smallestSize} to ${largestSize}.
A city that is loaded from a file can have other sizes.`,
    `A cell's place is (x, y), where **x is the column and y is the row**. Both count from 0 at the top left. A cell's
**neighbors** are the four cells above, below, left and right of it. Diagonal cells are not neighbors, and the grid does
not wrap around, so a cell on an edge has fewer.`,
    `A cell is empty or holds one building. There are six buildings, of three kinds. The **base** is the number that a
building's formula starts from.`,
    table(["Code", "Name", "Letter", "Kind", "Cost", "Base"], rows),
    `Only homes, which are also called residential buildings, have people in them. A home's **population** is 0 when it is
built. The **city's population** is the sum of all the homes' populations.`,
    `When your program works, try to reach a population of ${goal} in as few turns as you can. That is only for fun: the
program does nothing special when you get there.`,
  ]);
  return { title: "The city", body };
}

export function formulasSection({ buildings, growthDivisor }: ClassicSettings): HandoutSection {
  const gold = text(buildings.goldMine.name);
  const body = paragraphs([
    `All of these follow from the buildings and their populations as they are now. They change as soon as something is
built or demolished, so it is simplest to work them out afresh whenever you need them.`,
    `Every number is a whole number, and **every division drops its remainder, toward zero**: 7 / 2 is 3, and -7 / 2 is -3.
In C++, \`/\` does that; use \`long long\`, since a budget can grow large. Python's \`//\` does not, for it makes -7 // 2 into -4.
There, for a positive \`b\`, write \`a // b if a >= 0 else -(-a // b)\`.`,
    "### Health buildings",
    "Each one makes a **contribution** to the city's growth, which is smaller if other health buildings are beside it:",
    block("contribution = base / (1 + number of neighbors that are health buildings)"),
    "Divide for each building separately. The city then has one **growth rate**, which can be negative:",
    block("growth rate = sum of the health buildings' contributions - city's population"),
    "### Mines",
    "Each one earns **revenue** from everyone in the city, and again from those who live beside it:",
    block("revenue = base * (city's population + sum of its neighbors' populations)"),
    "### Homes",
    `A home's **capacity** is the most people that it should hold, and its **quota** is the room that it has left. Its
**growth** is what the next turn will add to it.`,
    block(`capacity = base * (1 + number of neighbors that are homes)
quota    = capacity - population
appeal   = number of neighboring health buildings - number of neighboring ${buildings.goldMine.name}s
growth   = the smaller of (growth rate * appeal) / ${growthDivisor} and quota`),
    `- Multiply first, then divide.
- Either health building counts as one neighbor, and so does either home. Of the mines, only the ${gold} lowers the appeal.
- The appeal and the growth can be negative. A negative rate times a negative appeal is a positive growth, and that is
  meant.
- The quota can be negative too. A home can have more people than its capacity, when it was loaded so or a home beside
  it has been demolished. It keeps them until the next turn.
- Do not limit a negative growth to the people that the home has. A home of 3 can have a growth of -6, and -6 is what
  you print and add up.`,
    "### A turn",
    `1. Add 1 to the turn number.
2. Add every mine's revenue to the budget. Nobody has grown yet, so this uses the old populations.
3. Work out the growth of **every** home, before you change any of them.
4. Add each home's growth to its population. If that comes to less than 0, make it 0. Because of the quota, it never
   comes to more than the capacity.`,
  ]);
  return { title: "The formulas", body };
}

function bracketed(value: number): string {
  return value < 0 ? `(${value})` : String(value);
}

interface Worked {
  label: string;
  cell: number;
  base: number;
  around: Surroundings;
}

function buildingsOf(city: City, category: Category): Worked[] {
  const { settings } = city.rules;
  return EXAMPLE.filter(({ building }) => CATEGORY[building] === category).map(({ building, x, y }) => {
    const cell = cellAt(city, { x, y });
    return {
      label: `${text(settings.buildings[building].name)} at (${x}, ${y})`,
      cell,
      base: strengthOf(settings, building),
      around: surroundings(city, neighborTable(city)[cell] ?? []),
    };
  });
}

export function exampleSection(settings: ClassicSettings): HandoutSection {
  const city = exampleCity(settings);
  const { strength, appeal, health } = surveyOf(city);
  const { population, rate, revenue } = statusOf(city);
  const homes = buildingsOf(city, "residential");
  const next = copyCity(city);
  applyToCity(next, { type: "turn" });
  const growthRow = ({ label, cell, around }: Worked): (string | number)[] => {
    const own = appeal[cell] as number;
    const pressure = city.rules.pressure(rate, own, city.rules);
    return [
      label,
      `${around.health} - ${around.goldMines} = ${own}`,
      `${rate} × ${bracketed(own)} / ${settings.growthDivisor} = ${pressure}`,
      homeQuota(city, cell),
      homeGrowth(city, cell, rate),
      homeAfterGrowth(city, cell, rate),
    ];
  };
  const body = paragraphs([
    `This is the city of the second sample. It is loaded from a file, and so can have a size of ${city.size}. It is on
turn ${city.turn}, and has \\$${city.budget}.`,
    block(mapReport(city)),
    table(
      ["Home", "Population", "Capacity", "Quota"],
      homes.map(({ label, cell, base, around }) => [
        label,
        city.people[cell] as number,
        `${base} × (1 + ${around.residential}) = ${strength[cell]}`,
        homeQuota(city, cell),
      ]),
    ),
    `So the city's population is ${population}.`,
    table(
      ["Building", "Gives", "Worked out"],
      [
        ...buildingsOf(city, "health").map(({ label, cell, base, around }) => [
          label,
          "a contribution",
          `${base} / (1 + ${around.health}) = ${strength[cell]}`,
        ]),
        ...buildingsOf(city, "revenue").map(({ label, cell, base }) => [
          label,
          "revenue",
          `${base} × (${population} + ${peopleBeside(city, cell)}) = ${mineRevenue(city, cell)}`,
        ]),
      ],
    ),
    `The growth rate is ${health} - ${population} = ${rate}. Each home's growth is the smaller of its quota and “Rate × appeal / ${settings.growthDivisor}”:`,
    table(
      [
        "Home",
        "Appeal",
        `Rate × appeal / ${settings.growthDivisor}`,
        "Quota",
        "Growth",
        "Population after a turn",
      ],
      homes.map(growthRow),
    ),
    `After that turn it is turn ${next.turn}, and the budget is ${city.budget} + ${revenue} = ${next.budget}.`,
  ]);
  return { title: "A worked example", body };
}

export function saveFileSection(settings: ClassicSettings): HandoutSection {
  const city = cityOf(settings, 2, 320, [
    { building: "house", x: 0, y: 1, filled: 0.5 },
    { building: "clinic", x: 1, y: 1 },
  ]);
  const cells = [...city.codes.keys()].map((place) => {
    const at = city.rules.savedCell(place, city.size);
    const cell = cellAt(city, at);
    const building = BUILDINGS[(city.codes[cell] as number) - 1];
    const name = building ? text(settings.buildings[building].name) : "empty";
    return `(${at.x}, ${at.y}): ${name}${isHome(city, cell) ? `, with a population of ${city.people[cell]}` : ""}`;
  });
  const meanings = ["the size", "the budget", "the turn number", ...cells];
  const lines = makeCityFile(city).trimEnd().split("\n");
  const body = paragraphs([
    `A save file holds the size, the budget and the turn number, and then every cell. The cells go **column by column**: x is
the outer loop, and y the inner. An empty cell is 0, and a building is its code. A home's code is followed by a space and
its population, even if that is 0. Each item has a line of its own, and the last line ends with a line break too. Here is
a whole file, for a city of size ${city.size}:`,
    table(
      ["Line of the file", "Means"],
      lines.map((line, i) => [code(line), meanings[i] as string]),
    ),
    `- **A loaded city can have any size from 1 to ${MAX_SIZE}**, odd sizes too. The limits on a new city's size do not apply.
- Load the budget and the populations as they are. Loading costs nothing, and a home may be over its capacity.
- Saving replaces any older file of that name.
- Files are in the folder in which your program is run. You may assume that a file to load exists and is well formed.`,
  ]);
  return { title: "Save files", body };
}

// The handout's sections on what a classic program asks and prints.
import { buildingReport, mapReport, statusReport } from "@simplecity/engine/classic/reports";
import {
  BUILDINGS,
  CATEGORY,
  type Category,
  type ClassicSettings,
} from "@simplecity/engine/classic/settings";
import { type City, cellAt } from "@simplecity/engine/classic/state";
import type { HandoutSection } from "../../handout/game-handout.ts";
import { code, literals, paragraphs, table, text } from "../../handout/markdown.ts";
import { cityOf, EXAMPLE, exampleCity } from "./samples.ts";
import { type DialogueTexts, dialogueTexts } from "./texts.ts";

const ANSWERS = `### Reading answers

Each answer is typed on a line of its own, so you can read a line at a time. A cell's line is x, a space and y. A file name
has no spaces.

When an answer is not allowed, print **no error message and no empty line**. Just print the same menu or prompt again, in
full, and read again, as often as it takes. That goes for:

- a number that is not on the menu, such as 0;
- a size that is odd, too small or too large;
- a cell whose x or y is below 0, or is the size or more. Read both numbers before you check them;
- a word where a number is wanted. Throw away the whole line, so if x is a word, y is not read. The fifth sample shows
  this, but it is not marked.

Make sure that a prompt has appeared before you wait for its answer. \`cin\` in C++ and \`input()\` in Python see to that for
you.

These never come up in marking, so handle them as you like:

- answers such as \`3abc\` or \`2.5\`, extra words after an answer, blank lines and very long lines;
- input that ends before the user quits. Just stop, with any exit status, and with or without a last line break;
- a save that fails.`;

function inline(output: string): string {
  return code(JSON.stringify(output));
}

function commands(texts: DialogueTexts): string {
  const heading = (choice: number): string => `### Choice ${texts.mainMenu.split("\n")[choice]}`;
  return paragraphs([
    heading(1),
    "First ask which building, with this menu:",
    literals(texts.buildingMenu),
    `1. If the budget is less than its cost, print ${inline(texts.tooDear)}. The command ends there, and **does not ask for a
   cell**. A budget that equals the cost is enough.
2. Otherwise ask for a cell.
3. If the cell already has a building, print ${inline(texts.taken)}, with that cell's x and y. Nothing is paid, and
   the command ends.
4. Otherwise put the building there and take its cost from the budget. Print no message.`,
    heading(2),
    `Ask for a cell. If it is empty, print ${inline(texts.nothingToDemolish)}, with that cell's x and y. Otherwise remove
the building, and print no message. Demolishing is free, and gives nothing back. A home's people go with it, and every
other home keeps its own.`,
    "### Choices 3 to 9",
    table(
      ["Choice", "What to do"],
      [
        [
          3,
          `Ask for a cell, and print its building's short panel. If it is empty, print ${inline(texts.nothingToShow)}, with that cell's x and y.`,
        ],
        [4, "The same, with the long panel."],
        [5, "Print the status."],
        [6, "Print the map."],
        [7, "Play a turn. Print no message."],
        [
          8,
          `Print ${inline(texts.filePrompt)}, read a name, and save the city in that file. Print no message.`,
        ],
        [9, "End the program with exit status 0. Print nothing more, and do not save."],
      ],
    ),
  ]);
}

export function menusSection(settings: ClassicSettings): HandoutSection {
  const texts = dialogueTexts(settings);
  const body = paragraphs([
    `Your program takes no command-line arguments. It reads from standard input and prints to standard output. **Print
exactly the texts given here**, to the last space and empty line, and nothing else. They are written as strings are in C++
and Python: the quotes are not printed, and \`\\n\` is a line break. A prompt ends with a space and no line break.`,
    "### Starting",
    "The program begins with this menu:",
    literals(texts.startMenu),
    `- For 1, print ${inline(texts.sizePrompt)}, read a size, and make a new city.
- For 2, print ${inline(texts.filePrompt)}, read a name, and load the city from that file.`,
    "### The main menu",
    "Then, with no message and no empty line first, print the main menu:",
    literals(texts.mainMenu),
    `Read a choice and carry out that command. **After each of the commands 1 to 8, print one more \`"\\n"\`**, whether it
worked or not, and even if it printed nothing itself. Then print the main menu again. Wherever a command asks for a cell,
the prompt is:`,
    literals(texts.placePrompt),
    commands(texts),
    ANSWERS,
  ]);
  return { title: "The menus", body };
}

const STATUS_LINES = [
  "the turn number",
  "the budget",
  "the sum of the mines' revenues",
  "the sum of the homes' capacities",
  "the city's population",
  "the sum of the homes' growths, even where a home has fewer people than it would lose",
  "the city's growth rate",
];

const PANELS: Readonly<Record<Category, { title: string; about: string }>> = {
  health: { title: "A health building's panels", about: "The number after the colon is its contribution." },
  revenue: { title: "A mine's panels", about: "The number after the colon is its own revenue." },
  residential: {
    title: "A home's panels",
    about: table(
      ["After", "The number is"],
      [
        ["`Population:`", "its population"],
        ["`Max Population:`", "its capacity"],
        [
          "`Contribution to Population Growth Rate:`",
          "its population times -1. With no people that is `0`, not `-0`",
        ],
        ["`Population Growth:`", "its growth"],
        [
          "`Limited by Quota:`",
          "its quota. The long panel always has this, even when the quota does not limit the growth",
        ],
      ],
    ),
  },
};

function panelsOf(city: City, category: Category): string {
  const shown = BUILDINGS.filter((building) => CATEGORY[building] === category).flatMap((building, i) => {
    const at = EXAMPLE.find((placed) => placed.building === building) ?? { x: 0, y: 0 };
    const panel = (long: boolean): string[] => [
      `The ${long ? "long" : "short"} panel of the ${text(city.rules.settings.buildings[building].name)} at (${at.x}, ${at.y}):`,
      literals(buildingReport(city, cellAt(city, at), building, long)),
    ];
    return i === 0 ? [...panel(false), ...panel(true)] : panel(true);
  });
  return paragraphs([`### ${PANELS[category].title}`, PANELS[category].about, ...shown]);
}

export function reportsSection(settings: ClassicSettings): HandoutSection {
  const city = exampleCity(settings);
  const wide = cityOf(settings, 12, 0, [
    { building: "house", x: 2, y: 0 },
    { building: "clinic", x: 11, y: 10 },
  ]);
  const body = paragraphs([
    `The status and the panels below are those of the worked example. A **panel** describes one building, and begins with its
name. The long panel adds lines that spell out the formulas. Those are fixed text, with the building's base in them:
print them as they are, and do not put other numbers in place of their words.`,
    "### The status",
    table(
      ["Line", "The number is"],
      statusReport(city)
        .split(/(?<=\n)/)
        .map((line, i) => [inline(line), STATUS_LINES[i] as string]),
    ),
    panelsOf(city, "health"),
    panelsOf(city, "revenue"),
    panelsOf(city, "residential"),
    "### The map",
    `This city of size ${wide.size} has buildings at (2, 0) and (11, 10):`,
    literals(mapReport(wide)),
    `- The first two lines number the columns. Each starts with three spaces, and then has one character for each column.
- The first has each column's tens digit, or a space for columns 0 to 9. In a city of size 10 or less it is all spaces, and
  you still print them all. The second has each column's last digit.
- A border is two spaces, \`+\`, a \`-\` for each column, and \`+\`.
- A row is its number, right-aligned in two characters, then \`|\`, each cell's letter or a space if it is empty, and \`|\`.`,
  ]);
  return { title: "The status, the panels and the map", body };
}

// The handout's sections on region's rules.
import { counted, listed } from "@simplecity/common/phrases";
import type { Employer } from "@simplecity/engine/region/land";
import { regionRules } from "@simplecity/engine/region/rules";
import { type Cell, CODE, lettersOf, type RegionSettings, ZONES } from "@simplecity/engine/region/settings";
import type { HandoutSection } from "../../handout/game-handout.ts";
import { block, code, paragraphs, table, text } from "../../handout/markdown.ts";
import { pollutionExample, stepExample } from "./examples.ts";

const ZONE_KINDS = {
  residential: "a residential zone: homes, whose people are the workers",
  industrial: "an industrial zone: factories, which make goods and pollute",
  commercial: "a commercial zone: shops",
} as const;

function letterOf(settings: RegionSettings, cell: Cell): string {
  return code(lettersOf(settings)[CODE[cell]] as string);
}

export function regionSection(settings: RegionSettings): HandoutSection {
  const letter = (cell: Cell): string => letterOf(settings, cell);
  const body = paragraphs([
    `The region is a rectangle of cells, of any width and height. A cell's place is (x, y), where **x is the column and
y is the row**. Both count from 0 at the top left. Each cell is one of these:`,
    table(
      ["Letter", "The cell is", "Name to print"],
      [
        ...ZONES.map((zone) => [letter(zone), ZONE_KINDS[zone], text(settings.zones[zone].name)]),
        [letter("road"), "a road", ""],
        [letter("powerLine"), "a power line", ""],
        [letter("poweredRoad"), "a power line over a road", ""],
        [letter("powerPlant"), "a power plant", ""],
        ["a space", "blank: nothing is there", ""],
      ],
    ),
    `The first three are **zones**. A zone has a **population**, which starts at 0 and never falls. Every other cell
counts as having a population of 0. Industrial and commercial zones are together called **businesses**.`,
    `A cell's **neighbors** are the eight cells around it, the four diagonal ones included. A cell is not its own neighbor.
The map does not wrap around, so a cell on an edge has five neighbors, and one in a corner has three.`,
    `A zone **has power** if at least one of its neighbors is ${letter("powerLine")} or ${letter("poweredRoad")}. That is the whole test. A line need
not be joined to a plant, and a plant or a plain road beside a zone gives it no power.`,
  ]);
  return { title: "The region", body };
}

function needsTable({ zones }: RegionSettings): string {
  const levels = Array.from(
    { length: Math.max(...ZONES.map((zone) => zones[zone].needs.length)) },
    (_, p) => p,
  );
  return table(
    ["Zone", ...levels.map((p) => `${p} to ${p + 1}`), "Full at"],
    ZONES.map((zone) => {
      const { letter, needs } = zones[zone];
      return [`${code(letter)} ${zone}`, ...levels.map((p) => needs[p] ?? ""), needs.length];
    }),
  );
}

function readiness(settings: RegionSettings): string {
  const { needs } = settings.zones.residential;
  const top = needs.length - 1;
  return paragraphs([
    "### Which zones are ready",
    `A zone that is not yet full is **ready** to grow if either of these is true:

- its population is 0 and it has power; or
- enough of its neighbors count.`,
    `A neighbor **counts** if its population is at least 1, and at least as large as this zone's own. It may be a zone of
any kind. The table says how many neighbors must count for each rise in population. More than that is fine too. Power
matters only at population 0, and a zone with enough neighbors needs no power at all.`,
    needsTable(settings),
    `For example, to go from ${top} to ${top + 1}, a residential zone ${top === 0 ? "with no power " : ""}needs at least ${counted(needs[top] as number, "neighbor")} with a
population of ${Math.max(1, top)} or more. At ${top + 1} it is full, and never grows again.`,
    ZONES.some((zone) => settings.zones[zone].needs.includes(0)) &&
      "Where the table says 0, the zone is always ready, even with no neighbors and no power.",
  ]);
}

function supplies(settings: RegionSettings): string {
  const { takes } = regionRules(settings);
  const cost = (zone: Employer): string => {
    const { workers, goods } = takes[zone];
    const parts = [workers > 0 && counted(workers, "worker"), goods > 0 && counted(goods, "good")];
    return (
      listed(
        parts.flatMap((part) => part || []),
        "and",
      ) || "nothing"
    );
  };
  return paragraphs([
    "### Workers and goods",
    "Workers and goods are shared by the whole region, however far apart its zones are. What a business takes, it keeps.",
    table(
      ["Zone", "Growing by 1 takes", "And brings"],
      [
        [`${letterOf(settings, "residential")} residential`, "nothing", "1 worker"],
        [`${letterOf(settings, "industrial")} industrial`, cost("industrial"), "1 good"],
        [`${letterOf(settings, "commercial")} commercial`, cost("commercial"), "nothing"],
      ],
    ),
    "So you can always work out what is available from the three zones' total populations:",
    block(
      `available workers = residential - ${takes.industrial.workers} * industrial - ${takes.commercial.workers} * commercial
available goods   = industrial - ${takes.commercial.goods} * commercial`,
    ),
  ]);
}

const ORDER = `### What happens in a step

1. Work out the available workers and goods, and find every ready zone.
2. Every ready residential zone grows by 1.
3. Put the ready businesses in order. Each of these tests is used only when those before it are a tie:
   1. commercial before industrial;
   2. the larger population first;
   3. the larger **neighbors' total** first, which is the populations of all its neighbors added up, whatever their kind;
   4. the smaller y first;
   5. the smaller x first.
4. Go down that list. If what is left of the workers and goods covers all that a business takes, it takes that and grows
   by 1. If not, it takes nothing and waits, and you go on to the next. A shop that must wait does not stop a factory
   from growing.

The workers and goods that this growth brings cannot be used until the next step.

### When the simulation ends

Steps are numbered from 1. The simulation ends after the step whose number is the time limit, or sooner, at the first
step in which no zone grows. **That empty step is not printed**, not even its number. With a time limit of 0 there are
no steps, and the final map is the same as the first.`;

export function growthSection(settings: RegionSettings): HandoutSection {
  const body = paragraphs([
    `Time passes in steps. In one step a zone grows by 1 or stays as it is. **Every decision in a step is made from the
region as it was when the step began.** So first decide which zones grow, and only then change them. If you change
cells as you go, later cells will see the wrong neighbors.`,
    readiness(settings),
    supplies(settings),
    ORDER,
    "### A worked step",
    stepExample(settings),
  ]);
  return { title: "How it grows", body };
}

export function pollutionSection(settings: RegionSettings): HandoutSection {
  const body = paragraphs([
    `Pollution does not affect growth, so work it out once, from the final populations. Only industrial zones pollute.
One of population p gives p to its own cell, p − 1 to the ring of cells around it, p − 2 to the next ring, and so on down
to 0. Diagonals count as one cell, so each ring is a square. For a cell dx columns and dy rows away:`,
    block("distance = max(abs(dx), abs(dy))\ngiven    = max(0, p - distance)"),
    `A cell's pollution is the **largest** amount that any one industrial zone gives it. The amounts are not added up.
Pollution reaches every kind of cell, roads and blanks too, and nothing blocks it. The **total pollution** is the sum
of all the cells' pollution.`,
    pollutionExample(settings),
  ]);
  return { title: "Pollution", body };
}

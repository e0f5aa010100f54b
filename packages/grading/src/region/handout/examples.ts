// The handout's worked examples. The engine plays them, so that they follow a variant.
import { counted, listed } from "@simplecity/common/phrases";
import { applyToRegion } from "@simplecity/engine/region/actions";
import { indexAt, pointAt } from "@simplecity/engine/region/land";
import { pollutionOf } from "@simplecity/engine/region/pollution";
import { Readiness } from "@simplecity/engine/region/readiness";
import { pollutionMap, regionMap } from "@simplecity/engine/region/reports";
import { CODE, type RegionSettings, type Zone } from "@simplecity/engine/region/settings";
import { copyRegion, type Region, suppliesOf } from "@simplecity/engine/region/state";
import { block, code, paragraphs, table } from "../../handout/markdown.ts";
import { regionOf, SMALL_TOWN } from "./samples.ts";

interface CellOutcome {
  zone: Zone;
  index: number;
  people: number;
  /** How many neighbors it needs, or -1 if it is full. */
  needed: number;
  qualified: number;
  peopleAround: number;
  powered: boolean;
  isReady: boolean;
  grew: boolean;
}

interface WorkedStep {
  before: Region;
  after: Region;
  outcomes: CellOutcome[];
}

function sideBySide(panels: Readonly<Record<string, Iterable<string>>>): string {
  const columns = Object.entries(panels).map(([title, rows]) => [
    title,
    ...[...rows].map((row) => row.trimEnd()),
  ]);
  const width = Math.max(...columns.flat().map(({ length }) => length)) + 6;
  const lines = (columns[0] ?? []).map((_, y) => columns.map((column) => column[y]?.padEnd(width)).join(""));
  return block(lines.map((line) => line.trimEnd()).join("\n"));
}

/** Lists each cell's outcome zone by zone, with the ready cells first, and businesses in the order of serving. */
function outcomesOf(before: Region, after: Region): CellOutcome[] {
  const readiness = new Readiness(before);
  const { rank, servedOrder } = before.rules;
  const priority = ({ zone, isReady, people, peopleAround }: CellOutcome): number =>
    !isReady ? -1 : zone === "residential" ? 0 : rank(people, peopleAround, readiness.mostAround);
  return (["residential", ...servedOrder] as const).flatMap((zone) =>
    [...before.codes.keys()]
      .filter((index) => before.codes[index] === CODE[zone])
      .map((index): CellOutcome => {
        const needed = readiness.needed(index);
        const isReady = readiness.lacking(index) === 0 && needed >= 0;
        const { qualified, peopleAround, powered } = readiness;
        const people = before.people[index] as number;
        const grew = after.people[index] !== people;
        return { zone, index, people, needed, qualified, peopleAround, powered, isReady, grew };
      })
      .sort((a, b) => priority(b) - priority(a)),
  );
}

/**
 * Chooses the step with the most kinds of outcome, which makes the best example. Which that is depends on the
 * variant.
 */
function bestExampleStep(settings: RegionSettings): WorkedStep {
  const region = regionOf(settings, SMALL_TOWN.rows);
  const steps: WorkedStep[] = [];
  while (region.step < SMALL_TOWN.timeLimit) {
    const before = copyRegion(region);
    if (applyToRegion(region, { type: "turn" })) break;
    steps.push({ before, after: copyRegion(region), outcomes: outcomesOf(before, region) });
  }
  const kinds = ({ outcomes }: WorkedStep): number =>
    new Set(outcomes.map(({ zone, isReady, grew }) => `${zone} ${isReady} ${grew}`)).size;
  return steps.reduce((best, step) => (kinds(step) > kinds(best) ? step : best));
}

function readinessText({ people, needed, qualified, powered, isReady }: CellOutcome): string {
  if (needed < 0) return "no: it is full";
  if (people === 0 && powered) return "yes: it has power";
  return `${isReady ? "yes" : "no"}: needs ${counted(needed, "neighbor")} to count, has ${qualified}`;
}

/** `earlier` has the cells that were served before this one, and took their supplies first. */
function resultText(
  before: Region,
  { zone, people, isReady, grew }: CellOutcome,
  earlier: CellOutcome[],
): string {
  if (grew) return `**grows to ${people + 1}**`;
  if (!isReady || zone === "residential") return "stays";
  const { takes } = before.rules;
  const taken = earlier.flatMap((each) => (each.grew && each.zone !== "residential" ? takes[each.zone] : []));
  const lacking = (["workers", "goods"] as const).filter((supply) => {
    const left = taken.reduce((rest, share) => rest - share[supply], suppliesOf(before)[supply]);
    return left < takes[zone][supply];
  });
  return `waits: too few ${listed(lacking, "and")} are left`;
}

function suppliesText(region: Region): string {
  const { workers, goods } = suppliesOf(region);
  return `${counted(workers, "worker")} and ${counted(goods, "good")}`;
}

export function stepExample(settings: RegionSettings): string {
  const { before, after, outcomes } = bestExampleStep(settings);
  const rows = outcomes.map((outcome, i) => {
    const { zone, index, people, peopleAround, isReady } = outcome;
    const { x, y } = pointAt(before, index);
    return [
      `(${x}, ${y})`,
      code(settings.zones[zone].letter),
      people,
      readinessText(outcome),
      isReady && zone !== "residential" ? peopleAround : "",
      resultText(before, outcome, outcomes.slice(0, i)),
    ];
  });
  return paragraphs([
    `This is step ${after.step} of the first sample. It starts with ${suppliesText(before)} available. Every entry in
the table is read from the map on the left. Ready businesses are listed in the order in which they are served.`,
    sideBySide({ Before: regionMap(before), After: regionMap(after) }),
    table(["Cell (x, y)", "Zone", "Population", "Ready?", "Neighbors' total", "Result"], rows),
    `After the step there are ${suppliesText(after)} available, and those are the numbers to print for it.`,
  ]);
}

export function pollutionExample(settings: RegionSettings): string {
  const region = regionOf(settings, ["...-....", "...-....", "..I-I.R.", "...-....", "...-...."]);
  const larger = settings.zones.industrial.needs.length;
  const smaller = Math.max(1, larger - 1);
  region.people[indexAt(region, 2, 2)] = larger;
  region.people[indexAt(region, 4, 2)] = smaller;
  const { levels, total } = pollutionOf(region);
  return paragraphs([
    `Here are two industrial cells, of population ${larger} and ${smaller}. The road between them is 1 away from each, so they
give it ${larger - 1} and ${smaller - 1}, and its pollution is ${levels[indexAt(region, 3, 2)]}. The total for this region is ${total}.`,
    sideBySide({ Region: regionMap(region), Pollution: pollutionMap(region) }),
  ]);
}

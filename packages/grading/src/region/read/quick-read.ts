// A quick reading of one output, for use while the grader is still finding out how to talk to a program.
import { type RegionSettings, ZONES } from "@simplecity/engine/region/settings";
import type { RegionConversation } from "../conversation.ts";
import { areaUnder, regionModel, sumsOf } from "../model.ts";
import type { Plan } from "../plan.ts";
import { readMaps } from "./maps.ts";
import { OutputParser, outputLines, type ParsedOutput } from "./parsed-output.ts";
import { sumOfKnown } from "./slots.ts";
import { isSameMap } from "./steps.ts";
import { OTHER_FIGURE, QUALIFIED } from "./words.ts";

export interface QuickRead {
  /** How many maps of the region were printed. */
  maps: number;
  /** How many of them differ from the one before. */
  changes: number;
  /** The total population on the last map. */
  people: number;
  /** Whether every cell of every map is in its place. */
  isFlawless: boolean;
  /** Whether what followed the corners holds that area's totals, by the program's own last map. */
  area: "right" | "answered" | "none";
}

function areaIn(
  parsed: ParsedOutput,
  settings: RegionSettings,
  lastMap: { people: number[]; end: number },
): QuickRead["area"] {
  const { plan, numbers, cornersTyped, lines } = parsed;
  const typed = cornersTyped?.at(-1);
  // A last line with no line feed is another prompt, so its numbers are left out.
  const after = numbers.filter(
    ({ line, label }) =>
      line >= lastMap.end &&
      cornersTyped?.[line] === typed &&
      line < lines.length - 1 &&
      !OTHER_FIGURE.test(label) &&
      !QUALIFIED.test(label),
  );
  const values = after.map(({ value }) => value);
  const sums = sumsOf(plan.grid, lastMap.people, [], areaUnder(regionModel(settings), plan.corners));
  const zones = ZONES.filter((zone) => sums[zone] > 0);
  const found = zones.filter((zone) => values.includes(sums[zone]));
  if (typed === 0) return "none";
  if (zones.length > 0 && (found.length >= Math.min(2, zones.length) || values.includes(sums.population)))
    return "right";
  const height = plan.grid.length;
  const known = [...plan.corners, 1, height, height - 1];
  const isAnswer = ({ value, label, isAlone }: (typeof after)[number]): boolean =>
    (!known.includes(value) && value !== 0) || isAlone || /[:=]\s*$/.test(label);
  return typed !== undefined && after.some(isAnswer) ? "answered" : "none";
}

export function quickRead(conversation: RegionConversation, settings: RegionSettings): QuickRead {
  const parsed = new OutputParser(settings).read(conversation);
  const maps = readMaps([parsed], {}).states.get(parsed) ?? [];
  const last = maps.at(-1);
  const lastNew = maps.find(({ people }) => last && isSameMap(people, last.people));
  return {
    maps: maps.length,
    changes: maps.filter(({ people }, i) =>
      people.some((count, at) => count !== (maps[i - 1]?.people[at] ?? 0)),
    ).length,
    people: sumOfKnown(last?.people ?? []),
    isFlawless: maps.every(({ flaws }) => flaws.length === 0),
    area: lastNew ? areaIn(parsed, settings, lastNew) : "none",
  };
}

/** Whether some text holds a map of the plan's region. */
export function showsRegion(text: string, plan: Plan, settings: RegionSettings): boolean {
  const lines = outputLines(text);
  return (
    lines.length >= plan.grid.length &&
    new OutputParser(settings).gridsIn(lines, plan).grids.some(({ isLettered }) => isLettered)
  );
}

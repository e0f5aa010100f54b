// Finds which of a program's grids are its maps of people, and which is its pollution map. The pollution map is
// the one that is highest around industry.

import { CODE } from "@simplecity/engine/region/settings";
import { NONE } from "../../core/answers.ts";
import { codesOf } from "../plan.ts";
import {
  classifyLayers,
  isNamedBy,
  type Layer,
  type Levels,
  LINES_ABOVE_FOR_A_HEADING,
  type MapAnswers,
} from "./layers.ts";
import type { ParsedOutput } from "./parsed-output.ts";
import type { Lines, PrintedGrid } from "./rows.ts";
import type { AnswerableSlot } from "./slot-places.ts";
import { type Candidate, groupBy, namesOfSlot, shareThat, slotNamer, sumOfKnown } from "./slots.ts";
import { POLLUTION_WORDS } from "./words.ts";

export interface StateMap extends Lines, Pick<PrintedGrid, "flaws"> {
  /** Each cell's population, row by row. */
  people: number[];
  /** `heading` is the nearest line of words above the map. `lead` is the few lines above it, joined. */
  heading: string;
  lead: string;
}

export interface PollutionMap extends Lines {
  levels: Levels;
}

export interface Maps {
  states: Map<ParsedOutput, StateMap[]>;
  /** The last pollution map of each run. */
  pollution: Map<ParsedOutput, PollutionMap>;
  /** What could be the pollution map, if none was identified. */
  couldBePollution: Candidate[];
  /** Every name that an answer could have for the map of pollution, and for the final map. */
  slotNames: string[];
  finalNames: string[];
  offers(): AnswerableSlot<Lines>[];
}

/** The grids of one slot that are not of people. */
interface OtherGrids {
  key: string;
  /** The slot's last grid in each run. */
  layers: Layer[];
  followsIndustry: boolean;
  isNamed: boolean;
  /** Whether it has numbers, and nothing about it shows that they are of something else. */
  couldBePollution: boolean;
  hasNumbers: boolean;
}

/** At this distance from industry, pollution is slight however a program spreads it. */
const FAR = 4;
/** More than this share of a slot's grids must be highest around industry. */
const MOSTLY = 0.6;
const SAMPLE_ROWS = 3;

function sourcesOf({ parsed, before }: Layer): number[] {
  const codes = codesOf(parsed.plan.grid);
  return [...before.keys()].filter((i) => before[i] && codes[i] === CODE.industrial);
}

/**
 * Whether a grid is highest at and around populated industry, and empty without it. Undefined if that cannot be
 * told.
 */
function followsIndustry(layer: Layer): boolean | undefined {
  const { parsed, levels } = layer;
  const width = parsed.plan.grid[0]?.length ?? 1;
  const sources = sourcesOf(layer);
  if (!levels.some(Boolean)) return sources.length > 0 ? false : undefined;
  const apart = (one: number, other: number): number =>
    Math.max(
      Math.abs((one % width) - (other % width)),
      Math.abs(Math.floor(one / width) - Math.floor(other / width)),
    );
  const distances = levels.map((_, i) =>
    sources.reduce((least, source) => Math.min(least, apart(source, i)), FAR),
  );
  const mean = (from: number, to: number): number => {
    const some = levels.filter(
      (level, i) => level !== undefined && (distances[i] as number) >= from && (distances[i] as number) <= to,
    );
    return sumOfKnown(some) / Math.max(1, some.length);
  };
  return mean(0, 1) > 2 * mean(FAR, FAR) && 2 * mean(0, 0) >= mean(1, 1) - 2;
}

function otherGridsOf(key: string, slot: readonly Layer[]): OtherGrids {
  const layers = slot.filter((layer, i) => slot[i + 1]?.parsed !== layer.parsed);
  const { heading, parsed, end } = slot[0] as Layer;
  const below = parsed.lines[end] ?? "";
  const hasNumbers = layers.some(({ grid }) =>
    grid.cells.some((cell) => (cell?.bare ?? cell?.tag) !== undefined),
  );
  const isWithoutIndustry = (layer: Layer): boolean =>
    layer.parsed.plan.refreshRate === 1 && layer.levels.some(Boolean) && sourcesOf(layer).length === 0;
  return {
    key,
    layers,
    followsIndustry:
      shareThat(
        layers.flatMap((layer) => followsIndustry(layer) ?? []),
        Boolean,
      ) > MOSTLY,
    isNamed: POLLUTION_WORDS.test(heading) || (POLLUTION_WORDS.test(below) && !/\d/.test(below)),
    couldBePollution: hasNumbers && !(heading !== "" && layers.some(isWithoutIndustry)),
    hasNumbers,
  };
}

function sampleOf(lines: readonly string[]): string {
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, SAMPLE_ROWS + 1)
    .join(" / ");
}

/**
 * Finds unread rows or lists of cells near a run's end, other than an area's map. They could be the pollution,
 * but they have no slot that staff could point at.
 */
function unreadRows(outputs: readonly ParsedOutput[]): Candidate[] {
  const samples = outputs.flatMap((parsed) => {
    const { grids, unread, pictures, cornersTyped, lines, numbers, plan } = parsed;
    const from = grids.at(-2)?.end ?? 0;
    const listed = [
      ...groupBy(
        numbers.filter(({ line, place }) => line >= (grids.at(-1)?.end ?? 0) && place === 2),
        ({ slot }) => slot,
      ).values(),
    ].flatMap((alike) =>
      alike.length >= plan.grid.length / 2 && plan.refreshRate === 1 ? (alike[0]?.line ?? []) : [],
    );
    const start = [...unread.map((block) => block.start), ...pictures, ...listed].find(
      (line) => line >= from && !cornersTyped?.[line],
    );
    return start === undefined
      ? []
      : {
          name: "",
          sample: sampleOf(lines.slice(start, start + 2 * SAMPLE_ROWS)),
          run: parsed.conversation.run,
        };
  });
  return samples.length > outputs.length / 4 ? samples.slice(0, 1) : [];
}

function statesIn(parsed: ParsedOutput, layers: readonly Layer[]): StateMap[] {
  const own = layers.filter((layer) => layer.parsed === parsed && layer.isState);
  // Of two maps of people side by side, the second is the later.
  return own
    .filter(({ start }, i) => own[i + 1]?.start !== start)
    .map(({ start, end, heading, grid, levels }) => ({
      start,
      end,
      heading,
      lead: parsed.lines.slice(Math.max(0, start - LINES_ABOVE_FOR_A_HEADING), start).join(" "),
      flaws: grid.flaws,
      people: levels.map((level) => level ?? 0),
    }));
}

export function readMaps(outputs: readonly ParsedOutput[], answers: MapAnswers): Maps {
  const answer = answers["pollution-map"];
  const { layers, closing } = classifyLayers(outputs, answers);
  const fields = [
    ...groupBy(
      layers.filter(({ isState }) => !isState),
      ({ slot }) => slot,
    ),
  ].map(([key, slot]) => otherGridsOf(key, slot));
  const keys = [...new Set([...fields.map(({ key }) => key), ...closing])];
  const nameOf = slotNamer(keys);
  const tests: ((field: OtherGrids) => boolean)[] = [
    ({ key }) => isNamedBy(answer, key),
    (field) => field.followsIndustry && field.isNamed,
    (field) => field.followsIndustry && field.couldBePollution,
    (field) => field.isNamed && field.hasNumbers,
  ];
  const placed =
    answer === NONE ? [] : (tests.map((test) => fields.filter(test)).find(({ length }) => length > 0) ?? []);
  const inOrder = placed.flatMap((field) => field.layers).sort((a, b) => a.start - b.start);
  const candidates = (): Candidate[] =>
    fields
      .filter(({ couldBePollution }) => couldBePollution)
      .map((field) => {
        const { parsed, heading, start, end } =
          field.layers.find(({ levels }) => levels.some(Boolean)) ?? (field.layers[0] as Layer);
        return {
          name: nameOf(field.key),
          sample: sampleOf([heading, ...parsed.lines.slice(start, end)]),
          run: parsed.conversation.run,
        };
      });
  const offerOf = (key: string): AnswerableSlot<Lines> => {
    const field = fields.find((each) => each.key === key);
    const own = field?.layers ?? layers.filter(({ slot }) => slot === key);
    return {
      name: nameOf(key),
      canBe: closing.includes(key) ? ["pollution-map", "final-map"] : ["pollution-map"],
      takenAs: field ? (placed.includes(field) ? "pollution-map" : undefined) : "final-map",
      places: own.map((where) => ({ parsed: where.parsed, where })),
    };
  };
  return {
    states: new Map(outputs.map((parsed) => [parsed, statesIn(parsed, layers)])),
    pollution: new Map(inOrder.map(({ parsed, start, end, levels }) => [parsed, { start, end, levels }])),
    slotNames: keys.filter((key) => !isNamedBy(answers["final-map"], key)).flatMap(namesOfSlot),
    finalNames: closing.flatMap(namesOfSlot),
    offers: () => keys.map(offerOf),
    couldBePollution: placed.length > 0 || answer === NONE ? [] : [...candidates(), ...unreadRows(outputs)],
  };
}

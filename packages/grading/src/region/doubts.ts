// Finds the doubts that show only when all of a program's runs are taken together.
import { type Doubt, doubtAboutMark } from "../core/evidence.ts";
import type { RegionRuleId } from "./ids.ts";
import { blocksBeforeFirstMap, type RegionReading, type Trace } from "./read/read.ts";

/** The largest share of runs that may have output but no readable map, without raising a doubt. */
const MAX_UNREAD = 0.1;
/** A run ends with two maps: the final map and the pollution map. */
const CLOSING_MAPS = 2;

/** Everything that is judged in a run, as text to compare. It leaves out what may vary, such as the time taken. */
function judgedValuesOf({ states, supplies, totals, pollution }: Trace): string {
  const values = [...supplies.workers, ...supplies.goods, ...Object.values(totals)].map(({ value }) => value);
  return JSON.stringify([states.map(({ people }) => people), pollution?.levels, values]);
}

/** Makes a doubt where a map was not found, but an unread block of cells could be it. */
function doubtsOfUnreadMaps(plain: readonly Trace[]): Doubt<RegionRuleId>[] {
  const everGrows = plain.some(({ states }) => states.length > 1);
  const places = [
    {
      rule: "initial-map",
      what: "the first map",
      // Where nothing grows, the final map looks like a first one.
      isFound: ({ states }: Trace) => states[0]?.map !== undefined && (states.length > 1 || !everGrows),
      blocks: blocksBeforeFirstMap,
    },
    {
      rule: "refresh",
      what: "the map of a step",
      isFound: ({ maps }: Trace) => maps.slice(1).some(({ isFinal }) => !isFinal),
      blocks: ({ parsed }: Trace) => parsed.unread.slice(0, -CLOSING_MAPS),
    },
  ] as const;
  return places.flatMap(({ rule, what, isFound, blocks }) => {
    const unread = plain.filter((trace) => blocks(trace).length > 0);
    const [first] = unread;
    if (!first || unread.length <= MAX_UNREAD * plain.length || unread.some(isFound)) return [];
    const line = (blocks(first)[0]?.start ?? 0) + 1;
    const question = {
      reason: `It prints something that could not be read, and that could be ${what}: line ${line} of its output on ${first.run.name}.`,
      text: `Is that ${what}, and right?`,
      column: "award" as const,
      rules: [rule],
      choices: [
        { answer: rule, meaning: "It is." },
        { answer: `${rule}=0`, meaning: "It is not." },
      ],
    };
    return { question, rules: [rule] };
  });
}

export function doubtsOfRuns({ traces }: RegionReading): Doubt[] {
  const again = traces.find(({ probe }) => probe.purpose === "repeat");
  const first = traces.find(({ probe }) => probe === again?.probe.baseline);
  const plain = traces.filter(({ probe }) => !probe.purpose);
  const unread = plain.filter(
    ({ states, run }) => states.length === 0 && !run.fault && run.output.trim() !== "",
  );
  return [
    ...doubtsOfUnreadMaps(plain),
    ...(again && first && judgedValuesOf(again) !== judgedValuesOf(first)
      ? [
          doubtAboutMark(
            `The same input gave different maps or figures: compare "${first.run.name}" with "${again.run.name}".`,
          ),
        ]
      : []),
    ...(unread.length > MAX_UNREAD * plain.length
      ? [
          doubtAboutMark(
            `In ${unread.length} of ${plain.length} runs it printed no map that could be read. The first is on ${unread[0]?.run.name}.`,
          ),
        ]
      : []),
  ];
}

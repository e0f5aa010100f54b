// What a program's runs, taken together, leave in doubt.
import { type Doubt, doubtOfTheMark } from "../core/evidence.ts";
import type { RegionReading, Trace } from "./read/read.ts";

/** The share of runs that may print something in which no map is found. */
const MOST_UNREAD = 0.1;

/** All that is judged of a run. The time that it took, if it prints that, is not. */
function substanceOf({ states, supplies, totals, pollution }: Trace): string {
  const values = [...supplies.workers, ...supplies.goods, ...Object.values(totals)].map(({ value }) => value);
  return JSON.stringify([states.map(({ people }) => people), pollution?.levels, values]);
}

export function doubtsOfRuns({ traces }: RegionReading): Doubt[] {
  const again = traces.find(({ probe }) => probe.purpose === "repeat");
  const first = traces.find(({ probe }) => probe === again?.probe.twin);
  const plain = traces.filter(({ probe }) => !probe.purpose);
  const unread = plain.filter(
    ({ states, run }) => states.length === 0 && !run.fault && run.output.trim() !== "",
  );
  return [
    ...(again && first && substanceOf(again) !== substanceOf(first)
      ? [
          doubtOfTheMark(
            `The same input gave different maps or figures: compare "${first.run.name}" with "${again.run.name}".`,
          ),
        ]
      : []),
    ...(unread.length > MOST_UNREAD * plain.length
      ? [
          doubtOfTheMark(
            `In ${unread.length} of ${plain.length} runs it printed no map that could be read. The first is on ${unread[0]?.run.name}.`,
          ),
        ]
      : []),
  ];
}

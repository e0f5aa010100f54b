// One run of a program, read as a sequence of states.

import type { RegionRules } from "@simplecity/engine/region/land";
import { indexAt } from "@simplecity/engine/region/land";
import { MAX_POPULATION, zoneOf } from "@simplecity/engine/region/settings";
import { type Region, startRegion } from "@simplecity/engine/region/state";
import type { ProbeRun } from "../../core/old-rubric.ts";
import type { Fault } from "../../core/program.ts";
import type { Conversation } from "../conversation.ts";
import type { Figure } from "../find-figures.ts";
import type { Lines, StateMap } from "../find-maps.ts";
import type { Grid } from "../plan.ts";
import { type Reading, readOutput, type Stepped } from "../read-output.ts";
import type { Probe } from "./probes.ts";

/** The region as the program printed it at some moment. */
export interface State {
  /** Row by row. */
  people: number[];
  region: Region;
  /** How many steps had been played, if that is known. */
  step?: number;
  /** Whether exactly one step lies between the state before and this one. */
  isNext: boolean;
  /** Undefined for a first state that was not printed. */
  map?: Stepped<StateMap>;
}

export interface Trace {
  probe: Probe;
  run: ProbeRun;
  reading: Reading;
  /** The first is the empty region. There are none if no map could be read. */
  states: State[];
  fault?: Fault;
  /** Undefined where the grader did not run the program itself. */
  typist?: { corners: number; endsOnCorner: boolean; hasGivenUp: boolean };
  /** The figures that answered the area, with how many numbers had been typed, and the state at the time. */
  area?: { figures: Figure[]; typed: number; state: State };
}

/** The engine's own state for these populations, so that its rules can be asked about it. */
function regionWith(rules: RegionRules, grid: Grid, people: readonly number[]): Region {
  const width = grid[0]?.length ?? 0;
  const codes = Uint8Array.from(grid.flat());
  const region = startRegion({ width, height: grid.length, codes }, rules);
  for (let i = 0; i < codes.length; i++) {
    const zone = zoneOf(codes[i] as number);
    const count = people[i] as number;
    if (!zone || count === 0) continue;
    region.people[indexAt(region, i % width, Math.floor(i / width))] = Math.max(
      0,
      Math.min(count, MAX_POPULATION),
    );
    region.totals[zone] += count;
  }
  return region;
}

export function isSameState(one: Pick<State, "people">, other: Pick<State, "people">): boolean {
  return one.people.every((count, i) => count === other.people[i]);
}

function statesOf(rules: RegionRules, { plan }: Probe, reading: Reading): State[] {
  const { maps, initial, final, isFinalAnnounced } = reading;
  if (maps.length === 0) return [];
  const empty = plan.grid.flat().map(() => 0);
  const start = initial && !initial.people.some(Boolean) ? initial : undefined;
  const states: State[] = [
    { people: empty, region: regionWith(rules, plan.grid, empty), step: 0, isNext: false, map: start },
  ];
  const isNumbered = maps.some(({ step }) => step);
  // Some programs call their first step 0.
  const offset = Number(maps.some(({ step, people }) => step === 0 && people.some(Boolean)));
  for (const map of maps.filter((each) => each !== start && each.start <= (final?.start ?? each.start))) {
    const last = states.at(-1) as State;
    const isFinal = isFinalAnnounced && map === final;
    const isSame = isSameState(map, last);
    const counted =
      plan.refreshRate === 1 &&
      last.step !== undefined &&
      !reading.hasUnreadRows(last.map?.end ?? 0, map.start);
    const numbered = map.step === undefined ? undefined : map.step + offset;
    const step = isFinal
      ? undefined
      : isNumbered
        ? numbered
        : counted
          ? (last.step as number) + 1
          : undefined;
    const isRepeat =
      isSame && (isFinal || step === undefined || step === last.step || (map.step === 0 && offset === 1));
    if (isRepeat) continue;
    const isNext = last.step !== undefined && step === last.step + 1;
    const region = isSame ? last.region : regionWith(rules, plan.grid, map.people);
    states.push({ people: map.people, region, step: step === last.step ? undefined : step, isNext, map });
  }
  return states;
}

/** `answers` are the lines that followed corners, each with how many numbers had been typed by then. */
export function traceOf(
  rules: RegionRules,
  probe: Probe,
  run: ProbeRun,
  text: string,
  answers?: readonly (Lines & { typed: number })[],
): Trace {
  const reading = readOutput(text, probe.plan.grid, rules.settings, answers);
  const states = statesOf(rules, probe, reading);
  const within = ({ start, end }: Lines): Figure[] =>
    reading.area.filter(({ line }) => line >= start && line < end);
  const all = answers ?? [{ start: reading.area[0]?.line ?? 0, end: reading.lines.length, typed: 4 }];
  const answered = all.filter((lines) => within(lines).length > 0);
  const answer = probe.outside ? answered[0] : answered.at(-1);
  const state = answer && states.findLast(({ map }) => (map?.start ?? 0) <= answer.start);
  return {
    probe,
    run,
    reading,
    states,
    area: state && { figures: within(answer), typed: answer.typed, state },
  };
}

export function traceOfConversation(rules: RegionRules, conversation: Conversation): Trace {
  const { probe, run, exchanges, rest, fault } = conversation;
  if (!exchanges) return { ...traceOf(rules, probe, run, rest), fault };
  // The typed line feed parts a prompt from what follows it, as on a terminal.
  const parts = [...exchanges.map(({ printed }) => printed), rest];
  let line = 0;
  let typed = 0;
  const answers = parts.flatMap((part, i) => {
    const start = line;
    line += part.split("\n").length;
    const corners = exchanges[i - 1]?.corners ?? 0;
    typed += corners;
    return corners > 0 ? [{ start, end: line, typed }] : [];
  });
  const typist = {
    corners: typed,
    endsOnCorner: !!exchanges.at(-1)?.corners,
    hasGivenUp: conversation.isLeftWaiting,
  };
  return { ...traceOf(rules, probe, run, parts.join("\n"), answers), fault, typist };
}

/** Whether the run came to an end that the program chose. Many exit with a status of their own. */
export function endedWell({ fault }: Pick<Trace, "fault">): boolean {
  return !fault || fault.status !== undefined;
}

/** Whether the simulation was seen to its end, whatever happened later. */
export function sawTheEnd(trace: Trace): boolean {
  const { reading, states } = trace;
  const last = states.at(-1);
  const isLastRead =
    !reading.hasUnreadRows(last?.map?.end ?? 0, reading.pollutionMaps[0]?.start ?? reading.lines.length) ||
    reading.isFinalAnnounced;
  return (
    last !== undefined &&
    isLastRead &&
    (endedWell(trace) || reading.isFinalAnnounced || (trace.typist?.corners ?? 0) > 0)
  );
}

/** How many states differ from the one before. */
export function changesIn({ states }: Trace): number {
  return states.filter((state, i) => i > 0 && state.region !== states[i - 1]?.region).length;
}

// Whether a program takes the course's input, and reads any region from it.

import { quote } from "@simplecity/common/escaping";
import { CODE, lettersOf, type RegionSettings } from "@simplecity/engine/region/settings";
import { missing, type RuleCheck, unjudged, type Violation } from "../../core/old-rubric.ts";
import { inRun, rowsOf } from "./evidence.ts";
import { printedLevels } from "./judge-pollution.ts";
import { endedWell, type State, sawTheEnd, type Trace } from "./trace.ts";

function flawIn(settings: RegionSettings, trace: Trace): Violation[] {
  const { grid } = trace.probe.plan;
  const flaws = trace.reading.initial?.flaws ?? [];
  const [flaw] = flaws;
  if (!flaw) return [];
  const letters = lettersOf(settings);
  const code = grid[flaw.y]?.[flaw.x] as number;
  const right = grid.map((row) => row.map((each) => letters[each] as string));
  const printed = right.map((row, y) =>
    row.map((letter, x) => flaws.find((each) => each.x === x && each.y === y)?.text ?? letter),
  );
  const text = `The first map shows ${quote(flaw.text)} at ${flaw.x},${flaw.y}, where the layout has ${code === CODE.empty ? "a blank" : letters[code]}.`;
  const panels = [
    { title: "Yours", rows: printed },
    { title: "Right", rows: right },
  ];
  return [inRun(trace, text, undefined, () => ({ panels, marked: flaws.map(({ x, y }) => ({ x, y })) }))];
}

export function judgeInitialMap(settings: RegionSettings, traces: readonly Trace[]): RuleCheck {
  const usual = traces.filter(({ probe }) => probe.purpose !== "shape");
  const hasInitial = ({ reading }: Trace): boolean =>
    reading.initial !== undefined && !reading.initial.people.some(Boolean);
  if (!usual.some(hasInitial))
    return { violations: [], gap: missing("It does not print the region before the first step.") };
  const withBlanks = usual.filter(({ probe }) => probe.purpose === "reading");
  const lost = withBlanks.every(({ states }) => states.length === 0) ? withBlanks : [];
  const unread = (trace: Trace): Violation =>
    inRun(
      trace,
      `Given a layout with blank cells, it ${endedWell(trace) ? "printed no map with the layout's cells in their places" : "failed before printing the map"}.`,
    );
  return { violations: [...usual.flatMap((trace) => flawIn(settings, trace)), ...lost.map(unread)] };
}

/** A value of the town's own cells, which lie in the last corner of the region. */
function inTown<Value>(values: readonly Value[], { region }: State): Value[] {
  return values.filter(
    (_, i) => i % region.width >= region.width - 8 && Math.floor(i / region.width) >= region.height - 8,
  );
}

function shapeViolation(trace: Trace, twin: Trace): Violation[] {
  const where = `In ${trace.probe.name}`;
  const last = trace.states.at(-1);
  const twinLast = twin.states.at(-1) as State;
  const failure = trace.fault?.message.split("\n")[0];
  if (!last)
    return [
      inRun(
        trace,
        `${where}, it printed no map with the layout's cells in their places. ${endedWell(trace) ? "" : failure}`.trim(),
      ),
    ];
  if (!sawTheEnd(twin)) return [];
  if (!sawTheEnd(trace) && trace.fault?.verdict !== "output-limit")
    return endedWell(trace)
      ? []
      : [inRun(trace, `${where}, it failed, though it ran the same town in a square. ${failure}`)];
  if (String(inTown(last.people, last)) !== String(inTown(twinLast.people, twinLast)) && sawTheEnd(trace)) {
    const corner = (state: State): string[][] =>
      rowsOf(state.region)
        .slice(-8)
        .map((row) => row.slice(-8));
    const panels = [
      { title: "There", rows: corner(last) },
      { title: "In a square", rows: corner(twinLast) },
    ];
    return [
      inRun(
        trace,
        `${where}, a town ends up otherwise than the same town does in a square.`,
        undefined,
        () => ({ panels, marked: [] }),
      ),
    ];
  }
  const levels = printedLevels(trace);
  const twinLevels = printedLevels(twin);
  const differs =
    levels && twinLevels && String(inTown(levels, last)) !== String(inTown(twinLevels, twinLast));
  return differs
    ? [inRun(trace, `${where}, a town's pollution differs from the same town's in a square.`)]
    : [];
}

/** A program that runs some regions to the end and crashes in others has stepped off an edge. */
function crashes(traces: readonly Trace[]): Violation[] {
  const plain = traces.filter(({ probe }) => !probe.purpose);
  const crashed = plain.some(sawTheEnd)
    ? plain.filter((trace) => trace.fault?.verdict === "crash" && !endedWell(trace) && !sawTheEnd(trace))
    : [];
  return crashed.map((trace) => ({
    ...inRun(
      trace,
      `It runs some regions to the end, but not this one. ${trace.fault?.message.split("\n")[0]}`,
    ),
    isMinor: true,
  }));
}

export function judgeAnyRectangle(traces: readonly Trace[]): RuleCheck {
  const pairs = traces.flatMap((trace) => {
    const twin =
      trace.probe.purpose === "shape" ? traces.find(({ probe }) => probe === trace.probe.twin) : undefined;
    return twin && twin.states.length > 0 ? [{ trace, twin }] : [];
  });
  return {
    violations: [...pairs.flatMap(({ trace, twin }) => shapeViolation(trace, twin)), ...crashes(traces)],
    gap:
      pairs.length > 0 ? undefined : unjudged("It was not seen on regions of other shapes.", "initial-map"),
  };
}

// Pairs each state with the workers and goods that the program printed for it.
import type { Supplies } from "@simplecity/engine/region/land";
import { suppliesOf } from "@simplecity/engine/region/state";
import type { Figure } from "../find-figures.ts";
import type { Stepped } from "../read-output.ts";
import type { State, Trace } from "./trace.ts";

export type Supply = keyof Supplies;
export type Printed = Record<Supply, ReadonlyMap<State, Figure>>;

/** A step's figures stand above its map or below it. The way that fits the step numbers and the maps better is taken. */
function paired({ reading, states, probe }: Trace, supply: Supply): Map<State, Figure> {
  const figures = reading[supply];
  const { maps } = reading;
  const pairing = (side: "above" | "below"): [State, Stepped<Figure>][] =>
    states.flatMap((state): [State, Stepped<Figure>][] => {
      const { map } = state;
      if (!map || state.step === undefined) return [];
      const i = maps.indexOf(map);
      const figure =
        side === "above"
          ? figures.findLast(({ line }) => line < map.start && line >= (maps[i - 1]?.end ?? 0))
          : figures.find(
              ({ line }) => line >= map.end && line < (maps[i + 1]?.start ?? Number.POSITIVE_INFINITY),
            );
      // Where steps go by with no map, only its number says that a figure is this step's.
      return figure && (probe.plan.refreshRate === 1 || figure.step === map.step) ? [[state, figure]] : [];
    });
  const fit = (pairs: [State, Stepped<Figure>][]): number =>
    pairs.reduce(
      (sum, [state, { value, step }]) =>
        sum +
        Number(value === suppliesOf(state.region)[supply]) +
        0.5 * Number(step !== undefined && step === state.map?.step) +
        0.1,
      0,
    );
  const above = pairing("above");
  const below = pairing("below");
  return new Map(fit(below) > fit(above) ? below : above);
}

const known = new WeakMap<Trace, Printed>();

export function printedSupplies(trace: Trace): Printed {
  const printed = known.get(trace) ?? { workers: paired(trace, "workers"), goods: paired(trace, "goods") };
  known.set(trace, printed);
  return printed;
}

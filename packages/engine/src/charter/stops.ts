// Why each zone of a grown city grows no further.
import { counted } from "@simplecity/common/phrases";
import type { StopCause, ZoneView } from "../core/rounds.ts";
import { growthStatusOf } from "../region/growth-status.ts";
import { Readiness } from "../region/readiness.ts";
import { suppliesOf } from "../region/state.ts";
import { CELLS } from "./island.ts";
import { type Grown, lostToPollution, zoneAt } from "./score.ts";
import { zonesText } from "./words.ts";

type Stop = ZoneView["stop"];

const MARKS: Readonly<Record<StopCause, Pick<Stop, "mark" | "label">>> = {
  full: { mark: "=", label: "Fully grown" },
  "no power": { mark: "!", label: "Nobody can move in" },
  "few neighbors": { mark: "n", label: "Needs neighbors" },
  "no workers": { mark: "w", label: "Needs workers" },
  "no goods": { mark: "g", label: "Needs goods" },
};

function stopAt({ city }: Grown, readiness: Readiness, cell: number): [StopCause, string] {
  const prospect = growthStatusOf(city, readiness, cell);
  const people = city.people[cell] as number;
  const needed = readiness.needed(cell);
  if (prospect === "full") return ["full", "It is fully grown."];
  if (prospect === "lacking" && people === 0) {
    const zones = needed === 1 ? "a lived-in zone" : `${needed} lived-in zones`;
    return ["no power", `Nobody moves in until it touches a power line or ${zones}.`];
  }
  if (prospect === "lacking") {
    const kind =
      people === 1
        ? counted(needed, "lived-in neighbor")
        : `${counted(needed, "neighbor")} of ${people}+ people`;
    return ["few neighbors", `To grow it needs ${kind}, and has ${readiness.qualified}.`];
  }
  const takes = city.rules.takes[zoneAt({ city }, cell) === "industrial" ? "industrial" : "commercial"];
  const { workers, goods } = suppliesOf(city);
  return prospect === "no goods"
    ? [
        "no goods",
        `To grow it needs ${counted(takes.goods, "spare good")}, and has ${goods}. Factories make goods.`,
      ]
    : [
        "no workers",
        `To grow it needs ${counted(takes.workers, "spare worker")}, and has ${workers}. Homes give workers.`,
      ];
}

/** By cell, for every zone. */
export function stopsOf(grown: Grown): Map<number, Stop> {
  const readiness = new Readiness(grown.city);
  const stops = CELLS.filter((cell) => zoneAt(grown, cell)).map((cell) => {
    const [cause, text] = stopAt(grown, readiness, cell);
    return [cell, { cause, ...MARKS[cause], text }] as const;
  });
  return new Map(stops);
}

export function countStops(stops: ReadonlyMap<number, Stop>, cause: StopCause): number {
  return [...stops.values()].filter((stop) => stop.cause === cause).length;
}

/** What holds the city back most, in a sentence or two. */
export function adviceFor(grown: Grown, stops: ReadonlyMap<number, Stop>): string | undefined {
  const zones = (cause: StopCause): string => counted(countStops(stops, cause), "zone");
  const losses = [...stops.keys()].map((cell) => lostToPollution(grown, cell)).filter((lost) => lost > 0);
  const lost = losses.reduce((sum, each) => sum + each, 0);
  // A zone that lacks only neighbors is the usual state of a city's edge, so any number of them weighs less than one short of workers.
  const troubles: [weight: number, text: string][] = [
    [
      6 * countStops(stops, "no power"),
      `${zones("no power")} cut off: build touching a power line or a lived-in zone.`,
    ],
    [3 * countStops(stops, "no workers"), `${zones("no workers")} short of workers: bigger homes give more.`],
    [5 * countStops(stops, "no goods"), `${zones("no goods")} short of goods: factories make them.`],
    [
      losses.length,
      `Pollution costs ${zonesText(losses.length, "residential")} ${counted(lost, "point")}: keep factories away.`,
    ],
    [
      Math.min(countStops(stops, "few neighbors") / 2, 2.5),
      `${zones("few neighbors")} short of neighbors: tight blocks grow taller.`,
    ],
  ];
  const [weight, text] = troubles.reduce((worst, each) => (each[0] > worst[0] ? each : worst));
  return weight > 0 ? text : undefined;
}

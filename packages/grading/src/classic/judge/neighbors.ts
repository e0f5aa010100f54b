// Judges which cells count as neighbors, without relying on the formulas. A building's figure must differ from
// that of a lone building exactly when it has a neighbor that affects it.

import { isHome } from "@simplecity/engine/classic/course-file";
import { type Building, CATEGORY, type Category, strengthOf } from "@simplecity/engine/classic/settings";
import { buildingIn, type City, type ClassicRules, pointOf } from "@simplecity/engine/classic/state";
import { neighborTable } from "@simplecity/engine/classic/survey";
import { withMistakes } from "../../core/fit.ts";
import { memoizedByObject } from "../../core/memoized.ts";
import { mistakesCalled } from "../mistakes.ts";
import type { Checkpoint, Panel } from "../read/checkpoints.ts";
import { type FigureName, figuresAt, LABELS } from "../read/figures.ts";
import { peopleIn } from "../read/play.ts";
import {
  type Assumption,
  buildingName,
  type ClassicObservation,
  markedCity,
  observation,
  ownCity,
  ruleCheck,
} from "./observe.ts";

const LOADED = "cells that share an edge, in a loaded city";
const PARTS = {
  [LOADED]: [2],
  "after building": [1],
  "after demolishing": [1],
  "cells that share only a corner are not neighbors": [4, ...mistakesCalled("diagonal-neighbors")],
  "at the map's edges": [2, ...mistakesCalled("wrapping-edges")],
} as const;
type Part = keyof typeof PARTS;

/** The figure that a building's own formula gives. */
export const OWN_FIGURE: Readonly<Record<Category, FigureName>> = {
  health: "contribution",
  revenue: "revenue",
  residential: "capacity",
};

export function ownFigure(city: City, cell: number): number {
  const building = buildingIn(city, cell) as Building;
  return figuresAt(city, cell, building)[OWN_FIGURE[CATEGORY[building]]] as number;
}

const widestModelOf = memoizedByObject((rules: ClassicRules) =>
  withMistakes(rules, mistakesCalled("diagonal-neighbors", "wrapping-edges")),
);

/**
 * Returns the buildings that any program might count as a cell's neighbors, including diagonal and wrapped
 * ones.
 */
function near(checkpoint: Checkpoint, cell: number): number[] {
  const { rules, codes } = checkpoint.city;
  const widest = widestModelOf(rules);
  return (neighborTable(ownCity(checkpoint, widest))[cell] ?? []).filter((other) => codes[other]);
}

/** Returns the parts of this rule that a cell's figures depend on, the most specific first. */
function partsAt(checkpoint: Checkpoint, cell: number): Part[] {
  const { city, edits } = checkpoint;
  const sides = neighborTable(city)[cell] ?? [];
  const others = near(checkpoint, cell);
  const isAtEdge = (each: number): boolean =>
    (neighborTable(city)[each] ?? []).length < city.rules.directions.length;
  const isBuilt = (each: number): boolean => edits.get(each) === "build";
  const beside = others.filter((other) => sides.includes(other));
  const isDiagonal = (other: number): boolean =>
    pointOf(city, other).x !== pointOf(city, cell).x && pointOf(city, other).y !== pointOf(city, cell).y;
  const rests: [Part, boolean][] = [
    ["after demolishing", sides.some((side) => edits.get(side) === "demolish")],
    ["cells that share only a corner are not neighbors", others.some(isDiagonal)],
    ["at the map's edges", others.some((other) => isAtEdge(other) || isAtEdge(cell))],
    ["after building", beside.some((other) => isBuilt(other) || isBuilt(cell))],
    [LOADED, beside.some((other) => !isBuilt(other) && !isBuilt(cell))],
  ];
  return rests.flatMap(([part, does]) => (does ? part : []));
}

/** Returns the parts of this rule that must hold before a cell's formula can be judged. */
export function neighborsAssumed(checkpoint: Checkpoint, cell: number): Assumption[] {
  return partsAt(checkpoint, cell).map((part) => ["neighbors", part]);
}

/** A panel of a building whose nearby buildings are all of the kind that affects its figure. */
interface NeighborSample {
  checkpoint: Checkpoint;
  cell: number;
  panel: Panel;
  building: Building;
  printed: number;
  /** What the figure is for a building that stands alone. */
  alone: number;
  parts: Part[];
}

function samplesIn(checkpoint: Checkpoint): NeighborSample[] {
  const { city, panels, isKnown } = checkpoint;
  return [...panels].flatMap(([cell, own]) => {
    const building = buildingIn(city, cell);
    if (!building) return [];
    const isMine = CATEGORY[building] === "revenue";
    const matters = (other: number): boolean =>
      isMine ? isHome(city, other) : city.codes[other] === city.codes[cell];
    const alone = strengthOf(city.rules.settings, building) * (isMine ? peopleIn(city) : 1);
    if (alone === 0 || (isMine && !isKnown) || !near(checkpoint, cell).every(matters)) return [];
    const parts = partsAt(checkpoint, cell);
    return own.flatMap((panel) => {
      const printed = panel[OWN_FIGURE[CATEGORY[building]]];
      return printed === undefined ? [] : { checkpoint, cell, panel, building, printed, alone, parts };
    });
  });
}

/**
 * Keeps the samples that can show this rule. A kind of panel must be right for a lone building, and must
 * sometimes be changed by a neighbor. If it never is, its formula is at fault, unless no category ever is: then
 * the program counts no neighbors at all.
 */
function usableSamples(samples: readonly NeighborSample[]): NeighborSample[] {
  const kindOf = ({ building, panel }: NeighborSample): string => `${building} ${panel.step.kind}`;
  const kinds = [...new Set(samples.map(kindOf))].map((kind) =>
    samples.filter((each) => kindOf(each) === kind),
  );
  const sound = kinds.filter((alike) => {
    const lone = alike.filter(
      ({ parts, checkpoint }) => parts.length === 0 && ![...checkpoint.edits.values()].includes("demolish"),
    );
    return lone.length > 0 && lone.every(({ printed, alone }) => printed === alone);
  });
  const changing = sound.filter((alike) => alike.some(({ printed, alone }) => printed !== alone));
  const categories = new Set(sound.flat().map(({ building }) => CATEGORY[building]));
  return (
    changing.length === 0 && categories.size === Object.keys(OWN_FIGURE).length ? sound : changing
  ).flat();
}

function check(
  { checkpoint, cell, panel, building, printed, alone, parts }: NeighborSample,
  isTrivial: boolean,
): ClassicObservation<Part>[] {
  // A cell that depends on two parts cannot show which is broken. `LOADED` is allowed as the second, since any
  // part may be tested in a loaded city.
  const [part, second = LOADED] = parts;
  if (!part || second !== LOADED) return [];
  const { city } = checkpoint;
  const says = `The panel of ${buildingName(city, cell)} says "${LABELS[OWN_FIGURE[CATEGORY[building]]]}: ${printed}"`;
  return observation(checkpoint, part, {
    holds: (model) => (printed === alone) === (ownFigure(ownCity(checkpoint, model), cell) === alone),
    text: (model) =>
      printed === alone
        ? `${says}, as if it stood alone. With its neighbors it should be ${ownFigure(ownCity(checkpoint, model), cell)}.`
        : `${says}. It has no neighbor that counts, so it should be ${alone}.`,
    shownBy: [panel.step],
    picture: () => markedCity(city, cell),
    isTrivial,
  });
}

export const NEIGHBORS_RULE = ruleCheck({
  dependsOn: ["load", "construct", "demolish", "short-info", "long-info", "capacity", "health"],
  parts: PARTS,
  observe({ checkpoints }) {
    const samples = usableSamples(checkpoints.flatMap(samplesIn));
    const countsNobody = samples.every(({ printed, alone }) => printed === alone);
    return samples.flatMap((sample) => check(sample, countsNobody));
  },
});

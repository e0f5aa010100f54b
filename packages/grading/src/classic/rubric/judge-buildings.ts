// Each building's own figure, judged from the program's own city. The neighborhood is fitted first, and then each
// formula by itself.

import { growthRateOf, mineRevenue, peopleBeside, populationOf } from "@simplecity/engine/classic/figures";
import { type Building, CATEGORY } from "@simplecity/engine/classic/settings";
import { buildingIn, type City, type ClassicRules, pointOf } from "@simplecity/engine/classic/state";
import { neighborTable, surroundings, surveyOf } from "@simplecity/engine/classic/survey";
import { EDGES } from "@simplecity/engine/core/grid";
import { mistakeIn } from "../../core/gradable.ts";
import {
  buildingName,
  cityPicture,
  combinations,
  type Fault,
  type Findings,
  mistake,
  simplestFit,
  withFaults,
} from "./findings.ts";
import { type FigureName, labelOf } from "./read-panels.ts";
import { figureOf, type Scene, underRules } from "./scenes.ts";

/** One figure in one building's panels. */
interface Sighting {
  scene: Scene;
  cell: number;
  figure: FigureName;
}

interface Formula {
  rule: string;
  figures: FigureName[];
  appliesTo(building: Building): boolean;
  /** A program may have one from each list. */
  suspects: Fault[][];
  value(city: City, sighting: Sighting): number;
  /** What the figure was worked out from, in words. */
  basis(city: City, sighting: Sighting): string;
}

const strength = (city: City, { cell }: Sighting): number => surveyOf(city).strength[cell] as number;
const around = (city: City, cell: number) => surroundings(city, neighborTable(city)[cell] ?? []);
const rateOf = (city: City, { scene }: Sighting): number => scene.status?.rate ?? growthRateOf(city);

function quotaOf(city: City, sighting: Sighting): number {
  const { scene, cell } = sighting;
  return (
    (figureOf(scene.panels.get(cell), "capacity", strength(city, sighting)) ?? strength(city, sighting)) -
    (city.people[cell] as number)
  );
}

function revenue(rule: string, mine: Building): Formula {
  return {
    rule,
    figures: ["revenue"],
    appliesTo: (building) => building === mine,
    suspects: [],
    value: (city, { cell }) => mineRevenue(city, cell),
    basis: (city, { cell }) =>
      `${populationOf(city)} people in the city and ${peopleBeside(city, cell)} beside it`,
  };
}

const FORMULAS: readonly Formula[] = [
  {
    rule: "health",
    figures: ["contribution"],
    appliesTo: (building) => CATEGORY[building] === "health",
    suspects: [[mistake("health-not-shared")]],
    value: strength,
    basis: (city, { cell }) => `${around(city, cell).health} health neighbors`,
  },
  {
    rule: "capacity",
    figures: ["capacity"],
    appliesTo: (building) => CATEGORY[building] === "residential",
    suspects: [[mistake("capacity-ignores-neighbors")]],
    value: strength,
    basis: (city, { cell }) => `${around(city, cell).residential} residential neighbors`,
  },
  revenue("silver-revenue", "silverMine"),
  revenue("gold-revenue", "goldMine"),
  {
    rule: "growth",
    figures: ["growth", "quota"],
    appliesTo: (building) => CATEGORY[building] === "residential",
    suspects: [
      ["floor-division", "growth-rounded-to-nearest"],
      ["divide-before-multiply"],
      ["gold-mines-ignored", "gold-mines-attract"],
      ["no-capacity-cap"],
      ["homes-never-shrink"],
    ].map((ids) => ids.map((id) => mistake(id))),
    value(city, sighting) {
      const { rules } = city;
      const pressure = rules.pressure(
        rateOf(city, sighting),
        surveyOf(city).appeal[sighting.cell] as number,
        rules,
      );
      return sighting.figure === "quota"
        ? quotaOf(city, sighting)
        : rules.withinQuota(pressure, quotaOf(city, sighting));
    },
    basis(city, sighting) {
      const { health, goldMines } = around(city, sighting.cell);
      return `its own rate of ${rateOf(city, sighting)}, ${health} health and ${goldMines} gold mine neighbors, and room for ${quotaOf(city, sighting)}`;
    },
  },
];

const SIDES = ["above", "to the right", "below", "to the left"];
/** Not among the known mistakes, so they are fitted but never named. */
const ONE_SIDED = EDGES.map((lost, i) =>
  mistakeIn<ClassicRules>("", "", `ignores the cell ${SIDES[i]}`, ({ directions }) => ({
    directions: directions.filter((step) => step !== lost),
  })),
);
const NEIGHBORHOODS = combinations([[mistake("diagonal-neighbors")], [mistake("wrapping-edges")], ONE_SIDED]);

function sightingsOf(scenes: readonly Scene[], { appliesTo, figures }: Formula): Sighting[] {
  return scenes.flatMap((scene) =>
    [...scene.panels].flatMap(([cell, panels]) => {
      const building = buildingIn(scene.city, cell);
      const shown =
        building && appliesTo(building)
          ? figures.filter((figure) => figureOf(panels, figure) !== undefined)
          : [];
      return shown.map((figure) => ({ scene, cell, figure }));
    }),
  );
}

/** The sightings in which neither panel has the figure that these rules give. */
function misfits(formula: Formula, sightings: readonly Sighting[], rules: ClassicRules): Sighting[] {
  const cities = new Map<Scene, City>();
  return sightings.filter((sighting) => {
    const { scene, cell, figure } = sighting;
    const city = cities.get(scene) ?? underRules(scene.city, rules);
    cities.set(scene, city);
    const right = formula.value(city, sighting);
    return figureOf(scene.panels.get(cell), figure, right) !== right;
  });
}

function isNearEdge({ scene: { city }, cell }: Sighting): boolean {
  const { x, y } = pointOf(city, cell);
  return Math.min(x, y, city.size - 1 - x, city.size - 1 - y) <= 1;
}

/** The neighborhood that leaves the fewest figures wrong. It must mend more than one kind of figure. */
function fitNeighborhood(rules: ClassicRules, seen: ReadonlyMap<Formula, Sighting[]>): Fault[] {
  const simple = FORMULAS.filter(({ suspects }) => suspects.length < 2);
  const wrongUnder = (faults: Fault[]): number[] =>
    simple.map((formula) =>
      Math.min(
        ...combinations(formula.suspects).map(
          (own) => misfits(formula, seen.get(formula) ?? [], withFaults(rules, [...faults, ...own])).length,
        ),
      ),
    );
  const plain = wrongUnder([]);
  let best = { faults: [] as Fault[], wrong: plain.reduce((a, b) => a + b) };
  for (const faults of plain.filter(Boolean).length > 1 ? NEIGHBORHOODS.slice(1) : []) {
    const counts = wrongUnder(faults);
    const wrong = counts.reduce((a, b) => a + b);
    const mended = counts.filter((count, i) => 2 * count < (plain[i] as number)).length;
    if (wrong < best.wrong && mended > 1) best = { faults, wrong };
  }
  return best.faults;
}

/** Gives the rules that the program seems to follow. */
export function judgeBuildings(
  rules: ClassicRules,
  scenes: readonly Scene[],
  findings: Findings,
): ClassicRules {
  const seen = new Map(FORMULAS.map((formula) => [formula, sightingsOf(scenes, formula)]));
  const report = (
    rule: string,
    formula: Formula,
    sighting: Sighting,
    by: ClassicRules,
    causes?: Fault[],
    isMinor?: boolean,
  ): void => {
    const { scene, cell, figure } = sighting;
    const city = underRules(scene.city, by);
    const printed = `"${labelOf(figure)}: ${figureOf(scene.panels.get(cell), figure)}"`;
    const at = pointOf(city, cell);
    findings.add(
      rule,
      scene,
      `The panel of ${buildingName(city, cell)} says ${printed}. With ${formula.basis(city, sighting)}, it should be ${formula.value(city, sighting)}.`,
      {
        shownBy: scene.reports.filter(
          (step) => step.kind === "long" && step.at?.x === at.x && step.at.y === at.y,
        ),
        picture: () => cityPicture(city, at),
        causes,
        isMinor,
      },
    );
  };

  const neighborhood = fitNeighborhood(rules, seen);
  const base = withFaults(rules, neighborhood);
  const fits = FORMULAS.map((formula) => {
    const all = seen.get(formula) ?? [];
    // Where buildings came and went, or near an edge, a program may have lost track of who is beside whom.
    const sure = all.filter(
      (sighting) => !isNearEdge(sighting) && !sighting.scene.hasBuilt && !sighting.scene.hasDemolished,
    );
    const fitOn = (sightings: Sighting[]): Fault[] | undefined =>
      simplestFit(
        formula.suspects,
        (faults) => misfits(formula, sightings, withFaults(base, faults)).length === 0,
      );
    const faults = fitOn(all) ?? (sure.length > 0 ? fitOn(sure) : undefined);
    if (all.length > 0) findings.saw(formula.rule, "neighbors");
    return { formula, all, faults, left: misfits(formula, all, withFaults(base, faults ?? [])) };
  });
  const isEdited = ({ scene }: Sighting): boolean => scene.hasBuilt || scene.hasDemolished;
  const strays = fits.filter(({ faults, left }) => faults && left.length > 0);
  const hasLostTrack =
    strays.length > 1 ||
    (strays.length === 1 &&
      strays.every(({ left }) => left.every(isEdited)) &&
      scenes.some((scene) => !scene.hasBuilt && scene.panels.size > 9));

  for (const { formula, all, faults, left } of fits) {
    const own = withFaults(rules, faults ?? []);
    const isExplained = new Set(left);
    const named = neighborhood.every(({ id }) => id !== "") ? neighborhood : undefined;
    for (const sighting of neighborhood.length > 0 && faults ? misfits(formula, all, own) : [])
      if (!isExplained.has(sighting))
        report(
          "neighbors",
          formula,
          sighting,
          own,
          named,
          neighborhood.every(({ id }) => id === "wrapping-edges"),
        );
    const isStray = faults !== undefined && hasLostTrack;
    for (const sighting of isStray ? left : [])
      report("neighbors", formula, sighting, own, undefined, isNearEdge(sighting));
    const wrong = misfits(formula, all, base).filter((sighting) => !(isStray && isExplained.has(sighting)));
    for (const sighting of wrong)
      report(formula.rule, formula, sighting, base, left.length === 0 || isStray ? faults : undefined);
  }
  return withFaults(
    base,
    fits.flatMap(({ faults }) => faults ?? []),
  );
}

// Whether the map, the status and the panels report the program's own city. Their wording is judged elsewhere.

import { printable } from "@simplecity/common/escaping";
import { isHome } from "@simplecity/engine/classic/course-file";
import { type CityStatus, statusOf } from "@simplecity/engine/classic/figures";
import { buildingReport } from "@simplecity/engine/classic/reports";
import { BUILDINGS, type Building, CATEGORY, type Category } from "@simplecity/engine/classic/settings";
import { buildingIn, type ClassicRules } from "@simplecity/engine/classic/state";
import type { ClassicRuleId } from "../ids.ts";
import type { Checkpoint, Panel } from "../read/checkpoints.ts";
import { type FigureName, figuresAt, isFormula, LABELS } from "../read/figures.ts";
import type { PrintedMap } from "../read/map.ts";
import { noPanel, noReport } from "./missing.ts";
import {
  type Assumption,
  buildingName,
  type ClassicObservation,
  comparedPicture,
  letterRows,
  observation,
  ownCity,
  printedAt,
  type RuleCheck,
  ruleCheck,
} from "./observe.ts";

/**
 * Says what is wrong with a map's numbering. Column numbers may be written with a line for each digit, as the
 * course does, or whole on one line.
 */
function misnumbering({ rows, columnNumbers, rowNumbers }: PrintedMap): string | undefined {
  const numbers = rows.map((_, i) => String(i));
  const tens = numbers.map((number) => number.slice(0, -1)).join("");
  const units = numbers.map((number) => number.at(-1)).join("");
  const ways = [numbers.join(""), tens + units, tens.padStart(rows.length, "0") + units];
  if (!ways.includes(columnNumbers.join("")))
    return `The map's columns are not numbered from 0 to ${numbers.at(-1)}.`;
  const y = numbers.findIndex((_, i) => rowNumbers[i] === "" || Number(rowNumbers[i]) !== i);
  return y < 0
    ? undefined
    : `Row ${y} of the map is ${rowNumbers[y] ? `numbered ${rowNumbers[y]}` : "not numbered"}.`;
}

export const MAP = ruleCheck({
  missing: noReport("map"),
  dependsOn: ["new-game", "load", "construct"],
  parts: { "each building's letter": [2], "the column and row numbers": [1] },
  observe: ({ checkpoints }) =>
    checkpoints.flatMap((checkpoint) => {
      const { map, city, expected } = checkpoint;
      if (!map || city.size !== expected.size) return [];
      const { step, rows } = map;
      if (!rows)
        return observation(checkpoint, "each building's letter", {
          holds: () => step.body.trim() !== "",
          text: () => "It prints no map.",
          shownBy: [step],
          isTrivial: true,
        });
      const picture = comparedPicture(rows, city);
      const [at] = picture.marked;
      const misnumbered = step.grid && misnumbering(step.grid);
      return [
        ...observation(checkpoint, "each building's letter", {
          holds: () => !at,
          text: () =>
            `The map has "${printable(rows[at?.y ?? 0]?.[at?.x ?? 0] ?? "")}" at ${at?.x},${at?.y}, where it should have "${letterRows(city)[at?.y ?? 0]?.[at?.x ?? 0]}". A dot here is an empty cell.`,
          shownBy: [step],
          picture: () => picture,
          isTrivial: rows.every((row, y) => row.every((letter, x) => letter === rows[x]?.[y])),
        }),
        ...observation(checkpoint, "the column and row numbers", {
          holds: () => !misnumbered,
          text: () => misnumbered ?? "",
          shownBy: [step],
        }),
      ];
    }),
});

/**
 * For each sum in the status: the panel figure that it adds up, the buildings that have it, and the rules about
 * it.
 */
const SUMS: Readonly<Record<keyof CityStatus, [FigureName, Category[], ClassicRuleId[]]>> = {
  revenue: ["revenue", ["revenue"], ["silver-revenue", "gold-revenue"]],
  capacity: ["capacity", ["residential"], ["capacity"]],
  population: ["population", ["residential"], []],
  change: ["growth", ["residential"], ["growth"]],
  rate: ["contribution", ["health", "residential"], ["health"]],
};

/**
 * Adds up a figure over the long panels and over the short ones. A sum is left out if any building's figure is
 * unknown.
 */
function panelSums(checkpoint: Checkpoint, figure: FigureName, categories: Category[]): number[] {
  const cells = [...checkpoint.city.codes.keys()].filter((cell) =>
    categories.includes(CATEGORY[buildingIn(checkpoint.city, cell) as Building]),
  );
  const sums = [0, -1].map((panel) =>
    cells.reduce((sum, cell) => sum + (printedAt(checkpoint, cell, figure).at(panel) ?? Number.NaN), 0),
  );
  return sums.filter((sum) => !Number.isNaN(sum));
}

const FORMULA_RULES: Assumption[] = [
  ["neighbors"],
  ["silver-revenue"],
  ["gold-revenue"],
  ["health"],
  ["capacity"],
  ["growth"],
];

function statusSum(checkpoint: Checkpoint, name: keyof CityStatus, isAlone: boolean): ClassicObservation[] {
  const [figure, categories, rules] = SUMS[name];
  const printed = checkpoint.status?.[name];
  const sums = panelSums(checkpoint, figure, categories);
  if (printed === undefined || !checkpoint.isKnown || (sums.length === 0 && !isAlone)) return [];
  const right = (model: ClassicRules): number => statusOf(ownCity(checkpoint, model))[name];
  const isSound = sums.includes(printed) || printed === right(checkpoint.city.rules);
  const source = (model: ClassicRules): string =>
    sums.length > 0
      ? `Its own buildings' panels add up to ${sums[0]}`
      : `For this city it should be ${right(model)}`;
  return observation(checkpoint, LABELS[name], {
    holds: (model) => isSound || printed === right(model),
    text: (model) => `The status says "${LABELS[name]}: ${printed}". ${source(model)}.`,
    shownBy: [checkpoint.status?.step],
    // If the panels are wrong for an unknown reason, their sum proves nothing about the status.
    assumes: isSound ? [] : sums.length > 0 ? rules.map((rule): Assumption => [rule]) : FORMULA_RULES,
    isTrivial: printed === 0,
  });
}

const SUMMED = Object.keys(SUMS) as (keyof CityStatus)[];
const TURN_AND_BUDGET = "the turn and the budget";

export const STATUS: RuleCheck = {
  missing: noReport("status"),
  dependsOn: [
    "load",
    "neighbors",
    "silver-revenue",
    "gold-revenue",
    "health",
    "capacity",
    "growth",
    "short-info",
    "long-info",
  ],
  parts: { ...Object.fromEntries(SUMMED.map((name) => [LABELS[name], [1]])), [TURN_AND_BUDGET]: [1] },
  observe: ({ checkpoints, traces }) =>
    checkpoints.flatMap((checkpoint) => {
      const { status } = checkpoint;
      if (!status) return [];
      const gives = (part: string, name: FigureName, isTrivial: boolean): ClassicObservation[] =>
        observation(checkpoint, part, {
          holds: () => !status.absent.includes(name),
          text: () => `The status has no "${LABELS[name]}".`,
          shownBy: [status.step],
          isTrivial,
        });
      return [
        ...SUMMED.flatMap((name) => [
          ...gives(LABELS[name], name, true),
          ...statusSum(checkpoint, name, traces.length === 1),
        ]),
        ...(["turn", "budget"] as const).flatMap((name) =>
          gives(TURN_AND_BUDGET, name, status[name] === undefined),
        ),
      ];
    }),
};

const NAME = "which building it is";
const FORMULAS = "the formulas";
const PANEL_FIGURES: readonly FigureName[] = ["population", "capacity", "contribution", "revenue", "growth"];

/** Reduces a formula to its numbers and signs, so that its wording does not matter. */
function numbersAndSignsOf(line: string): string {
  return line
    .replace(/^.*[:=]/, "")
    .replaceAll("×", "*")
    .replace(/[^\d*/+-]/g, "");
}

function panelChecks(checkpoint: Checkpoint, cell: number, panel: Panel): ClassicObservation[] {
  const { city, seenCells, seenHomes, isKnown } = checkpoint;
  const { step, code, absent } = panel;
  const building = buildingIn(city, cell);
  const subject = `The ${step.kind} panel of ${buildingName(city, cell)}`;
  const claim = (
    part: string,
    holds: (model: ClassicRules) => boolean,
    text: (model: ClassicRules) => string,
    isTrivial = false,
  ): ClassicObservation[] =>
    observation(checkpoint, part, {
      holds,
      text: (model) => `${subject} ${text(model)}.`,
      shownBy: [step],
      isTrivial,
    });
  if (!seenCells.has(cell)) return [];
  const named = BUILDINGS[(code ?? 0) - 1];
  const isSame = code === undefined || code === city.codes[cell];
  const naming = claim(
    NAME,
    () => isSame,
    () => (named ? `is headed "${city.rules.settings.buildings[named].name}"` : "shows no building"),
    !building,
  );
  if (!building || !isSame) return naming;

  const rightUnder = (model: ClassicRules, name: FigureName): number | undefined =>
    figuresAt(ownCity(checkpoint, model), cell, building)[name];
  const figures = PANEL_FIGURES.flatMap((name) => {
    const value = panel[name];
    if (value === undefined) return [];
    const all = printedAt(checkpoint, cell, name);
    // A home's population and its contribution have no rule of their own, so they are judged here. Any other
    // figure has its own rule, and is blamed on this panel only if the other panel has it right.
    const isOwn = isHome(city, cell) && (name === "population" || name === "contribution");
    if (isOwn && !isKnown && !seenHomes.has(cell)) return [];
    const isAgreed = !isOwn && all.every((each) => each === value);
    const holds = (model: ClassicRules): boolean =>
      isAgreed ||
      value === rightUnder(model, name) ||
      (!isOwn && !all.includes(rightUnder(model, name) as number));
    return claim(
      "its figures",
      holds,
      (model) => `says "${LABELS[name]}: ${value}". It should be ${rightUnder(model, name)}`,
      value === 0,
    );
  });
  const lines = step.body.split("\n");
  const formulas =
    step.kind === "long" ? buildingReport(city, cell, building, true).split("\n").filter(isFormula) : [];
  return [
    ...naming,
    ...figures,
    ...absent.flatMap((name) =>
      claim(
        "its figures",
        () => false,
        () => `has no "${LABELS[name]}"`,
      ),
    ),
    ...formulas.flatMap((formula) =>
      claim(
        FORMULAS,
        () => lines.includes(formula) || lines.map(numbersAndSignsOf).includes(numbersAndSignsOf(formula)),
        () => `lacks the formula "${formula}"`,
      ),
    ),
  ];
}

export function panelRule(kind: "short" | "long"): RuleCheck {
  return {
    missing: noPanel(kind),
    dependsOn: ["load", "construct"],
    parts: { [NAME]: [1], "its figures": [2], ...(kind === "long" && { [FORMULAS]: [1] }) },
    observe: ({ checkpoints }) =>
      checkpoints.flatMap((checkpoint) =>
        [...checkpoint.panels].flatMap(([cell, own]) =>
          own
            .filter(({ step }) => step.kind === kind)
            .flatMap((panel) => panelChecks(checkpoint, cell, panel)),
        ),
      ),
  };
}

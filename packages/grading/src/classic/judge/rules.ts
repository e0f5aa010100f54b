// Lists classic's rubric rules with their weights, in the order in which they are judged.

import type { ClassicSettings } from "@simplecity/engine/classic/settings";
import type { ClassicRules } from "@simplecity/engine/classic/state";
import type { Rule } from "../../core/rule.ts";
import type { ClassicProbeSource } from "../converse/commands.ts";
import type { ClassicCauseId, ClassicRuleId } from "../ids.ts";
import type { ClassicReading } from "../read/read.ts";
import { GROWTH, neighborFormula, revenue } from "./buildings.ts";
import { CONSTRUCT, DEMOLISH, LOAD, NEW_GAME } from "./changes.ts";
import { failuresUnder, MEMORY } from "./failures.ts";
import { NEIGHBORS_RULE } from "./neighbors.ts";
import type { ClassicObservation, RuleCheck } from "./observe.ts";
import { MAP, panelRule, STATUS } from "./reports.ts";
import { SAVE } from "./save.ts";
import { EXACT_TEXT } from "./text.ts";
import { TURN_GROWTH, TURN_REVENUE } from "./turns.ts";

type ClassicRule = Rule<ClassicRules, ClassicReading, ClassicRuleId, ClassicCauseId> & ClassicProbeSource;
type Row = [id: ClassicRuleId, weight: number, check: RuleCheck, handout: string];

/**
 * Drops the observations of a part if nothing is wrong but one of the part's mistakes would have printed the
 * same. That part then counts as unseen.
 */
function conclusive(
  observations: ClassicObservation[],
  { parts }: RuleCheck,
  handout: ClassicRules,
): ClassicObservation[] {
  if (!observations.every((seen) => seen.holds(handout))) return observations;
  const open = Object.entries(parts).flatMap(([part, [, ...mistakes]]) => {
    const models = mistakes.map((mistake) => mistake.apply(handout));
    return models.some((model) => observations.every((seen) => seen.holds(model))) ? part : [];
  });
  return observations.filter(({ part }) => !open.includes(part));
}

function component(name: string, rows: Row[]): ClassicRule[] {
  return rows.map(([id, weight, check, handout]) => {
    const parts = Object.entries(check.parts);
    return {
      id,
      component: name,
      weight,
      handout,
      ...(id === "memory" && { needsSanitizer: true }),
      dependsOn: check.dependsOn,
      parts: Object.fromEntries(parts.map(([part, [share]]) => [part, share])),
      mistakes: parts.flatMap(([, [, ...mistakes]]) => mistakes),
      missing: check.missing,
      probes: check.probes,
      observe: (reading) => [
        // A command that never returns breaks the rule's first part, which is its main one.
        ...failuresUnder(reading, id, parts[0]?.[0] as string),
        ...conclusive(check.observe(reading), check, reading.handout),
      ],
    };
  });
}

export function rubricRules(settings: ClassicSettings): ClassicRule[] {
  const { clinic, hospital, silverMine, goldMine, house, apartment } = settings.buildings;
  const earns = ({ name, multiplier }: typeof goldMine): string =>
    `A ${name} earns ${multiplier} × (the city's population + its neighbors' population).`;
  return [
    ...component("city", [
      [
        "new-game",
        5,
        NEW_GAME,
        `A new city is empty, has an even size from ${settings.smallestSize} to ${settings.largestSize}, and starts on turn 1 with $${settings.startingBudget}.`,
      ],
      [
        "construct",
        8,
        CONSTRUCT,
        "Building needs an empty cell on the grid and a budget of at least the cost, which it takes. A new home is empty.",
      ],
      [
        "demolish",
        6,
        DEMOLISH,
        "Demolishing empties the cell, refunds nothing and changes no other building's people.",
      ],
      ["map", 3, MAP, "The map shows each building's letter, with x as the column and y as the row."],
    ]),
    ...component("files", [
      [
        "load",
        7,
        LOAD,
        "A save file holds the size, the budget, the turn, and then each cell, with x as the outer loop. A home's code is followed by its population.",
      ],
      ["save", 7, SAVE, "Saving writes the city in the form that loading reads, in place of any older file."],
    ]),
    ...component("buildings", [
      [
        "neighbors",
        7,
        NEIGHBORS_RULE,
        "A building's neighbors are those in the up to four cells that share an edge with it. Edges do not wrap.",
      ],
      ["silver-revenue", 5, revenue("silverMine"), earns(silverMine)],
      ["gold-revenue", 4, revenue("goldMine"), earns(goldMine)],
      [
        "health",
        6,
        neighborFormula(settings, "health", ["clinic", "hospital"], "health-not-shared"),
        `A ${clinic.name} adds ${clinic.growth}, and a ${hospital.name} ${hospital.growth}, divided by 1 + its health neighbors.`,
      ],
      [
        "capacity",
        6,
        neighborFormula(settings, "residential", ["house", "apartment"], "capacity-ignores-neighbors"),
        `A ${house.name} holds ${house.capacity}, and an ${apartment.name} ${apartment.capacity}, times 1 + its residential neighbors.`,
      ],
      [
        "growth",
        8,
        GROWTH,
        `A home's growth is the smaller of its quota (capacity - population) and rate × (health neighbors - ${goldMine.name} neighbors) / ${settings.growthDivisor}, truncated toward zero.`,
      ],
    ]),
    ...component("turn", [
      [
        "turn-revenue",
        5,
        TURN_REVENUE,
        "A turn adds 1 to the turn number, and every mine's revenue to the budget, before anyone grows.",
      ],
      [
        "turn-growth",
        8,
        TURN_GROWTH,
        "A turn works out every home's growth, and then adds each, keeping the population between 0 and the capacity.",
      ],
    ]),
    ...component("reports", [
      [
        "status",
        5,
        STATUS,
        "The status gives the turn, the budget, and the sums of the buildings' own figures.",
      ],
      ["short-info", 3, panelRule("short"), "The short panel gives a building's name and figures."],
      [
        "long-info",
        4,
        panelRule("long"),
        "The long panel gives a building's name and figures, each with its formula.",
      ],
      [
        "exact-text",
        3,
        EXACT_TEXT,
        "The text is just as the handout gives it, to the last space and blank line.",
      ],
    ]),
    ...component("memory", [
      ["memory", 10, MEMORY, "The program leaks no memory and has no undefined behavior."],
    ]),
  ];
}

// Whether starting, loading, building and demolishing do to the city what they should.

import { canAfford } from "@simplecity/engine/classic/actions";
import { cellAt } from "@simplecity/engine/classic/state";
import { exactBudget, shortBudget } from "../converse/budget-probes.ts";
import { mistakesCalled } from "../mistakes.ts";
import { peopleIn } from "../read/play.ts";
import { commandText, type Step } from "../read/steps.ts";
import {
  BUDGET,
  CELL_CONTENTS,
  changesOf,
  compare,
  type JudgedChange,
  PEOPLE,
  SIZE,
  TOTAL,
  TURN,
} from "./compare.ts";
import { type Claim, type ClassicObservation, observation, PEOPLE_LEAVE, ruleCheck } from "./observe.ts";

function isTaken({ step: { at }, before }: JudgedChange): boolean {
  return at !== undefined && before.codes[cellAt(before, at)] !== 0;
}

function tookEffect({ checkpoint, step: { at }, before }: JudgedChange): boolean {
  return (
    at !== undefined &&
    before.codes[cellAt(before, at)] !== checkpoint.city.codes[cellAt(checkpoint.city, at)]
  );
}

/**
 * Checks that a refused command says so. Any words will do, if they differ from what a successful command
 * prints.
 */
function saysSo({ step }: JudgedChange, done: JudgedChange | undefined, why: string): Claim {
  const wordsOf = ({ body }: Step): string => body.replace(/[\s\d]/g, "");
  return {
    holds: () => done === undefined || wordsOf(step) !== wordsOf(done.step),
    text: () =>
      `For the command ${commandText(step)} the cell is ${why}, but it prints the same as when the command succeeds.`,
    isTrivial: true,
  };
}

export const NEW_GAME = ruleCheck({
  dependsOn: ["status", "map"],
  parts: {
    "an empty grid of the size asked for": [2],
    "other sizes are asked for again": [1],
    "the starting budget": [1],
    "the first turn": [1, ...mistakesCalled("turn-starts-at-zero")],
  },
  observe: ({ checkpoints }) =>
    changesOf(checkpoints, "new").flatMap((change) => [
      ...compare(
        change,
        change.step.hasBadAnswers ? "other sizes are asked for again" : "an empty grid of the size asked for",
        [SIZE, CELL_CONTENTS],
      ),
      ...compare(change, "the starting budget", [BUDGET]),
      ...compare(change, "the first turn", [TURN]),
    ]),
});

export const LOAD = ruleCheck({
  dependsOn: ["status", "map", "short-info", "long-info"],
  parts: {
    "each cell's building": [3, ...mistakesCalled("rows-first-save")],
    "each home's people": [2],
    "the size": [1],
    "the budget": [1],
    "the turn": [1],
  },
  observe: ({ checkpoints }) =>
    changesOf(checkpoints, "load").flatMap((change) => [
      ...compare(
        change,
        "each cell's building",
        [CELL_CONTENTS],
        change.before.codes.every((code) => code === 0),
      ),
      ...compare(change, "each home's people", [PEOPLE], peopleIn(change.before) === 0),
      ...compare(change, "the size", [SIZE]),
      ...compare(change, "the budget", [BUDGET]),
      ...compare(change, "the turn", [TURN], change.before.turn === change.before.rules.firstTurn),
    ]),
});

const ENOUGH = "a budget of at least the cost";

const CONSTRUCT_PARTS = {
  "the building goes up, with nobody in it": [3],
  "its cost is paid": [2],
  [ENOUGH]: [2, ...mistakesCalled("exact-budget-refused")],
  "a taken cell is refused": [1],
  "a wrong type or cell is asked for again": [1],
} as const;

export const CONSTRUCT = ruleCheck({
  dependsOn: ["load", "new-game", "status", "demolish", "turn-growth"],
  parts: CONSTRUCT_PARTS,
  probes: (rng, settings) => [exactBudget(rng, settings), shortBudget(rng, settings)],
  observe({ checkpoints }) {
    const changes = changesOf(checkpoints, "build");
    const done = changes.find(
      (change) => tookEffect(change) && !isTaken(change) && !change.step.hasBadAnswers,
    );
    return changes.flatMap((change): ClassicObservation<keyof typeof CONSTRUCT_PARTS>[] => {
      const { checkpoint, step, before } = change;
      const { building = "house", asksForCell, hasBadAnswers } = step;
      const { name, cost } = before.rules.settings.buildings[building];
      const isAffordable = canAfford(before, building);
      const asks = observation(checkpoint, ENOUGH, {
        holds: (model) => asksForCell === undefined || asksForCell === model.canAfford(before.budget, cost),
        text: () =>
          `With $${before.budget} for a new ${name}, which costs $${cost}, it ${asksForCell ? "asks where to build. It should refuse at once" : "refuses. It should ask where to build"}.`,
        isTrivial: before.budget > cost || asksForCell === undefined || !done,
      });
      if (!isAffordable || asksForCell === false)
        return [...asks, ...(isAffordable ? [] : compare(change, ENOUGH, [CELL_CONTENTS, BUDGET], true))];
      if (isTaken(change))
        return [
          ...compare(change, "a taken cell is refused", [CELL_CONTENTS, BUDGET], !done),
          ...(tookEffect(change)
            ? []
            : observation(checkpoint, "a taken cell is refused", saysSo(change, done, "taken"))),
        ];
      if (hasBadAnswers) return compare(change, "a wrong type or cell is asked for again", [CELL_CONTENTS]);
      return [
        ...asks,
        ...compare(
          change,
          "the building goes up, with nobody in it",
          [CELL_CONTENTS, PEOPLE],
          !tookEffect(change),
        ),
        ...(tookEffect(change) ? compare(change, "its cost is paid", [BUDGET]) : []),
      ];
    });
  },
});

const DEMOLISH_PARTS = {
  "the cell is emptied": [3],
  "nothing is refunded": [2, ...mistakesCalled("demolish-refunds")],
  [PEOPLE_LEAVE]: [1],
  "other homes keep their people": [1],
  "an empty cell is refused": [1],
} as const;

export const DEMOLISH = ruleCheck({
  dependsOn: ["load", "construct", "status"],
  parts: DEMOLISH_PARTS,
  observe({ checkpoints }) {
    const changes = changesOf(checkpoints, "demolish");
    const done = changes.find(tookEffect);
    return changes.flatMap((change): ClassicObservation<keyof typeof DEMOLISH_PARTS>[] => {
      const { checkpoint, before } = change;
      if (!isTaken(change))
        return [
          ...compare(change, "an empty cell is refused", [CELL_CONTENTS, BUDGET], !done),
          ...observation(checkpoint, "an empty cell is refused", saysSo(change, done, "empty")),
        ];
      const isIdle = !tookEffect(change);
      return [
        ...compare(change, "the cell is emptied", [CELL_CONTENTS]),
        ...compare(change, "nothing is refunded", [BUDGET], isIdle),
        ...compare(
          change,
          PEOPLE_LEAVE,
          [TOTAL],
          isIdle || peopleIn(before) === peopleIn(checkpoint.expected),
        ),
        ...compare(change, "other homes keep their people", [PEOPLE], isIdle),
      ];
    });
  },
});

import { buildingIn, type City, type ClassicRules, cellAt } from "@simplecity/engine/classic/state";
import type { CommandKind } from "../converse/commands.ts";
import { RULE_OF_COMMAND } from "../ids.ts";
import type { Checkpoint } from "../read/checkpoints.ts";
import { peopleIn } from "../read/play.ts";
import { commandText, type Step } from "../read/steps.ts";
import {
  buildingName,
  type ClassicObservation,
  cellText,
  comparedPicture,
  expectedCity,
  letterRows,
  observation,
  panelStep,
  replayed,
} from "./observe.ts";

/** A checkpoint, with the change that it is judged for and the city just before that. */
export interface JudgedChange {
  checkpoint: Checkpoint;
  step: Step;
  before: City;
}

export function changesOf(checkpoints: readonly Checkpoint[], kind: CommandKind): JudgedChange[] {
  return checkpoints.flatMap((checkpoint) => {
    const { changes, previous, city } = checkpoint;
    const step = changes.at(-1) as Step;
    const isSound =
      (previous?.isKnown || previous?.status?.budget !== undefined || !previous) &&
      changes.every((each) => each.kind !== "turn");
    return step.kind === kind && isSound
      ? { checkpoint, step, before: replayed(checkpoint, city.rules, changes.length - 1) }
      : [];
  });
}

function describe({ step, before }: JudgedChange): string {
  const { kind, at, building, file, hasBadAnswers } = step;
  if (hasBadAnswers) return `After the answers ${commandText(step)}`;
  if (kind === "new") return "In a new game";
  if (kind === "load") return `After loading ${file}`;
  const doing = building
    ? `asking for a new ${before.rules.settings.buildings[building].name}`
    : "demolishing";
  return `After ${doing}${at ? ` at ${at.x},${at.y}` : ""}`;
}

/** One property of a city, such as its budget. `difference` says how the program's is wrong, if it is. */
interface Aspect {
  isShown(change: JudgedChange): boolean;
  difference(
    checkpoint: Checkpoint,
    right: City,
  ): { text: string; shownBy: (Step | undefined)[] } | undefined;
}

export const SIZE: Aspect = {
  isShown: ({ checkpoint }) => checkpoint.map?.rows !== undefined,
  difference: ({ city, map }, right) =>
    city.size === right.size
      ? undefined
      : { text: `the city is ${city.size} cells wide, and should be ${right.size}`, shownBy: [map?.step] },
};

export const CELL_CONTENTS: Aspect = {
  isShown: ({ checkpoint: { city, expected, seenCells }, step: { at } }) =>
    city.size === expected.size &&
    (at ? seenCells.has(cellAt(city, at)) : seenCells.size === city.codes.length),
  difference(checkpoint, right) {
    const { city, map } = checkpoint;
    const cell = city.codes.findIndex((code, each) => code !== right.codes[each]);
    if (cell < 0) return undefined;
    const [own, wanted] = [city, right].map((one) => {
      const building = buildingIn(one, cell);
      return building
        ? `a ${one.rules.settings.buildings[building].name}`.replace(/^a(?= [AEIOU])/, "an")
        : "nothing";
    });
    return {
      text: `there is ${own} at ${cellText(city, cell)}, where there should be ${wanted}`,
      shownBy: [map?.step, panelStep(checkpoint, cell)],
    };
  },
};

export const PEOPLE: Aspect = {
  isShown: ({ checkpoint: { city, expected, seenHomes, previous } }) =>
    city.size === expected.size && seenHomes.size > 0 && (previous?.isKnown ?? true),
  difference(checkpoint, right) {
    const { city, seenHomes } = checkpoint;
    const cell = [...seenHomes].find(
      (each) => city.codes[each] === right.codes[each] && city.people[each] !== right.people[each],
    );
    if (cell === undefined) return undefined;
    return {
      text: `${buildingName(city, cell)} has ${city.people[cell]} people, and should have ${right.people[cell]}`,
      shownBy: [panelStep(checkpoint, cell)],
    };
  },
};

export const BUDGET: Aspect = {
  isShown: ({ checkpoint }) => checkpoint.status?.budget !== undefined,
  difference: ({ city, status }, right) =>
    city.budget === right.budget
      ? undefined
      : { text: `the budget is $${city.budget}, and should be $${right.budget}`, shownBy: [status?.step] },
};

export const TURN: Aspect = {
  isShown: ({ checkpoint }) => checkpoint.status?.turn !== undefined,
  difference: ({ city, status }, right) =>
    city.turn === right.turn
      ? undefined
      : { text: `it is turn ${city.turn}, and should be turn ${right.turn}`, shownBy: [status?.step] },
};

/** The city's total population. It is judged only if it was right before the change. */
export const TOTAL: Aspect = {
  isShown: ({ checkpoint: { status, previous } }) =>
    status?.population !== undefined &&
    previous?.isKnown === true &&
    previous.status?.population === peopleIn(previous.city),
  difference: ({ city, status }) =>
    status?.population === peopleIn(city)
      ? undefined
      : {
          text: `the city's population is ${status?.population}, though its homes hold ${peopleIn(city)}`,
          shownBy: [status?.step],
        },
};

export function compare<Part extends string>(
  change: JudgedChange,
  part: Part,
  aspects: Aspect[],
  isTrivial = false,
): ClassicObservation<Part>[] {
  const { checkpoint, step } = change;
  // The earlier commands must be right, so that a wrong start is not blamed again on the first building.
  const assumes = checkpoint.changes.flatMap(({ kind }) =>
    kind === step.kind ? [] : [[RULE_OF_COMMAND[kind]] as const],
  );
  return aspects
    .filter((aspect) => aspect.isShown(change))
    .flatMap((aspect) => {
      const under = (model: ClassicRules): ReturnType<Aspect["difference"]> =>
        aspect.difference(checkpoint, expectedCity(checkpoint, model));
      const first = under(checkpoint.city.rules);
      return observation(checkpoint, part, {
        holds: (model) => under(model) === undefined,
        text: (model) => `${describe(change)}, ${(under(model) ?? first)?.text}.`,
        shownBy: first?.shownBy,
        picture:
          aspect === CELL_CONTENTS
            ? () => comparedPicture(letterRows(checkpoint.city), checkpoint.expected)
            : undefined,
        assumes,
        isTrivial,
      });
    });
}

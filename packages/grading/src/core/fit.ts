// Finds the fewest known mistakes that explain a rule's breaches. A breach is an observation that the model
// does not predict.
import type { Mistake, Observation } from "./rule.ts";

const MAX_MISTAKES_IN_A_RULE = 3;
const MAX_MISTAKES_IN_A_PART = 2;

export interface Fit<Model> {
  mistakes: Mistake<Model>[];
  /** The mistakes that are also in every other set that fits equally well. */
  certain: Mistake<Model>[];
}

export interface FitRequest<Model> {
  model: Model;
  candidates: readonly Mistake<Model>[];
  observations: readonly Observation<Model>[];
  /** Returns the observations of another rule. */
  observationsOf(rule: string): readonly Observation<Model>[];
}

export function withMistakes<Model>(model: Model, mistakes: readonly Mistake<Model>[]): Model {
  return mistakes.reduce((changed, mistake) => mistake.apply(changed), model);
}

function* subsets<T>(items: readonly T[], size: number, from = 0): Generator<T[]> {
  if (size === 0) yield [];
  else
    for (let i = from; i <= items.length - size; i++)
      for (const rest of subsets(items, size - 1, i + 1)) yield [items[i] as T, ...rest];
}

/**
 * Counts the breaches of other rules that these mistakes explain. Returns undefined if a mistake should show in
 * another rule (see `alsoShowsIn`) and does not.
 */
function reachOf<Model>(request: FitRequest<Model>, mistakes: readonly Mistake<Model>[]): number | undefined {
  let reach = 0;
  for (const mistake of mistakes.filter(({ alsoShowsIn }) => alsoShowsIn)) {
    const others = mistakes.filter((each) => each !== mistake);
    const without = withMistakes(request.model, others);
    const changed = mistake.apply(without);
    let explained = 0;
    for (const seen of mistake.alsoShowsIn?.flatMap(request.observationsOf) ?? []) {
      const before = seen.holds(without);
      const after = seen.holds(changed);
      if (before === true && after === false) return undefined;
      if (before === false && after === true) explained++;
    }
    if (explained === 0) return undefined;
    reach += explained;
  }
  return reach;
}

/** The smallest sets of mistakes that predict all of these breaches, and contradict nothing that held. */
function smallestSets<Model>(
  request: FitRequest<Model>,
  breaches: readonly Observation<Model>[],
  most: number,
): Mistake<Model>[][] {
  const held = request.observations.filter((seen) => seen.holds(request.model) !== false);
  for (let size = 1; size <= most; size++) {
    const fitting = [...subsets(request.candidates, size)].flatMap((mistakes) => {
      const model = withMistakes(request.model, mistakes);
      const fits =
        breaches.every((seen) => seen.holds(model) === true) &&
        held.every((seen) => seen.holds(model) !== false);
      const reach = fits ? reachOf(request, mistakes) : undefined;
      return reach === undefined ? [] : { mistakes, reach };
    });
    const widest = Math.max(...fitting.map(({ reach }) => reach));
    if (fitting.length > 0)
      return fitting.flatMap(({ mistakes, reach }) => (reach === widest ? [mistakes] : []));
  }
  return [];
}

/** Tries to explain all of a rule's breaches at once, and then each part that is still unexplained. */
export function fit<Model>(request: FitRequest<Model>, breaches: readonly Observation<Model>[]): Fit<Model> {
  const found: Fit<Model> = { mistakes: [], certain: [] };
  const explain = (part: string | undefined, most: number): void => {
    const model = withMistakes(request.model, found.mistakes);
    const left = breaches.filter((seen) => (part ?? seen.part) === seen.part && seen.holds(model) === false);
    const candidates = request.candidates.filter(
      (mistake) => (mistake.part ?? part) === part && !found.mistakes.includes(mistake),
    );
    const [best = [], ...rivals] =
      left.length > 0 ? smallestSets({ ...request, model, candidates }, left, most) : [];
    found.mistakes.push(...best);
    found.certain.push(
      ...best.filter(({ sentence }) =>
        rivals.every((rival) => rival.some((each) => each.sentence === sentence)),
      ),
    );
  };
  explain(undefined, MAX_MISTAKES_IN_A_RULE);
  for (const part of new Set(breaches.map((seen) => seen.part))) explain(part, MAX_MISTAKES_IN_A_PART);
  return found;
}

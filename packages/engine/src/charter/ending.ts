// What a player is told when the game is over.
import { grouped } from "@simplecity/common/numbers";
import { listed } from "@simplecity/common/phrases";
import type { Ending, Outcome } from "../core/rounds.ts";
import { closestAlternative } from "./alternatives.ts";
import { type CharterState, forecastOf, heldIn, type Picks } from "./state.ts";
import { adviceFor, stopsOf } from "./stops.ts";
import { cardOf } from "./words.ts";

function lossOf(state: CharterState, outcome: Outcome): Ending {
  const round = state.built.length;
  const target = state.settings.targets[round - 1] as number;
  const { score } = outcome;
  const before = {
    ...state,
    built: state.built.slice(0, -1),
    picks: state.built.at(-1) as Picks,
    forecast: undefined,
  };
  const closest = closestAlternative(before, target);
  const verdict = closest.score >= target ? "enough" : "closer, but still short";
  const lines = [
    `Round ${round} needed ${grouped(target)}, and your city scored ${grouped(score)}.`,
    closest.score > score
      ? `${closest.text} would have scored ${grouped(closest.score)}: ${verdict}.`
      : "No simple change would have scored more.",
  ];
  const grown = forecastOf(state);
  const advice = adviceFor(grown, stopsOf(grown));
  return {
    outcome,
    title: `${grouped(target - score)} short in round ${round}`,
    lines: advice ? [...lines, advice] : lines,
    marks: closest.score > score ? closest.marks.map(({ x, y }) => ({ x, y })) : [],
  };
}

export function winText({ settings, built }: CharterState, { score }: Outcome): string {
  const names = heldIn(built).map((id) => cardOf(settings, id).name);
  const charters = names.length > 0 ? `, with ${listed(names, "and")}` : "";
  return `Your city passed every round, and scored ${grouped(score)}${charters}.`;
}

export const WIN_TITLE = "The island is yours";

/** A loss takes a search, so it is worked out once for each game. */
const endings = new WeakMap<CharterState["built"], Ending>();

export function endingOf(state: CharterState, outcome: Outcome): Ending {
  if (outcome.isWon) return { outcome, title: WIN_TITLE, lines: [winText(state, outcome)], marks: [] };
  const ending = endings.get(state.built) ?? lossOf(state, outcome);
  endings.set(state.built, ending);
  return ending;
}

// What a player is told when the game is over.
import { grouped } from "@simplecity/common/numbers";
import { listed } from "@simplecity/common/phrases";
import type { Point } from "../core/grid.ts";
import type { Ending, Outcome } from "../core/rounds.ts";
import { bestGhost, type Ghost, ghostsOf, placeGreedily } from "./ghosts.ts";
import { zoneOfLetter } from "./settings.ts";
import { type CharterState, forecastOf, forecastWith, heldIn, offerOf, type Picks } from "./state.ts";
import { adviceFor, stopsOf } from "./stops.ts";
import { cardOf, cellName, packText, ZONE_WORDS } from "./words.ts";

/** Another way to have played a round. */
interface Change {
  /** As in "Taking Docks". */
  text: string;
  score: number;
  marks: Point[];
}

/** The simplest kinds of change come first. */
function changesTo(state: CharterState): Change[][] {
  const { picks, settings } = state;
  const offer = offerOf(state);
  const moves = picks.pieces.map((piece) => {
    const others = { ...picks, pieces: picks.pieces.filter((other) => other !== piece) };
    const { piece: to, score } = bestGhost(ghostsOf(state, piece.zone, others).values()) as Ghost;
    const text = `Moving the ${ZONE_WORDS[zoneOfLetter(piece.zone)].one} from ${cellName(piece)} to ${cellName(to)}`;
    return { text, score, marks: [piece, to] };
  });
  const charters = offer.charters.map((charter) => ({
    text: `Taking ${cardOf(settings, charter).name}`,
    score: forecastWith(state, { ...picks, charter }).score,
    marks: [],
  }));
  const layouts = (offer.charters.length > 0 ? offer.charters : [undefined]).flatMap((charter) =>
    offer.packs.map((pack) => {
      const placed = placeGreedily(state, { charter, pack, pieces: [] });
      const spots = placed.pieces.map(
        (piece) => `a ${ZONE_WORDS[zoneOfLetter(piece.zone)].one} on ${cellName(piece)}`,
      );
      const taken = [
        ...(charter && charter !== picks.charter ? [cardOf(settings, charter).name] : []),
        ...(pack !== picks.pack ? [`the pack of ${packText(pack)}`] : []),
      ];
      const lead = taken.length > 0 ? `Taking ${taken.join(" and ")}, with` : "Putting";
      const text = `${lead} ${listed(spots, "and")}${taken.length > 0 ? "," : ""}`;
      return { text, score: forecastWith(state, placed).score, marks: [...placed.pieces] };
    }),
  );
  return [[...moves, ...charters], layouts];
}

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
  const bests = changesTo(before).map((changes) => changes.reduce((a, b) => (b.score > a.score ? b : a)));
  const closest =
    bests.find((change) => change.score >= target) ?? bests.reduce((a, b) => (b.score > a.score ? b : a));
  const lines = [`Round ${round} needed ${grouped(target)}, and your city scored ${grouped(score)}.`];
  if (closest.score >= target)
    lines.push(`${closest.text} would have scored ${grouped(closest.score)}: enough.`);
  else if (closest.score > score)
    lines.push(
      `${closest.text} came closest, at ${grouped(closest.score)}. The gap opened in earlier rounds.`,
    );
  else lines.push("No simple change to this round scores more. The gap opened in earlier rounds.");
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

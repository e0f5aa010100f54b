import { grouped } from "@simplecity/common/numbers";
import { findGame, GAMES, type Game, outcomeText } from "@simplecity/engine";
import type { Entry } from "./contract.ts";

/** The caption under a shared city's title, in a list, a preview and a page's description. */
export function captionOf({
  game: id,
  turn,
  goal,
  wonOn,
  outcome,
  standardRules,
}: Pick<Entry, "game" | "turn" | "goal" | "wonOn" | "outcome" | "standardRules">): string[] {
  const { title = id, turnName = "Turn" } = findGame(id) ?? {};
  const unit = turnName.toLowerCase();
  const rules = standardRules ? [] : ["Its own rules"];
  if (outcome) return [title, outcomeText(outcome), ...rules];
  return [
    turn === wonOn ? title : `${title}, ${unit} ${grouped(turn)}`,
    wonOn === undefined ? `${grouped(goal.value)} of ${goal.label}` : `Won on ${unit} ${grouped(wonOn)}`,
    ...rules,
  ];
}

export function untitled(game: string): string {
  return `${findGame(game)?.title ?? game} city`;
}

/** The games that have leaderboards, with those in rounds first. */
export const RANKED_GAMES: readonly Game[] = GAMES.filter(({ ranking }) => ranking).sort(
  (a, b) => Number(!a.rounds) - Number(!b.rounds),
);

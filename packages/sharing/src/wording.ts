import { grouped } from "@simplecity/common/numbers";
import { findGame, GAMES, type Game } from "@simplecity/engine";
import type { Entry } from "./contract.ts";

/** What is said of a shared city under its title, in a list, a preview and a page's description. */
export function captionOf({
  game: id,
  turn,
  goal,
  wonOn,
  standardRules,
}: Pick<Entry, "game" | "turn" | "goal" | "wonOn" | "standardRules">): string[] {
  const { title = id, turnName = "Turn" } = findGame(id) ?? {};
  const unit = turnName.toLowerCase();
  return [
    turn === wonOn ? title : `${title}, ${unit} ${grouped(turn)}`,
    wonOn === undefined ? `${grouped(goal.value)} of ${goal.label}` : `Won on ${unit} ${grouped(wonOn)}`,
    ...(standardRules ? [] : ["Its own rules"]),
  ];
}

export function untitled(game: string): string {
  return `${findGame(game)?.title ?? game} city`;
}

export const RANKED_GAMES: readonly Game[] = GAMES.filter(({ ranking }) => ranking);

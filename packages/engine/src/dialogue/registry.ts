import { quote } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { charterAsText } from "../charter/dialogue.ts";
import { classicAsText } from "../classic/dialogue.ts";
import type { GameId } from "../core/game-id.ts";
import { harborAsText } from "../harbor/dialogue.ts";
import { regionAsText } from "../region/dialogue.ts";
import type { Dialogue, DialogueGame } from "./requests.ts";

const DIALOGUE_BY_ID: Readonly<Record<GameId, DialogueGame | undefined>> = {
  classic: classicAsText,
  region: regionAsText,
  harbor: harborAsText,
  charter: charterAsText,
};
const GAMES = Object.values(DIALOGUE_BY_ID).filter((game) => game !== undefined);

/** The games that have a dialogue. The first is the default. */
export const DIALOGUE_GAMES: readonly string[] = GAMES.map((game) => game.id);
export const DEFAULT_GAME: string = classicAsText.id;

/** A game's dialogue, under the course's own settings unless a variant's are given. */
export function dialogueFor(id: string, settings?: unknown): Dialogue {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game) throw new RangeError(lacksDialogue(id));
  return game.dialogue(settings ?? game.standard);
}

/** Why a game cannot be played as text, if it cannot. */
export function lacksDialogue(id: string): string | undefined {
  if (DIALOGUE_GAMES.includes(id)) return undefined;
  return `There is no text dialogue for ${quote(id)}, only for ${listed(DIALOGUE_GAMES, "and")}.`;
}

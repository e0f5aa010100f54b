import { classicAsText } from "../classic/dialogue.ts";
import { harborAsText } from "../harbor/dialogue.ts";
import { regionAsText } from "../region/dialogue.ts";
import type { Dialogue, DialogueGame } from "./requests.ts";

const GAMES: readonly DialogueGame[] = [classicAsText, regionAsText, harborAsText];

/** The games that have a dialogue. The first is the default. */
export const DIALOGUE_GAMES: readonly string[] = GAMES.map((game) => game.id);
export const DEFAULT_GAME: string = classicAsText.id;

/** A game's dialogue, under the course's own settings unless a variant's are given. */
export function dialogueFor(id: string, settings?: unknown): Dialogue {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game) throw new RangeError(`There is no dialogue for a game called "${id}".`);
  return game.dialogue(settings ?? game.standard);
}

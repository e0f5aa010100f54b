// What a student has put on the page. Each game has a desk of its own, so switching loses nothing.
import { findGame, GAMES, type Game, ok, parseRules, type Result, type Variant } from "@simplecity/engine";
import { DEFAULT_GAME, DIALOGUE_GAMES, type Folder, type RunFile } from "@simplecity/engine/dialogues";

const EXAMPLE = "1\n10\n1 5 4 4\n1 1 4 5\n1 3 5 4\n7\n7\n5\n6\n9\n";

export const TALKING: readonly Game[] = GAMES.filter(({ id }) => DIALOGUE_GAMES.includes(id));

export interface DeskFile {
  name: string;
  bytes: Uint8Array;
  kind: RunFile["kind"];
}

export interface Desk {
  typed: string;
  output: string;
  files: readonly DeskFile[];
  /** Kept even if it has a mistake, so that nothing is judged by other rules than were meant. */
  rules?: { name: string; bytes: Uint8Array };
  /** Input that the page made up, and what to say for as long as it stands. */
  filledIn?: { typed: string; note: string };
}

export interface Desks {
  game: string;
  byGame: Readonly<Record<string, Desk>>;
}

export const FRESH: Desks = { game: DEFAULT_GAME, byGame: {} };

const EMPTY: Desk = { typed: "", output: "", files: [] };
const WITH_EXAMPLE: Desk = {
  ...EMPTY,
  typed: EXAMPLE,
  filledIn: { typed: EXAMPLE, note: "This is an example. Replace it with what you typed into your program." },
};

export function deskOf(desks: Desks, game: string = desks.game): Desk {
  return desks.byGame[game] ?? (game === DEFAULT_GAME ? WITH_EXAMPLE : EMPTY);
}

export function changed(desks: Desks, change: Partial<Desk>, game: string = desks.game): Desks {
  return { ...desks, byGame: { ...desks.byGame, [game]: { ...deskOf(desks, game), ...change } } };
}

export function hasExample({ typed }: Desk): boolean {
  return typed === EXAMPLE;
}

export function folderOf(files: Desk["files"]): Folder {
  return new Map(files.map(({ name, bytes }) => [name, bytes]));
}

export function variantOf(id: string, rules: Desk["rules"]): Result<Variant> {
  const game = findGame(id) ?? GAMES[0];
  return rules ? parseRules(rules.bytes, rules.name, id) : ok({ game, settings: game.standard });
}

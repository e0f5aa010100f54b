// The input that a student has put on the page. Each game has a form of its own, so switching loses nothing.

import { ok, type Result } from "@simplecity/common/result";
import { findGame, GAMES, type Game, parseVariant, type Variant } from "@simplecity/engine";
import { DEFAULT_GAME, DIALOGUE_GAMES, type Folder } from "@simplecity/engine/dialogues";
import type { RunFile } from "@simplecity/grading/pasted/run-files";

const EXAMPLE = "1\n10\n1 5 4 4\n1 1 4 5\n1 3 5 4\n7\n7\n5\n6\n9\n";

export const GAMES_WITH_DIALOGUE: readonly Game[] = GAMES.filter(({ id }) => DIALOGUE_GAMES.includes(id));

export interface FormFile {
  name: string;
  bytes: Uint8Array;
  kind: RunFile["kind"];
}

export interface Form {
  typed: string;
  output: string;
  files: readonly FormFile[];
  /** The rules file. An invalid one is kept too, so that the page does not silently judge by the standard rules. */
  rules?: { name: string; bytes: Uint8Array };
  /** Input that the page filled in, with a note to show until the student changes that input. */
  filledIn?: { typed: string; note: string };
}

export interface Forms {
  game: string;
  byGame: Readonly<Record<string, Form>>;
}

export const FRESH: Forms = { game: DEFAULT_GAME, byGame: {} };

const EMPTY: Form = { typed: "", output: "", files: [] };
const WITH_EXAMPLE: Form = {
  ...EMPTY,
  typed: EXAMPLE,
  filledIn: { typed: EXAMPLE, note: "This is an example. Replace it with what you typed into your program." },
};

export function formOf(forms: Forms, game: string = forms.game): Form {
  return forms.byGame[game] ?? (game === DEFAULT_GAME ? WITH_EXAMPLE : EMPTY);
}

export function changed(forms: Forms, change: Partial<Form>, game: string = forms.game): Forms {
  return { ...forms, byGame: { ...forms.byGame, [game]: { ...formOf(forms, game), ...change } } };
}

/**
 * Migrates a stored form. Earlier releases added input that the student never typed (the corners 0 0 0 0, or
 * the command to leave the city), and this removes it.
 */
export function migrateForm({ game, byGame }: Forms): Forms {
  const mended = Object.entries(byGame).map(([id, form]): [string, Form] => {
    const [, opening] = /^(.+\n)0\n0\n0\n0\n$/.exec(form.typed) ?? /^(2\n.+\n)9\n$/.exec(form.typed) ?? [];
    if (!opening || form.filledIn?.typed !== form.typed) return [id, form];
    return [
      id,
      { ...form, typed: opening, filledIn: { typed: opening, note: "Add what you typed after this." } },
    ];
  });
  return { game, byGame: Object.fromEntries(mended) };
}

export function hasExample({ typed }: Form): boolean {
  return typed === EXAMPLE;
}

export function folderOf(files: Form["files"]): Folder {
  return new Map(files.map(({ name, bytes }) => [name, bytes]));
}

export function variantOf(id: string, rules: Form["rules"]): Result<Variant> {
  const game = findGame(id) ?? GAMES[0];
  return rules ? parseVariant(rules.bytes, rules.name, id) : ok({ game, settings: game.standard });
}

// The rules files that new games use, one for each game, until the player stops them.

import { parseJson } from "@simplecity/common/json";
import { GAMES, type Game, makeVariant, type VariantFile, variantFrom } from "@simplecity/engine";

const PREFIX = "simplecity-rules-";

interface Entry {
  fileName: string;
  text: string;
  addedAt: number;
}

/** What storage refused. It lasts until the page is closed. */
const unsaved = new Map<Game, Entry>();

function entryFor(game: Game): Entry | undefined {
  try {
    return unsaved.get(game) ?? JSON.parse(localStorage.getItem(PREFIX + game.id) ?? "");
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function listVariants(): VariantFile[] {
  return GAMES.flatMap((game) => {
    const entry = entryFor(game);
    if (!entry) return [];
    const json = parseJson(String(entry.text));
    const variant = json.ok ? variantFrom(json.value, game.id) : json;
    return variant.ok ? { ...variant.value, fileName: String(entry.fileName), addedAt: entry.addedAt } : [];
  }).sort((a, b) => b.addedAt - a.addedAt);
}

/** False if storage is full or blocked. */
export function keepVariant(rules: VariantFile): boolean {
  forgetVariant(rules.game);
  const entry = { fileName: rules.fileName, text: makeVariant(rules), addedAt: Date.now() };
  try {
    localStorage.setItem(PREFIX + rules.game.id, JSON.stringify(entry));
    return true;
  } catch {
    unsaved.set(rules.game, entry);
    return false;
  }
}

export function forgetVariant(game: Game): void {
  unsaved.delete(game);
  try {
    localStorage.removeItem(PREFIX + game.id);
  } catch {
    // Blocked storage never held it.
  }
}

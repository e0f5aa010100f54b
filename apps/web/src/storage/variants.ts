// The rules files that new games use, one for each game, until the player stops them.

import { parseJson } from "@simplecity/common/json";
import type { Result } from "@simplecity/common/result";
import {
  GAMES,
  type Game,
  makeVariant,
  type Variant,
  type VariantFile,
  variantFrom,
} from "@simplecity/engine";
import * as z from "zod/mini";
import { recordsUnder } from "./local-records.ts";

const entrySchema = z.object({ fileName: z.string(), text: z.string(), addedAt: z.number() });

type Entry = z.infer<typeof entrySchema>;

const records = recordsUnder("simplecity-rules-", "rules file");
/** Rules that could not be stored. They apply until the page is closed. */
const unsaved = new Map<Game, Entry>();

function variantIn({ text }: Entry, game: Game): Result<Variant> {
  const json = parseJson(text);
  return json.ok ? variantFrom(json.value, game.id) : json;
}

function entryFor(game: Game): Entry | undefined {
  const faultOf = (entry: Entry): string | undefined => {
    const variant = variantIn(entry, game);
    return variant.ok ? undefined : variant.error;
  };
  return unsaved.get(game) ?? records.get(game.id, entrySchema, faultOf);
}

/** The latest first. */
export function listVariants(): VariantFile[] {
  return GAMES.flatMap((game) => {
    const entry = entryFor(game);
    const variant = entry && variantIn(entry, game);
    return entry && variant?.ok ? { ...variant.value, fileName: entry.fileName, addedAt: entry.addedAt } : [];
  }).sort((a, b) => b.addedAt - a.addedAt);
}

/** False if storage is full or blocked. */
export function keepVariant(rules: VariantFile): boolean {
  forgetVariant(rules.game);
  const entry = { fileName: rules.fileName, text: makeVariant(rules), addedAt: Date.now() };
  const { ok } = records.write(rules.game.id, JSON.stringify(entry));
  if (!ok) unsaved.set(rules.game, entry);
  return ok;
}

export function forgetVariant(game: Game): void {
  unsaved.delete(game);
  // Read it before removing it, so that a damaged record is set aside and not lost.
  if (entryFor(game)) records.remove(game.id);
}

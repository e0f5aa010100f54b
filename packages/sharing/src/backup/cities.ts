// Adds a backup's cities to a player's own. None is ever replaced.
import { unusedName } from "@simplecity/common/phrases";
import { ok, type Result } from "@simplecity/common/result";
import { MAX_NAME_LENGTH, parseSave, writeSave } from "@simplecity/engine";
import { hashOf } from "../fingerprint.ts";
import type { KeptCity } from "./player-data.ts";

const SUFFIX = " (backup)";

/** The save as this release writes it, under another name. */
export function renamed(
  { save, name }: KeptCity,
  newName?: string,
): Result<{ save: string; game: string; turn: number }> {
  const parsed = parseSave(save, name);
  if (!parsed.ok) return parsed;
  const { game, state } = parsed.value;
  return ok({ save: writeSave({ ...parsed.value, name: newName }), game: game.id, turn: game.turn(state) });
}

/** A hash that is equal for two cities that differ only in name. */
export function contentOf(city: KeptCity): Result<string> {
  const nameless = renamed(city);
  return nameless.ok ? ok(hashOf(nameless.value.save)) : nameless;
}

interface Known {
  name: string;
  content: string;
}

function knownOf(city: KeptCity): Known | [] {
  const content = contentOf(city);
  return content.ok ? { name: city.name, content: content.value } : [];
}

export class CityMerger {
  private readonly names: string[];
  /**
   * The player's cities that no city in the backup has matched yet. Each matches once, so duplicates in the backup stay
   * duplicates.
   */
  private readonly unmatched: (Known & { isTwin: boolean })[];

  constructor(own: readonly KeptCity[], coming: readonly KeptCity[]) {
    this.names = own.map(({ name }) => name);
    const namesakes = coming.filter(({ name }) => this.names.includes(name)).flatMap(knownOf);
    // A twin has both the name and the content of a city in the backup, and may match only that one.
    this.unmatched = own.flatMap(knownOf).map((city) => ({
      ...city,
      isTwin: namesakes.some(({ name, content }) => name === city.name && content === city.content),
    }));
  }

  /** Whether the player already has this city, under any name. */
  match(name: string, content: string): boolean {
    const alike = this.unmatched.filter((city) => city.content === content);
    const found = alike.find((city) => city.name === name) ?? alike.find(({ isTwin }) => !isTwin);
    if (found) this.unmatched.splice(this.unmatched.indexOf(found), 1);
    return found !== undefined;
  }

  /** Reserves a name for an imported city: its own, or with " (backup)" added if that is taken. */
  takeName(name: string): string {
    const base = [...name.replace(/ \(backup\)( \d+)?$/, "")].slice(
      0,
      MAX_NAME_LENGTH - `${SUFFIX} 999`.length,
    );
    const free = this.names.includes(name) ? unusedName(base.join("") + SUFFIX, this.names) : name;
    this.names.push(free);
    return free;
  }
}

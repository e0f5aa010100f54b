// What a backup is made from and merged into. Each app supplies its own storage.
import { counted, listed } from "@simplecity/common/phrases";
import type { Result } from "@simplecity/common/result";
import type { VariantFile } from "@simplecity/engine";
import type { IslandProgress } from "@simplecity/engine/islands";
import type { DraftStore, Progress } from "@simplecity/engine/puzzles";
import type { Links } from "../links.ts";
import type { Outbox } from "../outbox.ts";

export interface KeptCity {
  name: string;
  savedAt: number;
  /** The text of its save. */
  save: string;
}

/** The caller puts the record's name before a write's error. */
export interface PlayerData {
  /** Each failure is a sentence that names what could not be read. */
  readCities(): Promise<Result<KeptCity>[]>;
  addCity(city: KeptCity & { game: string; turn: number }): Promise<Result<void>>;
  /** At most one for each game. */
  readRules(): VariantFile[];
  /** Returns a sentence that tells the player how the rules will be used. */
  addRules(rules: VariantFile): Result<string>;
  /**
   * Stores a damaged record where nothing reads it, and returns that place. The same text always gets the same name.
   */
  keepAside(name: string, text: string): Result<string>;
  progress: Progress;
  islands: IslandProgress;
  drafts: DraftStore;
  links: Links;
  outbox: Outbox;
}

/** Sentences for the player. */
export interface Report {
  notes: string[];
  problems: string[];
}

const NOUNS = {
  city: ["city", "cities"],
  island: ["island", "islands"],
  puzzle: ["puzzle", "puzzles"],
  board: ["board of your own", "boards of your own"],
  link: ["link", "links"],
  rules: ["rules file", "rules files"],
} as const;

export type Kind = keyof typeof NOUNS;
export const KINDS = Object.keys(NOUNS) as Kind[];

/** As in "2 cities and 1 link". */
export function tally(kinds: readonly Kind[]): string {
  const counts = KINDS.map((kind) => [kinds.filter((each) => each === kind).length, kind] as const);
  return listed(
    counts
      .filter(([count]) => count > 0)
      .map(([count, kind]) => counted(count, NOUNS[kind][0], NOUNS[kind][1])),
    "and",
  );
}

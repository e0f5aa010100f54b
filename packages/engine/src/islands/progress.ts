// What a player has done on each island: one record for each, in the app's own storage.
import { quote } from "@simplecity/common/escaping";
import type { Records } from "@simplecity/common/records";
import { ok, type Result } from "@simplecity/common/result";
import { shippedIslands } from "../charter/daily.ts";
import { addDays, streakUpTo } from "../core/calendar.ts";
import { type Card, type Outcome, outcomeText } from "../core/rounds.ts";
import { dailyIsland, ISLAND_GAME, type Island, islandWithSeed } from "./island.ts";
import { mergeIslandRecords } from "./merge.ts";
import {
  better,
  copyId,
  type IslandRecord,
  islandOf,
  islandRecordFault,
  islandRecordSchema,
  type Play,
} from "./record.ts";

export interface IslandStats {
  /** Days in a row whose island was played to its end, won or lost. Today's, while it is open, breaks nothing. */
  streak: number;
  /** Under the standard rules, practice included. */
  best?: Outcome;
  /** Every card, with whether the player has won while holding it. */
  cards: (Card & { hasWon: boolean })[];
}

/** Once the spare islands have all been played, a new one's seed is below this, so that it can be told to a friend. */
const SHORT_SEEDS = 100_000;

function misfiled({ id }: IslandRecord, name: string): string | undefined {
  return id === name ? undefined : `it is about another island, ${quote(id)}`;
}

/** A day's first attempt counts for the streak if it was begun by that day, and ended by the next. */
function isOnTime(record: IslandRecord | undefined): boolean {
  if (!record?.begunOn || !record.endedOn) return false;
  return record.begunOn <= record.id && record.endedOn <= addDays(record.id, 1);
}

function unfinishedPlay({ first, practice }: IslandRecord): Play | undefined {
  return [first, practice].find((play) => play && !play.outcome);
}

/** What a list says beside an island, as in "In round 4" or "5 rounds, 211 points". */
export function islandMark(record: IslandRecord | undefined): string {
  const open = record && unfinishedPlay(record);
  if (open) return `${open === record.first ? "In" : "Practising"} round ${open.round}`;
  const outcome = (record?.first ?? record?.practice)?.outcome;
  return outcome ? outcomeText(outcome) : "";
}

export class IslandProgress {
  /** What storage refused, which lasts as long as the game runs. */
  private readonly unsaved = new Map<string, IslandRecord>();

  constructor(private readonly records: Records) {}

  /** The latest played first. They are read afresh, since another window may have played. */
  all(): IslandRecord[] {
    const stored = this.records.read(islandRecordSchema, misfiled).filter(({ id }) => !this.unsaved.has(id));
    return [...stored, ...this.unsaved.values()].sort((a, b) => b.playedAt - a.playedAt);
  }

  /** One island's record, whose games are sure to replay. */
  of(id: string): IslandRecord | undefined {
    return (
      this.unsaved.get(id) ??
      this.records.get(
        id,
        islandRecordSchema,
        (record, name) => misfiled(record, name) ?? islandRecordFault(record),
      )
    );
  }

  /** Whether the island has a record that the last `of` could not read. */
  isStuck(id: string): boolean {
    return this.records.isStuck(id);
  }

  /** The caller supplies the error's subject. */
  write(record: IslandRecord): Result<void> {
    const written = this.records.write(record.id, JSON.stringify(record));
    if (written.ok) this.unsaved.delete(record.id);
    else this.unsaved.set(record.id, record);
    return written;
  }

  /** Takes in a record from a backup, which `islandRecordFault` has passed. Says whether that changed anything. */
  merge(theirs: IslandRecord): Result<boolean> {
    return this.holdsOriginalOf(theirs) ? ok(false) : this.add(theirs);
  }

  private add(theirs: IslandRecord): Result<boolean> {
    const mine = this.of(theirs.id);
    const [merged, ...copies] = mine ? mergeIslandRecords(mine, theirs) : [theirs];
    let isChanged = false;
    for (const copy of copies) {
      const added = this.add(copy);
      if (!added.ok) return added;
      isChanged ||= added.value;
    }
    if (
      mine &&
      JSON.stringify(islandRecordSchema.parse(merged)) === JSON.stringify(islandRecordSchema.parse(mine))
    )
      return ok(isChanged);
    const written = this.write(merged);
    return written.ok ? ok(true) : written;
  }

  /** Whether this is a game that lost its slot in a merge on another device, and still has that slot here. */
  private holdsOriginalOf(copy: IslandRecord): boolean {
    const isCopyOf = (record: IslandRecord, play?: Play): boolean =>
      play !== undefined && copyId(record, play.state) === copy.id;
    return (
      isCopyOf(copy, copy.practice) &&
      this.all().some(
        (own) => own.id !== copy.id && (isCopyOf(own, own.first) || isCopyOf(own, own.practice)),
      )
    );
  }

  /** The islands with a game that is not over, the latest played first. */
  unfinished(): { island: Island; mark: string; playedAt: number }[] {
    return this.all()
      .filter(unfinishedPlay)
      .map((record) => ({ island: islandOf(record), mark: islandMark(record), playedAt: record.playedAt }));
  }

  /** An island that has not been played, and that the bot has won if any such is left. `chance` is from 0 to 1. */
  newIsland(today: string, chance: number, rules?: unknown): Island {
    const played = new Set(this.all().map(({ seed }) => seed));
    const spare = shippedIslands().spare.filter(({ seed }) => !played.has(seed));
    let seed = spare[Math.floor(chance * spare.length)]?.seed ?? Math.floor(chance * SHORT_SEEDS);
    while (played.has(seed)) seed++;
    const island = islandWithSeed(seed, today, { rules });
    if (!island.ok) throw new RangeError(island.error);
    return island.value;
  }

  /** What to play when none is named: the game last left unfinished, or today's island, or else a new one. A variant has no day's island. */
  islandToOpen(today: string, chance: number, rules?: unknown): Island {
    if (rules !== undefined) {
      const isOfVariant = ({ island }: { island: Island }): boolean =>
        JSON.stringify(island.rules) === JSON.stringify(rules);
      return this.unfinished().find(isOfVariant)?.island ?? this.newIsland(today, chance, rules);
    }
    const [latest] = this.all();
    if (latest && unfinishedPlay(latest)) return islandOf(latest);
    return this.of(today)?.first?.outcome ? this.newIsland(today, chance) : dailyIsland(today);
  }

  stats(today: string): IslandStats {
    const records = this.all().filter(({ rules }) => rules === undefined);
    const byId = new Map(records.map((record) => [record.id, record]));
    const wonWith = new Set(records.flatMap((record) => record.wonWith));
    return {
      streak: streakUpTo(today, (date) => isOnTime(byId.get(date))),
      best: records.reduce<Outcome | undefined>((best, record) => better(best, record.best), undefined),
      cards: ISLAND_GAME.rounds.cards.map((card) => ({ ...card, hasWon: wonWith.has(card.id) })),
    };
  }
}

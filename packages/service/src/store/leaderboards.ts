// A leaderboard is ordered by the engine's sort keys, and then by upload order. Saves with the same moves count once.
import { sql } from "kysely";
import type { SaveRow, Sql } from "./tables.ts";

type Play = Pick<SaveRow, "board" | "play_hash">;
type SortKeys = Pick<SaveRow, "first_key" | "second_key">;

export type Cursor = SortKeys & Pick<SaveRow, "serial">;

/** Games with equal sort keys share a rank. */
export type RankedRow = SaveRow & { rank: number };

async function firstWith(db: Sql, { board, play_hash }: Play): Promise<string | undefined> {
  if (board === null || play_hash === null) return undefined;
  const first = await db
    .selectFrom("saves")
    .select("id")
    .where("board", "=", board)
    .where("play_hash", "=", play_hash)
    .orderBy("serial")
    .limit(1)
    .executeTakeFirst();
  return first?.id;
}

/**
 * For a batch about to be stored: returns a function that says whether a save has the same moves as a stored save or an
 * earlier one in the batch.
 */
export function copyFinder(db: Sql): (play: Play) => Promise<boolean> {
  const seen = new Set<string>();
  return async (play) => {
    if (play.board === null || play.play_hash === null) return false;
    const key = play.board + play.play_hash;
    if (seen.has(key)) return true;
    seen.add(key);
    return (await firstWith(db, play)) !== undefined;
  };
}

/** Gives a removed game's place to its earliest copy. */
export async function promoteCopy(db: Sql, removed: Play): Promise<void> {
  const heir = await firstWith(db, removed);
  if (heir) await db.updateTable("saves").set({ is_copy: 0 }).where("id", "=", heir).execute();
}

function isBetter(a: SortKeys, b: SortKeys): boolean {
  return (Number(a.first_key) - Number(b.first_key) || Number(a.second_key) - Number(b.second_key)) < 0;
}

/** `rows` must be in the leaderboard's order. */
async function ranked(db: Sql, board: string, rows: SaveRow[]): Promise<RankedRow[]> {
  const worst = rows.at(-1);
  if (!worst) return [];
  const groups = await db
    .selectFrom("saves")
    .select(["first_key", "second_key", sql<number>`count(*)`.as("games")])
    .where("board", "=", board)
    .where("is_copy", "=", 0)
    .where(sql<boolean>`(first_key, second_key) < (${worst.first_key}, ${worst.second_key})`)
    .groupBy(["first_key", "second_key"])
    .execute();
  return rows.map((row) => ({
    ...row,
    rank: groups.reduce((rank, group) => rank + (isBetter(group, row) ? group.games : 0), 1),
  }));
}

/** One page of a leaderboard. `after` is the last row of the page before. */
export async function leaders(db: Sql, board: string, limit: number, after?: Cursor): Promise<RankedRow[]> {
  const all = db.selectFrom("saves").selectAll().where("board", "=", board).where("is_copy", "=", 0);
  const rest = after
    ? all.where(
        sql<boolean>`(first_key, second_key, serial) > (${after.first_key}, ${after.second_key}, ${after.serial})`,
      )
    : all;
  const rows = await rest.orderBy("first_key").orderBy("second_key").orderBy("serial").limit(limit).execute();
  return ranked(db, board, rows);
}

/** The ranks of the given saves that are on this leaderboard, best first. A copy has the rank of its original. */
export async function placesOf(db: Sql, board: string, ids: readonly string[]): Promise<RankedRow[]> {
  const rows = await db
    .selectFrom("saves")
    .selectAll()
    .where("id", "in", ids)
    .orderBy("first_key")
    .orderBy("second_key")
    .orderBy("serial")
    .execute();
  return ranked(
    db,
    board,
    rows.filter((row) => row.board === board),
  );
}

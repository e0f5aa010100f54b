// A leaderboard has the earliest win first, and of equal ones the first that was shared. Copies of one game count once.
import { sql } from "kysely";
import type { SaveRow, Sql } from "./tables.ts";

type Play = Pick<SaveRow, "board" | "play_hash">;

/** Equal wins share a rank. */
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

/** For saves that are about to be stored together, in order: says whether each copies a stored one or an earlier one. */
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

async function ranked(db: Sql, board: string, rows: SaveRow[]): Promise<RankedRow[]> {
  if (rows.length === 0) return [];
  const better = await db
    .selectFrom("saves")
    .select(["won_on", sql<number>`count(*)`.as("games")])
    .where("board", "=", board)
    .where("is_copy", "=", 0)
    .where("won_on", "<", Math.max(...rows.map(({ won_on }) => won_on ?? 0)))
    .groupBy("won_on")
    .execute();
  return rows.map((row) => ({
    ...row,
    rank: better.reduce(
      (rank, { won_on, games }) => rank + (Number(won_on) < Number(row.won_on) ? games : 0),
      1,
    ),
  }));
}

export async function leaders(
  db: Sql,
  board: string,
  limit: number,
  after = { wonOn: -1, serial: 0 },
): Promise<RankedRow[]> {
  const rows = await db
    .selectFrom("saves")
    .selectAll()
    .where("board", "=", board)
    .where("is_copy", "=", 0)
    .where(sql<boolean>`(won_on, serial) > (${after.wonOn}, ${after.serial})`)
    .orderBy("won_on")
    .orderBy("serial")
    .limit(limit)
    .execute();
  return ranked(db, board, rows);
}

/** Those of these saves that are on the board, the best first. A copy has the rank of the game that it copies. */
export async function placesOf(db: Sql, board: string, ids: readonly string[]): Promise<RankedRow[]> {
  const rows = await db
    .selectFrom("saves")
    .selectAll()
    .where("id", "in", ids)
    .orderBy("won_on")
    .orderBy("serial")
    .execute();
  return ranked(
    db,
    board,
    rows.filter((row) => row.board === board),
  );
}

// The daily puzzles' results.
import type { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

/** Does nothing if that player has answered already. */
export async function addResult({ connection }: Store, row: Tables["results"]): Promise<void> {
  await connection.write((db) =>
    db
      .insertInto("results")
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

export async function findScore({ connection }: Store, id: string): Promise<number | undefined> {
  const row = await connection.read((db) =>
    db.selectFrom("results").select("score").where("id", "=", id).executeTakeFirst(),
  );
  return row?.score;
}

export function countScores(
  { connection }: Store,
  day: string,
): Promise<{ score: number; players: number }[]> {
  return connection.read((db) =>
    db
      .selectFrom("results")
      .select(["score", db.fn.countAll<number>().as("players")])
      .where("day", "=", day)
      .groupBy("score")
      .execute(),
  );
}

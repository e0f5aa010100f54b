// A released migration never changes. A change to the tables is a new one at the end.
import { type Kysely, type Migration, Migrator, sql } from "kysely";
import type { Database } from "./tables.ts";

const MIGRATIONS: Record<string, Migration> = {
  "0001-saves": {
    async up(database: Kysely<unknown>): Promise<void> {
      const statements = [
        sql`create table saves (
          id text primary key, serial bigint not null, game text not null, title text not null,
          listed integer not null, created_at bigint not null, token_hash text not null, bytes bigint not null,
          summary text not null, board text, won_on bigint, seed bigint)`,
        sql`create unique index saves_in_order on saves (serial)`,
        sql`create index gallery on saves (listed, serial)`,
        sql`create index gallery_of_game on saves (game, listed, serial)`,
        sql`create index leaderboard on saves (board, won_on, serial) where board is not null`,
        sql`create table contents (id text primary key, save text not null)`,
        sql`create table ledger (serial bigint not null, bytes bigint not null)`,
        sql`insert into ledger values (0, 0)`,
        sql`create table clients (client text primary key, since bigint not null, uploads integer not null)`,
      ];
      for (const statement of statements) await statement.execute(database);
    },
  },
};

/** Waiting will not help. */
export class DatabaseTooNew extends Error {}

export async function migrate(database: Database): Promise<void> {
  // The usual case takes no lock, so that reading goes on while writing cannot.
  const done = await sql<{ name: string }>`select name from kysely_migration order by name`
    .execute(database.sql)
    .catch((error: Error) => {
      if (/no such table/.test(error.message) || (error as { code?: string }).code === "42P01")
        return undefined;
      throw error;
    });
  if (done?.rows.map(({ name }) => name).join() === Object.keys(MIGRATIONS).join()) return;
  return database.alone(async (db) => {
    const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
    const { error } = await migrator.migrateToLatest();
    if (error instanceof Error && /previously executed migration .* is missing/.test(error.message))
      throw new DatabaseTooNew("a newer version of SimpleCity has upgraded it. Update this one");
    if (error) throw error;
  });
}

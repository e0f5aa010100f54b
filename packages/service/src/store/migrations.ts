// A released migration never changes. A change to the tables is a new one at the end.
import { createHash } from "node:crypto";
import { encodeText } from "@simplecity/common/encoding";
import { verifyCity } from "@simplecity/engine";
import { type Kysely, type Migration, Migrator, sql } from "kysely";
import type { Database, Sql } from "./tables.ts";

/** Works out which of the games that are already on a leaderboard are copies. */
async function markCopies(db: Sql): Promise<void> {
  const seen = new Set<string>();
  for (const { id, board } of await db
    .selectFrom("saves")
    .select(["id", "board"])
    .where("board", "is not", null)
    .orderBy("serial")
    .execute()) {
    const { save } = await db
      .selectFrom("contents")
      .select("save")
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    const verified = verifyCity(encodeText(save), id, Number.POSITIVE_INFINITY);
    if (!verified.ok || !verified.value.rankedPlay) continue;
    const play_hash = createHash("sha256").update(verified.value.rankedPlay).digest("hex");
    await db
      .updateTable("saves")
      .set({ play_hash, is_copy: Number(seen.has(board + play_hash)) })
      .where("id", "=", id)
      .execute();
    seen.add(board + play_hash);
  }
}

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
  "0002-copies": {
    async up(database: Sql): Promise<void> {
      const statements = [
        sql`alter table saves add column play_hash text`,
        sql`alter table saves add column is_copy integer not null default 0`,
        sql`drop index leaderboard`,
        sql`create index leaderboard on saves (board, is_copy, won_on, serial) where board is not null`,
        sql`create index copies on saves (board, play_hash, serial) where board is not null`,
        sql`create table closed (id text primary key, closed_at bigint not null)`,
      ];
      for (const statement of statements) await statement.execute(database);
      await markCopies(database);
    },
  },
  "0003-results": {
    async up(database: Kysely<unknown>): Promise<void> {
      await sql`create table results (id text primary key, day text not null, score integer not null)`.execute(
        database,
      );
      await sql`create index results_of_day on results (day, score)`.execute(database);
    },
  },
  "0004-sort-keys": {
    async up(database: Kysely<unknown>): Promise<void> {
      const statements = [
        sql`alter table saves add column first_key bigint`,
        sql`alter table saves add column second_key bigint`,
        sql`drop index leaderboard`,
        sql`update saves set first_key = won_on, second_key = 0 where board is not null`,
        sql`create index leaderboard on saves (board, is_copy, first_key, second_key, serial)
          where board is not null`,
      ];
      for (const statement of statements) await statement.execute(database);
    },
  },
};

/** The database belongs to a newer version or to another program, so retrying will not help. */
export class ForeignDatabase extends Error {}

/** The names of the migrations that have been run, by any program. */
export async function migrationsOf(database: Database): Promise<string[]> {
  const schema = await database.schema();
  const tables = await database.sql.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === "kysely_migration" && table.schema === schema)) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(
    database.sql,
  );
  return rows.map(({ name }) => name);
}

export async function migrate(database: Database): Promise<void> {
  // If nothing needs migrating, take no lock, so that reads work even while writes fail.
  const done = await migrationsOf(database);
  const known = Object.keys(MIGRATIONS);
  if (done.some((name) => !known.includes(name)))
    throw new ForeignDatabase(
      done[0] === known[0]
        ? "a newer version of SimpleCity has upgraded it. Update this one"
        : "another program keeps its tables there. Give SimpleCity a database or a schema of its own",
    );
  if (done.length === known.length) return;
  // Unless it is told the schema, Kysely takes any schema's table of migrations for its own.
  const migrationTableSchema = await database.schema();
  return database.runMigrations(async (db) => {
    const migrator = new Migrator({
      db,
      migrationTableSchema,
      provider: { getMigrations: async () => MIGRATIONS },
    });
    const { error } = await migrator.migrateToLatest();
    if (error) throw error;
  });
}

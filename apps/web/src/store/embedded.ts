// The database that needs no setting up: one libsql file.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from "kysely";
import Libsql from "libsql";
import type { Database, Tables } from "./tables.ts";

const BUSY_MS = 3000;

async function connect(file: string): Promise<SqliteDatabase> {
  mkdirSync(dirname(file), { recursive: true });
  const connection = new Libsql(file, { timeout: BUSY_MS });
  try {
    // FULL makes a commit wait for the disk, which is what "acknowledged" promises.
    connection.exec("pragma journal_mode = wal; pragma synchronous = full");
  } catch (error) {
    connection.close();
    throw error;
  }
  // The store has a few dozen queries, and libsql frees a statement only when it is collected.
  const prepared = new Map<string, SqliteStatement>();
  return {
    close() {
      connection.exec("pragma wal_checkpoint(truncate)");
      connection.close();
    },
    prepare(text) {
      let statement = prepared.get(text);
      if (!statement) {
        const native = connection.prepare(text);
        statement = {
          reader: native.reader,
          all: (values) => native.all(values),
          // SQLite ends a transaction by itself when the disk is full.
          run: (values) =>
            text === "rollback" && !connection.inTransaction
              ? { changes: 0, lastInsertRowid: 0 }
              : native.run(values),
          iterate: (values) => native.iterate(values) as IterableIterator<unknown>,
        };
        prepared.set(text, statement);
      }
      return statement;
    },
  };
}

export function embedded(file: string): Database {
  const database = new Kysely<Tables>({ dialect: new SqliteDialect({ database: () => connect(file) }) });
  return {
    sql: database,
    // Kysely takes no lock on SQLite, and runs its migrations in no transaction.
    alone: (migrate) =>
      database.connection().execute(async (connection) => {
        await sql`begin immediate`.execute(connection);
        try {
          await migrate(connection);
          await sql`commit`.execute(connection);
        } catch (error) {
          await sql`rollback`.execute(connection);
          throw error;
        }
      }),
  };
}

// The default database: one libsql file.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { Reserve } from "./reserve.ts";
import type { Database, Outage, Sql, Tables } from "./tables.ts";

/**
 * How long a write waits for another process's lock. libsql blocks the thread while it waits, so we retry in short
 * steps.
 */
const TIMEOUT_MS = 3000;
const BLOCKING_MS = 20;

const AWAY =
  /^SQLITE_(BUSY|LOCKED|IOERR|CANTOPEN|READONLY|CORRUPT|NOTADB|PROTOCOL|NOMEM)|^E(IO|ROFS|ACCES|NOENT)$/;

const codeOf = (error: unknown): string => String((error as { code?: string }).code);

function connect(file: string): Libsql.Database {
  mkdirSync(dirname(file), { recursive: true });
  const connection = new Libsql(file, { timeout: TIMEOUT_MS });
  try {
    // FULL makes a commit wait for the disk, so an acknowledged upload survives a crash. The write-ahead log is kept
    // short, so that the reserve file leaves enough room to checkpoint it.
    connection.exec(
      `pragma journal_mode = wal; pragma synchronous = full; pragma wal_autocheckpoint = 200; pragma busy_timeout = ${BLOCKING_MS}`,
    );
  } catch (error) {
    connection.close();
    throw error;
  }
  return connection;
}

function forKysely(connection: Libsql.Database): SqliteDatabase {
  // Statements are reused, since libsql frees one only at garbage collection. There are a few hundred, counting each
  // batch size.
  const prepared = new Map<string, SqliteStatement>();
  return {
    close() {
      try {
        connection.exec("pragma wal_checkpoint(truncate)");
      } catch {
        // On a full disk the log stays, and is read at the next opening.
      }
      connection.close();
    },
    prepare(text) {
      const statement = prepared.get(text) ?? (connection.prepare(text) as SqliteStatement);
      prepared.set(text, statement);
      return statement;
    },
  };
}

export function embedded(file: string): Database {
  const reserve = new Reserve(`${file}-reserve`);
  const faultOf = (error: unknown): Outage | undefined => {
    const code = codeOf(error);
    if (
      /^(SQLITE_FULL|ENOSPC|EDQUOT)$/.test(code) ||
      (code.startsWith("SQLITE_IOERR") && reserve.isDiskFull())
    )
      return "full";
    return AWAY.test(code) ? "away" : undefined;
  };
  let connection: Libsql.Database;
  const open = async (): Promise<SqliteDatabase> => {
    try {
      connection = connect(file);
      return forKysely(connection);
    } catch (error) {
      if (faultOf(error) === "full" && reserve.release()) return open();
      throw error;
    }
  };
  const sql = new Kysely<Tables>({ dialect: new SqliteDialect({ database: open }) });

  // Take the lock first, with `exec`. If a prepared statement meets a lock, libsql leaves it running and every later
  // commit fails.
  const attempt = <T>(work: (own: Sql) => Promise<T>): Promise<T> =>
    sql.connection().execute(async (own) => {
      connection.exec("begin immediate");
      try {
        const result = await work(own);
        connection.exec("commit");
        return result;
      } finally {
        if (connection.inTransaction) connection.exec("rollback");
      }
    });
  const write = async <T>(work: (own: Sql) => Promise<T>, frees = false): Promise<T> => {
    if (!frees) reserve.fill();
    for (const giveUpAt = Date.now() + TIMEOUT_MS; ; await sleep(BLOCKING_MS)) {
      try {
        return await attempt(work);
      } catch (error) {
        const isLocked = codeOf(error).startsWith("SQLITE_BUSY") && Date.now() < giveUpAt;
        if (!isLocked && !(frees && faultOf(error) === "full" && reserve.release())) throw error;
      }
    }
  };
  // Kysely takes no lock on SQLite, and runs its migrations in no transaction.
  return { sql, write, runMigrations: write, schema: async () => undefined, faultOf };
}

// The database that needs no setting up: one libsql file.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { Reserve } from "./reserve.ts";
import type { Database, Fault, Sql, Tables } from "./tables.ts";

/** How long a write waits for another process's. libsql would wait by blocking, so it does so only briefly. */
const PATIENCE_MS = 3000;
const BLOCKING_MS = 20;

const AWAY =
  /^SQLITE_(BUSY|LOCKED|IOERR|CANTOPEN|READONLY|CORRUPT|NOTADB|PROTOCOL|NOMEM)|^E(IO|ROFS|ACCES|NOENT)$/;

const codeOf = (error: unknown): string => String((error as { code?: string }).code);

function connect(file: string): Libsql.Database {
  mkdirSync(dirname(file), { recursive: true });
  const connection = new Libsql(file, { timeout: PATIENCE_MS });
  try {
    // FULL makes a commit wait for the disk, which is what "acknowledged" promises. A short log is one that the reserve can empty.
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
  // The store has a few hundred queries, counting each size of a batch, and libsql frees a statement only when it is collected.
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
  const faultOf = (error: unknown): Fault | undefined => {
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

  // The lock is taken first, and unprepared: libsql leaves a statement that met a lock running, and no commit succeeds after that.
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
    for (const giveUpAt = Date.now() + PATIENCE_MS; ; await sleep(BLOCKING_MS)) {
      try {
        return await attempt(work);
      } catch (error) {
        const isLocked = codeOf(error).startsWith("SQLITE_BUSY") && Date.now() < giveUpAt;
        if (!isLocked && !(frees && faultOf(error) === "full" && reserve.release())) throw error;
      }
    }
  };
  // Kysely takes no lock on SQLite, and runs its migrations in no transaction.
  return { sql, write, alone: write, schema: async () => undefined, faultOf };
}

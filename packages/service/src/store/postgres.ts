// The PostgreSQL database, which any number of servers may share.
import { causeOf } from "@simplecity/common/node/errors";
import { Kysely, PostgresDialect, type PostgresPoolClient, sql as raw } from "kysely";
import pg from "pg";
import type { Database, Outage, Sql, Tables } from "./tables.ts";

const TIMEOUT_MS = 3000;

/**
 * The SQLSTATE codes that mean an outage: connection, login, missing database or table, read-only, resources, shutdown
 * and I/O.
 */
const AWAY = /^(08|28|3D|3F|42P01|42501|25006|25P03|53|57|58|XX)/;
const DISK_FULL = "53100";
const READ_ONLY = "25006";

class ConnectionFailed extends Error {}

function connectionFailed(error: unknown): ConnectionFailed {
  // A host with two addresses fails twice, in an error with no message of its own.
  const cause = error instanceof AggregateError ? error.errors[0] : error;
  return new ConnectionFailed(causeOf(cause), { cause });
}

function faultOf(error: unknown): Outage | undefined {
  const code = error instanceof pg.DatabaseError ? String(error.code) : "";
  if (code === DISK_FULL) return "full";
  return error instanceof ConnectionFailed || AWAY.test(code) ? "away" : undefined;
}

/** A connection that has timed out may be inside a transaction, so it is never used again. */
function usedUntilBroken(client: pg.PoolClient, onAway: () => void): PostgresPoolClient {
  let broken: unknown;
  const query = async (text: string, values: unknown[]): Promise<unknown> => {
    if (broken) throw broken;
    try {
      return await client.query(text, values);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || error.severity !== "ERROR")
        broken = connectionFailed(error);
      else if (faultOf(error) === "away") onAway();
      throw broken ?? error;
    }
  };
  return { query, release: () => client.release(broken !== undefined) } as PostgresPoolClient;
}

export function postgres(connectionString: string): Database {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    application_name: "simplecity",
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  });
  // A lost connection also fails its query, and is reported there. An "error" event with no listener would end the
  // process.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  // A session keeps the settings and the server that it began with. Once one is found to be read-only or to lack the
  // tables, all open sessions are replaced, or they would keep failing after the database is fixed.
  let trusted = new WeakSet<pg.PoolClient>();
  pool.on("connect", (client) => trusted.add(client));
  const distrustAll = (): void => {
    trusted = new WeakSet();
  };
  const connect = async (): Promise<PostgresPoolClient> => {
    for (;;) {
      const client = await pool.connect().catch((error) => Promise.reject(connectionFailed(error)));
      if (trusted.has(client)) return usedUntilBroken(client, distrustAll);
      client.release(true);
    }
  };
  const dialect = new PostgresDialect({ pool: { connect, end: () => pool.end() } });
  const sql = new Kysely<Tables>({ dialect });
  const transact = <T>(work: (own: Sql) => Promise<T>): Promise<T> =>
    sql.transaction().execute(async (own) => {
      // A server that freezes while it locks the ledger must not block the others for long. This is set in each
      // transaction because PgBouncer refuses it as a connection option.
      await raw`set local idle_in_transaction_session_timeout = ${raw.lit(2 * TIMEOUT_MS)}`.execute(own);
      return work(own);
    });
  return {
    sql,
    faultOf,
    // A read-only session wrote nothing, so it is safe to retry in a new one.
    write: (work) =>
      transact(work).catch((error) =>
        error instanceof pg.DatabaseError && error.code === READ_ONLY
          ? transact(work)
          : Promise.reject(error),
      ),
    schema: async () =>
      (await raw<{ name: string }>`select current_schema() as name`.execute(sql)).rows[0]?.name,
    // Here Kysely itself takes an advisory lock, in a transaction.
    runMigrations: (migrate) => migrate(sql),
  };
}

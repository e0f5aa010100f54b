// The database that any number of servers may share.
import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import type { Database, Tables } from "./tables.ts";

const PATIENCE_MS = 3000;

/** A connection that has timed out may be inside a transaction, so it is never used again. */
function usedUntilBroken(client: pg.PoolClient): PostgresPoolClient {
  let broken: unknown;
  const query = async (text: string, values: unknown[]): Promise<unknown> => {
    if (broken) throw broken;
    try {
      return await client.query(text, values);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || error.severity !== "ERROR") broken = error;
      throw error;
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
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    // A server that freezes while it holds the ledger must not stop the others for long.
    idle_in_transaction_session_timeout: 2 * PATIENCE_MS,
  });
  // A lost connection also fails its query, which is where it is reported. Unheard, it would end the process.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const dialect = new PostgresDialect({
    pool: { connect: async () => usedUntilBroken(await pool.connect()), end: () => pool.end() },
  });
  const sql = new Kysely<Tables>({ dialect });
  return {
    sql,
    write: (work) => sql.transaction().execute(work),
    // Here Kysely itself takes an advisory lock, in a transaction.
    alone: (migrate) => migrate(sql),
  };
}

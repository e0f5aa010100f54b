// The tables, as the migrations leave them.
import type { Kysely } from "kysely";

export interface SaveRow {
  id: string;
  /** Rises with each upload, whichever server took it. */
  serial: number;
  game: string;
  title: string;
  /** 0 or 1: a bound boolean aborts libsql. */
  listed: number;
  created_at: number;
  token_hash: string;
  /** Its size, as counted against the quota. */
  bytes: number;
  /** The engine's `Summary`, as JSON. */
  summary: string;
  /** Which leaderboard it is on, if any. */
  board: string | null;
  /** On a leaderboard: the engine's two sort keys. Lower is better. */
  first_key: number | null;
  second_key: number | null;
  won_on: number | null;
  seed: number | null;
  /** On a leaderboard: the hash of the moves that earned its place, which copies of one game share. */
  play_hash: string | null;
  /** 1 if an earlier save on its leaderboard has the same moves, and so holds the place. */
  is_copy: number;
}

export interface Tables {
  saves: SaveRow;
  /** The saves' text has a table of its own, so that lists read only short rows. */
  contents: { id: string; save: string };
  /** One row of totals. Every write locks it first, which puts the writes of all servers in one order. */
  ledger: { serial: number; bytes: number };
  /** Each client's uploads in its current minute. */
  clients: { client: string; since: number; uploads: number };
  /** Ids that were deleted or withdrawn, kept for good, so that no late upload or old backup brings one back. */
  closed: { id: string; closed_at: number };
  /** Each player's first answer to a daily puzzle. The id is a hash of the day and their secret, so days cannot be linked. */
  results: { id: string; day: string; score: number };
}

export type Sql = Kysely<Tables>;

/** A failure of the whole database, as opposed to one query. */
export type Outage = "away" | "full";

/** A database of either kind. */
export interface Database {
  sql: Sql;
  /** Runs one transaction. Set `frees` if it frees space, and so must work even on a full disk. */
  write<T>(work: (sql: Sql) => Promise<T>, frees?: boolean): Promise<T>;
  /** Runs the migrations in one transaction, under a lock that keeps other servers out. */
  runMigrations(migrate: (sql: Sql) => Promise<void>): Promise<void>;
  /** Where its tables are, if it has schemas. */
  schema(): Promise<string | undefined>;
  faultOf(error: unknown): Outage | undefined;
}

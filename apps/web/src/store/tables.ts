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
  /** What it counts for against the quota. */
  bytes: number;
  /** The engine's `Summary`, as JSON. */
  summary: string;
  /** Which leaderboard it is on, if any. */
  board: string | null;
  won_on: number | null;
  seed: number | null;
}

export interface Tables {
  saves: SaveRow;
  /** Apart, so that lists read only short rows. */
  contents: { id: string; save: string };
  /** One row. Every write takes it first, which puts all servers' writes in one order. */
  ledger: { serial: number; bytes: number };
  /** Each client's uploads in its current minute. */
  clients: { client: string; since: number; uploads: number };
}

export type Sql = Kysely<Tables>;

/** A database of either kind. */
export interface Database {
  sql: Sql;
  /** One transaction. */
  write<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  /** Runs the migrations so that they are whole or absent, and that two servers cannot both run them. */
  alone(migrate: (sql: Sql) => Promise<void>): Promise<void>;
}

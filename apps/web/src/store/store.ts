// Every request that the service asks of its database, the same for both kinds.
import { sql } from "kysely";
import { migrate } from "./migrations.ts";
import type { Database, SaveRow, Sql } from "./tables.ts";
import { Writer } from "./writer.ts";

const MINUTE_MS = 60_000;
/** About what a save's row and its index entries take beside its text. */
const ROW_BYTES = 600;

export type NewSave = Omit<SaveRow, "serial" | "bytes"> & { save: string };

export interface Page {
  game?: string;
  /** A serial. */
  before?: number;
  limit: number;
}

/** Any method rejects with an error of this name while the database is away. */
const UNAVAILABLE = "StoreUnavailable";

export class Store {
  private readonly writer: Writer;
  private migrated: Promise<void> | undefined;
  private isAway = false;
  private sweptAt = 0;

  /** `report` hears when the database goes away, with the error, and when it is back, without one. */
  constructor(
    private readonly database: Database,
    private readonly report: (error?: unknown) => void = () => undefined,
  ) {
    this.writer = new Writer(database);
  }

  isOutage(error: unknown): error is Error {
    return error instanceof Error && error.name === UNAVAILABLE;
  }

  async check(): Promise<void> {
    await this.ask((db) => db.selectFrom("ledger").select("serial").executeTakeFirstOrThrow());
  }

  /** False if it would pass the quota. */
  add({ save, ...row }: NewSave, quotaBytes: number): Promise<boolean> {
    const bytes = Buffer.byteLength(save) + ROW_BYTES;
    return this.ask(() =>
      this.writer.commit(async (db, ledger) => {
        if (ledger.bytes + bytes > quotaBytes) return false;
        ledger.bytes += bytes;
        await db
          .insertInto("saves")
          .values({ ...row, bytes, serial: ++ledger.serial })
          .execute();
        await db.insertInto("contents").values({ id: row.id, save }).execute();
        return true;
      }, bytes),
    );
  }

  remove(id: string): Promise<void> {
    return this.ask(() =>
      this.writer.commit(async (db, ledger) => {
        const removed = await db
          .deleteFrom("saves")
          .where("id", "=", id)
          .returning("bytes")
          .executeTakeFirst();
        await db.deleteFrom("contents").where("id", "=", id).execute();
        ledger.bytes -= removed?.bytes ?? 0;
      }),
    );
  }

  /** Counts an upload. Gives the seconds that the client must wait, which is 0 within the limit. */
  admit(client: string, most: number, now: number): Promise<number> {
    const isOver = sql`clients.since <= ${now - MINUTE_MS}`;
    return this.ask(() =>
      this.writer.commit(async (db) => {
        if (now - this.sweptAt > MINUTE_MS) {
          this.sweptAt = now;
          await db
            .deleteFrom("clients")
            .where("since", "<=", now - MINUTE_MS)
            .execute();
        }
        const { since, uploads } = await db
          .insertInto("clients")
          .values({ client, since: now, uploads: 1 })
          .onConflict((conflict) =>
            conflict.column("client").doUpdateSet({
              since: sql`case when ${isOver} then excluded.since else clients.since end`,
              uploads: sql`case when ${isOver} then 1 else clients.uploads + 1 end`,
            }),
          )
          .returningAll()
          .executeTakeFirstOrThrow();
        return uploads <= most ? 0 : Math.min(60, Math.ceil((since + MINUTE_MS - now) / 1000));
      }),
    );
  }

  find(id: string): Promise<SaveRow | undefined> {
    return this.ask((db) => db.selectFrom("saves").selectAll().where("id", "=", id).executeTakeFirst());
  }

  read(id: string): Promise<{ title: string; save: string } | undefined> {
    return this.ask((db) =>
      db
        .selectFrom("saves")
        .innerJoin("contents", "contents.id", "saves.id")
        .select(["title", "save"])
        .where("saves.id", "=", id)
        .executeTakeFirst(),
    );
  }

  /** Listed saves, the newest first. */
  gallery({ game, before = Number.MAX_SAFE_INTEGER, limit }: Page): Promise<SaveRow[]> {
    return this.ask((db) => {
      const listed = db.selectFrom("saves").selectAll().where("listed", "=", 1).where("serial", "<", before);
      return (game ? listed.where("game", "=", game) : listed)
        .orderBy("serial", "desc")
        .limit(limit)
        .execute();
    });
  }

  /** The earliest wins, and of equal ones the first that was shared. */
  leaders(board: string, limit: number): Promise<SaveRow[]> {
    return this.ask((db) =>
      db
        .selectFrom("saves")
        .selectAll()
        .where("board", "=", board)
        .orderBy("won_on")
        .orderBy("serial")
        .limit(limit)
        .execute(),
    );
  }

  /** Every save that follows a serial, listed or not, the oldest first. */
  after(serial: number, limit: number): Promise<SaveRow[]> {
    return this.ask((db) =>
      db
        .selectFrom("saves")
        .selectAll()
        .where("serial", ">", serial)
        .orderBy("serial")
        .limit(limit)
        .execute(),
    );
  }

  close(): Promise<void> {
    return this.database.sql.destroy();
  }

  /** After any failure the migrations are looked at again: what comes back may be a restored or an empty database. */
  private async ask<T>(query: (db: Sql) => Promise<T>): Promise<T> {
    try {
      this.migrated ??= migrate(this.database);
      await this.migrated;
      const answer = await query(this.database.sql);
      if (this.isAway) this.report();
      this.isAway = false;
      return answer;
    } catch (cause) {
      this.migrated = undefined;
      if (!this.isAway) this.report(cause);
      this.isAway = true;
      throw Object.assign(new Error("The database did not answer.", { cause }), { name: UNAVAILABLE });
    }
  }
}

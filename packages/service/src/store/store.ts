// Stores and queries shared cities, on either kind of database.
import { setImmediate as afterThisTurn } from "node:timers/promises";
import DataLoader from "dataloader";
import { sql } from "kysely";
import { type AddOutcome, addAll, type NewSave } from "./add.ts";
import type { Connection } from "./connection.ts";
import { promoteCopy } from "./leaderboards.ts";
import type { SaveRow, Sql, Tables } from "./tables.ts";

const MINUTE_MS = 60_000;
/** About what a save's row and its index entries take beside its text. */
const ROW_BYTES = 600;

/** Reads that arrive together share one query. Nothing is cached, since another server may delete a city. */
const TOGETHER = { cache: false, maxBatchSize: 25, batchScheduleFn: setImmediate };

export interface Page {
  game?: string;
  /** Only saves whose serial number is below this. */
  before?: number;
  limit: number;
}

interface Uncounted {
  size: number;
  counted: Promise<Tables["clients"]>;
}

export class Store {
  private sweptAt = 0;
  private readonly reads = new DataLoader(async (ids: readonly string[]) => {
    const rows = await this.connection.read((db) =>
      db
        .selectFrom("saves")
        .innerJoin("contents", "contents.id", "saves.id")
        .select(["saves.id", "title", "save"])
        .where("saves.id", "in", ids)
        .execute(),
    );
    return ids.map((id) => rows.find((row) => row.id === id));
  }, TOGETHER);

  private readonly finds = new DataLoader(async (ids: readonly string[]) => {
    const rows = await this.connection.read((db) =>
      db.selectFrom("saves").selectAll().where("id", "in", ids).execute(),
    );
    return ids.map((id) => rows.find((row) => row.id === id));
  }, TOGETHER);
  private readonly uncounted = new Map<string, Uncounted>();
  private readonly aboutToRun = new Map<string, Promise<unknown>>();

  constructor(readonly connection: Connection) {}

  /** With no `quotaBytes`, as in a restore, there is no limit. */
  add(save: NewSave, quotaBytes?: number): Promise<AddOutcome> {
    const bytes = Buffer.byteLength(save.save) + ROW_BYTES;
    return this.connection.writeTogether(addAll, { ...save, bytes, quotaBytes }, { bytes });
  }

  remove(id: string): Promise<void> {
    return this.connection.write(
      async (db, ledger) => {
        const removed = await db.deleteFrom("saves").where("id", "=", id).returningAll().executeTakeFirst();
        if (!removed) return;
        await db.deleteFrom("contents").where("id", "=", id).execute();
        await promoteCopy(db, removed);
        await this.close(db, id);
        ledger.bytes -= removed.bytes;
      },
      { frees: true },
    );
  }

  /** Returns whether a save has this id. If none has, the id is closed so that a late upload cannot take it. */
  settle(id: string): Promise<boolean> {
    return this.connection.write(async (db) => {
      const found = await db.selectFrom("saves").select("id").where("id", "=", id).executeTakeFirst();
      if (!found) await this.close(db, id);
      return found !== undefined;
    });
  }

  /** Counts a request. Gives the seconds that the client must wait, which is 0 within the limit. */
  async admit(client: string, most: number, now: number): Promise<number> {
    const group = this.uncounted.get(client) ?? this.countTogether(client, now);
    const place = ++group.size;
    const { since, uploads } = await group.counted;
    return uploads - group.size + place <= most
      ? 0
      : Math.min(60, Math.ceil((since + MINUTE_MS - now) / 1000));
  }

  /** Requests for the same list share one query. It starts after all of them have arrived, so none gets stale rows. */
  list<T>(name: string, query: (db: Sql) => Promise<T>): Promise<T> {
    const shared =
      this.aboutToRun.get(name) ??
      afterThisTurn().then(() => {
        this.aboutToRun.delete(name);
        return this.connection.read(query);
      });
    this.aboutToRun.set(name, shared);
    return shared as Promise<T>;
  }

  find(id: string): Promise<SaveRow | undefined> {
    return this.finds.load(id);
  }

  read(id: string): Promise<{ title: string; save: string } | undefined> {
    return this.reads.load(id);
  }

  /** Listed saves, the newest first. */
  gallery({ game, before = Number.MAX_SAFE_INTEGER, limit }: Page): Promise<SaveRow[]> {
    return this.list(`gallery ${game} ${before} ${limit}`, (db) => {
      const listed = db.selectFrom("saves").selectAll().where("listed", "=", 1).where("serial", "<", before);
      return (game ? listed.where("game", "=", game) : listed)
        .orderBy("serial", "desc")
        .limit(limit)
        .execute();
    });
  }

  /** Every save that follows a serial, listed or not, the oldest first. */
  after(serial: number, limit: number): Promise<SaveRow[]> {
    return this.connection.read((db) =>
      db
        .selectFrom("saves")
        .selectAll()
        .where("serial", ">", serial)
        .orderBy("serial")
        .limit(limit)
        .execute(),
    );
  }

  /**
   * A classroom shares one address, so a client's requests that wait for the same commit are counted by a single write.
   * With `writeTogether`, each would take a slot in the commit and break up the batches of saves.
   */
  private countTogether(client: string, now: number): Uncounted {
    const isOver = sql`clients.since <= ${now - MINUTE_MS}`;
    const close = (): void => void (this.uncounted.get(client) === group && this.uncounted.delete(client));
    const count = async (db: Sql): Promise<Tables["clients"]> => {
      close();
      await this.sweep(db, now);
      return db
        .insertInto("clients")
        .values({ client, since: now, uploads: group.size })
        .onConflict((conflict) =>
          conflict.column("client").doUpdateSet({
            since: sql`case when ${isOver} then excluded.since else clients.since end`,
            uploads: sql`excluded.uploads + case when ${isOver} then 0 else clients.uploads end`,
          }),
        )
        .returningAll()
        .executeTakeFirstOrThrow();
    };
    const group: Uncounted = { size: 0, counted: this.connection.write(count).finally(close) };
    this.uncounted.set(client, group);
    return group;
  }

  private async close(db: Sql, id: string): Promise<void> {
    await db
      .insertInto("closed")
      .values({ id, closed_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Deletes expired rate-limit counts, at most once a minute. */
  private async sweep(db: Sql, now: number): Promise<void> {
    if (now - this.sweptAt <= MINUTE_MS) return;
    this.sweptAt = now;
    await db
      .deleteFrom("clients")
      .where("since", "<=", now - MINUTE_MS)
      .execute();
  }
}

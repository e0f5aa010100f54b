import type { Database, Sql } from "./tables.ts";

const MOST_IN_ONE_COMMIT = 64;
/** Under load, commits are this far apart, so that each holds more writes and there are fewer waits for the disk. */
const LEAST_GAP_MS = 8;
const MOST_BYTES_IN_ONE_COMMIT = 8_000_000;

/** The last serial number and the total size of the saves. A write may change them, and the commit stores them. */
export interface Ledger {
  serial: number;
  bytes: number;
}

export type Write<T> = (sql: Sql, ledger: Ledger) => Promise<T>;

/** A write that takes a run of consecutive items from one commit, and returns a result for each. */
export type WriteAll<Item, T> = (sql: Sql, ledger: Ledger, items: readonly Item[]) => Promise<T[]>;

export interface WriteOptions {
  bytes?: number;
  /** The write frees space, so it is tried even on a full disk. */
  frees?: boolean;
}

interface QueuedWrite extends WriteOptions {
  writeAll: WriteAll<never, unknown>;
  item: unknown;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Commits the writes that arrive together as one, so that they share one wait for the disk. */
export class Writer {
  private readonly waiting: QueuedWrite[] = [];
  private busy = false;
  private restsUntil = 0;

  constructor(private readonly database: Database) {}

  /** Resolves only once the write is durable. */
  commit<Item, T>(writeAll: WriteAll<Item, T>, item: Item, options: WriteOptions = {}): Promise<T> {
    if (!this.busy) this.drainSoon();
    this.busy = true;
    return new Promise((resolve, reject) =>
      this.waiting.push({ writeAll, item, ...options, resolve, reject }),
    );
  }

  private nextBatch(): QueuedWrite[] {
    let bytes = 0;
    const end = this.waiting.findIndex((write, i) => {
      bytes += write.bytes ?? 0;
      return i === MOST_IN_ONE_COMMIT || (i > 0 && bytes > MOST_BYTES_IN_ONE_COMMIT);
    });
    return this.waiting.splice(0, end < 0 ? this.waiting.length : end);
  }

  private drainSoon(): void {
    const wait = this.waiting.length < MOST_IN_ONE_COMMIT ? this.restsUntil - performance.now() : 0;
    if (wait > 0) setTimeout(() => this.drain(), wait);
    else setImmediate(() => this.drain());
  }

  private async drain(): Promise<void> {
    const batch = this.nextBatch();
    await this.commitBatch(batch);
    this.restsUntil = batch.length > 1 ? performance.now() + LEAST_GAP_MS : 0;
    this.busy = this.waiting.length > 0;
    if (this.busy) this.drainSoon();
  }

  private async commitBatch(batch: QueuedWrite[]): Promise<void> {
    try {
      const results = await this.database.write(
        async (sql) => {
          const ledger = await sql
            .updateTable("ledger")
            .set((row) => ({ serial: row.ref("serial") }))
            .returningAll()
            .executeTakeFirstOrThrow();
          const values: unknown[] = [];
          let items: unknown[] = [];
          for (const [i, { writeAll, item }] of batch.entries()) {
            items.push(item);
            if (batch[i + 1]?.writeAll === writeAll) continue;
            values.push(...(await writeAll(sql, ledger, items as never[])));
            items = [];
          }
          await sql.updateTable("ledger").set(ledger).execute();
          return values;
        },
        batch.every(({ frees }) => frees),
      );
      for (const [i, { resolve }] of batch.entries()) resolve(results[i]);
    } catch (error) {
      if (this.database.faultOf(error) === "away") {
        // Fail the queued writes too, or each would wait for the same timeout in turn.
        for (const { reject } of [...batch, ...this.waiting.splice(0)]) reject(error);
      } else if (batch.length === 1) batch[0]?.reject(error);
      // Retry one at a time, so that a bad write does not fail the others.
      else for (const write of batch) await this.commitBatch([write]);
    }
  }
}

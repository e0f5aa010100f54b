import type { Database, Sql } from "./tables.ts";

const MOST_IN_ONE_COMMIT = 64;
const MOST_BYTES_IN_ONE_COMMIT = 8_000_000;

/** A write may change it; it is stored when the commit is. */
interface Ledger {
  serial: number;
  bytes: number;
}

type Write<T> = (sql: Sql, ledger: Ledger) => Promise<T>;

interface Waiting {
  write: Write<unknown>;
  bytes: number;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Commits the writes that arrive together as one, so that they share one wait for the disk. */
export class Writer {
  private readonly waiting: Waiting[] = [];
  private busy = false;

  constructor(private readonly database: Database) {}

  /** Resolves only once the write is durable. */
  commit<T>(write: Write<T>, bytes = 0): Promise<T> {
    if (!this.busy) setImmediate(() => this.drain());
    this.busy = true;
    return new Promise((resolve, reject) => this.waiting.push({ write, bytes, resolve, reject }));
  }

  private nextBatch(): Waiting[] {
    let bytes = 0;
    const end = this.waiting.findIndex((write, i) => {
      bytes += write.bytes;
      return i === MOST_IN_ONE_COMMIT || (i > 0 && bytes > MOST_BYTES_IN_ONE_COMMIT);
    });
    return this.waiting.splice(0, end < 0 ? this.waiting.length : end);
  }

  private async drain(): Promise<void> {
    const batch = this.nextBatch();
    try {
      const results = await this.database.write(async (sql) => {
        const ledger = await sql
          .updateTable("ledger")
          .set((row) => ({ serial: row.ref("serial") }))
          .returningAll()
          .executeTakeFirstOrThrow();
        const values: unknown[] = [];
        for (const { write } of batch) values.push(await write(sql, ledger));
        await sql.updateTable("ledger").set(ledger).execute();
        return values;
      });
      for (const [i, { resolve }] of batch.entries()) resolve(results[i]);
    } catch (error) {
      // Those still waiting would each wait out the same outage in turn.
      for (const { reject } of [...batch, ...this.waiting.splice(0)]) reject(error);
    }
    this.busy = this.waiting.length > 0;
    if (this.busy) setImmediate(() => this.drain());
  }
}

// Runs reads and writes, migrating first, and tracks whether the database is unavailable or full.
import { migrate } from "./migrations.ts";
import type { Database, Outage, Sql } from "./tables.ts";
import { type Write, type WriteAll, type WriteOptions, Writer } from "./writer.ts";

/** The database as a whole is unavailable or full. Other errors concern only their own query. */
export class DatabaseFault extends Error {
  constructor(
    readonly fault: Outage,
    cause: unknown,
  ) {
    super(`The database is ${fault}.`, { cause });
  }
}

export class Connection {
  private readonly writer: Writer;
  private migrated: Promise<void> | undefined;
  /** Reads and writes are tracked apart, since reads can work while writes fail. */
  private readonly faults: { read?: Outage; write?: Outage } = {};

  /**
   * `report` is called with the fault when the database fails, and with nothing when reads and writes both work again.
   */
  constructor(
    readonly database: Database,
    private readonly report: (fault?: DatabaseFault) => void = () => undefined,
  ) {
    this.writer = new Writer(database);
  }

  read<T>(query: (db: Sql) => Promise<T>): Promise<T> {
    return this.attempt("read", () => query(this.database.sql), ["read"]);
  }

  /** Resolves once the write is durable. */
  write<T>(write: Write<T>, options?: WriteOptions): Promise<T> {
    return this.writeTogether(async (db, ledger) => [await write(db, ledger)], undefined, options);
  }

  /** The same, for a write that can take many items at once. */
  writeTogether<Item, T>(writeAll: WriteAll<Item, T>, item: Item, options?: WriteOptions): Promise<T> {
    return this.attempt(
      "write",
      () => this.writer.commit(writeAll, item, options),
      options?.frees ? ["read"] : ["read", "write"],
    );
  }

  /** Rejects unless the database can be read. */
  async checkReading(): Promise<void> {
    await this.read((db) => db.selectFrom("ledger").select("serial").executeTakeFirstOrThrow());
  }

  /** Rejects unless it can be written too. */
  checkWriting(): Promise<void> {
    return this.write(async () => undefined);
  }

  close(): Promise<void> {
    return this.database.sql.destroy();
  }

  private async attempt<T>(
    kind: "read" | "write",
    work: () => Promise<T>,
    proves: ("read" | "write")[],
  ): Promise<T> {
    const { faults } = this;
    let isMigrated = false;
    try {
      this.migrated ??= migrate(this.database);
      await this.migrated;
      isMigrated = true;
      const answer = await work();
      if (faults.read || faults.write) {
        for (const each of proves) faults[each] = undefined;
        if (!faults.read && !faults.write) this.report();
      }
      return answer;
    } catch (cause) {
      const fault = this.database.faultOf(cause) ?? (isMigrated ? undefined : "away");
      if (!fault) throw cause;
      // After an outage the database may be a restored or empty one, so the migrations run again.
      if (fault === "away" || !isMigrated) this.migrated = undefined;
      const error = new DatabaseFault(fault, cause);
      if (faults.read !== fault && faults.write !== fault) this.report(error);
      faults[kind] = fault;
      throw error;
    }
  }
}

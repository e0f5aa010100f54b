// A connection to an IndexedDB database, which the browser may close at any time.
import { type IDBPDatabase, openDB } from "idb";

function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

export function storageTrouble(error: unknown): string {
  return `This browser's storage is ${isFull(error) ? "full" : "blocked"}`;
}

/** Sends "close" when the browser ends it, which may mean that the database was cleared. */
export class Connection<Schema = unknown> extends EventTarget {
  private opening: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(
    private readonly name: string,
    private readonly create: (database: IDBPDatabase<Schema>) => void,
  ) {
    super();
  }

  /** Work that fails is tried once more on a new connection, since Safari drops one without a word. */
  async run<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    try {
      return await work(await this.open());
    } catch (error) {
      if (isFull(error)) throw error;
      this.close();
      return work(await this.open());
    }
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    const lost = (): void => {
      this.close();
      this.dispatchEvent(new Event("close"));
    };
    this.opening ??= openDB<Schema>(this.name, 1, { upgrade: this.create, terminated: lost, blocking: lost });
    return this.opening;
  }

  private close(): void {
    this.opening?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.opening = undefined;
  }
}

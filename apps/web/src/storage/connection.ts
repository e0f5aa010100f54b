// A connection to an IndexedDB database, which the browser may close at any time.
import { type IDBPDatabase, openDB } from "idb";

/** Opening needs a time limit, because Chromium never answers if the site's data is cleared during a request. */
const OPEN_LIMIT_MS = 5000;

function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

export function storageTrouble(error: unknown): string {
  return `This browser's storage is ${isFull(error) ? "full" : "blocked"}`;
}

function closeOnceOpen(opening: Promise<{ close(): void }> | undefined): void {
  opening?.then(
    (database) => database.close(),
    () => undefined,
  );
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

  /** Failed work is tried once more on a new connection, because Safari closes connections without notice. */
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
    this.opening ??= new Promise((resolve, reject) => {
      const opened = openDB<Schema>(this.name, 1, { upgrade: this.create, terminated: lost, blocking: lost });
      const timer = setTimeout(() => {
        reject(new Error("The browser's database does not answer."));
        closeOnceOpen(opened);
      }, OPEN_LIMIT_MS);
      void opened.then(resolve, reject).finally(() => clearTimeout(timer));
    });
    return this.opening;
  }

  private close(): void {
    closeOnceOpen(this.opening);
    this.opening = undefined;
  }
}

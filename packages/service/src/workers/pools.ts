// Replaying and drawing run on worker threads, so that they never block the thread that answers requests.
import { availableParallelism } from "node:os";
import { pastLimit, type Result } from "@simplecity/common/result";
import type { Verified } from "@simplecity/engine";
import { MAX_UPLOAD_EFFORT } from "@simplecity/sharing/contract";
import { LRUCache } from "lru-cache";
import { Piscina } from "piscina";
import type { PictureRequest } from "../site.ts";
import type { Upload } from "./verify.ts";

/** An upload within both limits uses the quick pool, so an ordinary game never waits behind a costly one. */
const QUICK = { bytes: 128 * 1024, effort: 1_000_000 };
/**
 * A thread that takes this long is starved or stuck. Its task may be fine, so the client is told that the server is
 * busy.
 */
const MOST_MS = 60_000;
const MOST_WAITING = { quick: 2000, costly: 32, costlyFromOneClient: 24, pictures: 200 };
const PICTURE_CACHE_BYTES = 32_000_000;

/** There is too much waiting already. The same request may work in a moment. */
export class Busy extends Error {}

function pool<Task, Answer>(
  file: URL,
  maxThreads: number,
  minThreads = 0,
  concurrentTasksPerWorker = 1,
): Piscina<Task, Answer> {
  const threads = new Piscina<Task, Answer>({
    ...{
      filename: file.href,
      minThreads,
      maxThreads,
      concurrentTasksPerWorker,
      idleTimeout: 60_000,
      recordTiming: false,
    },
    // A thread that sleeps on atomics never runs the finalizers that free its canvases.
    atomics: "disabled",
    resourceLimits: { maxOldGenerationSizeMb: 768 },
  });
  return threads.on("error", (error) => console.error(error));
}

async function runInTime<Task, Answer>(threads: Piscina<Task, Answer>, task: Task): Promise<Answer> {
  const signal = AbortSignal.timeout(MOST_MS);
  return threads.run(task, { signal }).catch((error) => Promise.reject(signal.aborted ? new Busy() : error));
}

export class Verifier {
  private readonly quick: Piscina<Upload, Result<Verified>>;
  private readonly costly: Piscina<Upload, Result<Verified>>;
  /** The costly uploads that wait, by client. Clients take turns, so one cannot keep the rest waiting. */
  private readonly lines = new Map<string, (() => void)[]>();
  private working = false;

  constructor(file: URL) {
    // Each thread has tasks queued ahead, so that it keeps working while the main thread waits for the disk.
    this.quick = pool(file, Math.min(4, availableParallelism()), 1, 16);
    this.costly = pool(file, 1);
  }

  async verify(bytes: Uint8Array, client: string): Promise<Result<Verified>> {
    if (bytes.length <= QUICK.bytes) {
      if (this.quick.queueSize >= MOST_WAITING.quick) throw new Busy();
      const verdict = await this.quick.run({ bytes, mostEffort: QUICK.effort });
      if (verdict.ok || verdict.code !== "past-limit") return verdict;
    }
    const line = this.lines.get(client) ?? [];
    if (
      line.length >= MOST_WAITING.costlyFromOneClient ||
      [...this.lines.values()].flat().length >= MOST_WAITING.costly
    )
      throw new Busy();
    if (this.working) await new Promise<void>((resolve) => this.lines.set(client, [...line, resolve]));
    this.working = true;
    try {
      return await runInTime(this.costly, { bytes, mostEffort: MAX_UPLOAD_EFFORT });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY")
        return pastLimit("The upload is too costly to replay.");
      throw error;
    } finally {
      this.callNext();
    }
  }

  private callNext(): void {
    const [client, [first, ...rest]] = this.lines.entries().next().value ?? ["", []];
    this.lines.delete(client);
    if (rest.length > 0) this.lines.set(client, rest);
    this.working = first !== undefined;
    first?.();
  }
}

export class Painter {
  private readonly threads: Piscina<PictureRequest, Uint8Array>;
  private readonly kept = new LRUCache<string, Uint8Array>({
    maxSize: PICTURE_CACHE_BYTES,
    sizeCalculation: (picture) => picture.length,
  });
  private readonly underWay = new Map<string, Promise<Uint8Array | undefined>>();
  private last: Promise<unknown> = Promise.resolve();

  constructor(file: URL) {
    this.threads = pool(file, 1);
  }

  /** `prepare` is called only when the picture's turn comes, so that queued pictures hold no saves in memory. */
  async paint(
    key: string,
    prepare: () => Promise<PictureRequest | undefined>,
  ): Promise<Uint8Array | undefined> {
    const known = this.kept.get(key) ?? this.underWay.get(key);
    if (known) return known;
    if (this.underWay.size >= MOST_WAITING.pictures) throw new Busy();
    const painting = this.last.then(async () => {
      const request = await prepare();
      const picture = request && (await runInTime(this.threads, request));
      this.kept.set(key, picture);
      return picture;
    });
    this.underWay.set(key, painting);
    this.last = painting.catch(() => undefined).then(() => this.underWay.delete(key));
    return painting;
  }
}

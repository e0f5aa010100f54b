import type { Controller } from "@simplecity/engine";
import { storageTrouble } from "./connection.ts";
import { addPending, removePending } from "./pending.ts";
import { askForPersistence } from "./persistence.ts";
import type { CityWrite } from "./records.ts";
import { cityDatabase, contentsOf, type LoadedCity, newId, writeCity } from "./save-store.ts";

const DELAY_MS = 300;
const RETRY_MS = 3000;
/**
 * The delay between saves is at least this many times as long as the last one took to prepare, so that a large city
 * still plays smoothly.
 */
const REST_FACTOR = 20;

export interface AutosaveListener {
  /** Called when `id`, `name` or `trouble` may have changed. */
  onChange(): void;
  /** Another tab had changed the city, so this one now writes to a copy. */
  onCopy(): void;
}

/** Saves one city in the browser while it is played. */
export class Autosave {
  id: string;
  /** Set while saving to the database fails, and says why. */
  trouble: string | undefined;
  private readonly writer = newId();
  private over: number | undefined;
  private overName: string | undefined;
  /** The time of the last snapshot. */
  private lastSavedAt: number;
  private lastRevision = -1;
  /** Counts the changes other than moves that need a save, such as a new name. */
  private touches = 0;
  private savedRevision = -1;
  private readonly firstEdits: number;
  private timer = 0;
  private delay = DELAY_MS;
  private writing: Promise<void> = Promise.resolve();
  private listener: AutosaveListener | undefined;

  constructor(
    private readonly controller: Controller,
    public name: string,
    found?: LoadedCity,
  ) {
    const { city, pending } = found ?? {};
    this.id = city?.id ?? newId();
    this.over = pending ? pending.over : city?.savedAt;
    this.overName = pending ? pending.overName : city?.name;
    this.lastSavedAt = city?.savedAt ?? 0;
    this.firstEdits = controller.history.edits;
    if (pending) {
      removePending(pending);
      addPending(this.snapshot());
    } else if (found) this.savedRevision = this.revision;
  }

  /** Starts saving. The function that it returns saves once more and stops. */
  start(listener: AutosaveListener): () => void {
    this.listener = listener;
    const stop = new AbortController();
    const unsubscribe = this.controller.subscribe(() => this.schedule());
    const ask = (event: BeforeUnloadEvent): void => {
      if (!this.secure() || this.trouble) event.preventDefault();
    };
    window.addEventListener("beforeunload", ask, stop);
    window.addEventListener("pagehide", () => this.secure(), stop);
    // A phone may end a hidden page with no further event.
    document.addEventListener("visibilitychange", () => this.secure(), stop);
    cityDatabase.addEventListener("close", () => this.touch(), stop);
    void this.flush();
    return () => {
      this.listener = undefined;
      stop.abort();
      unsubscribe();
      this.secure();
      // If the database is failing, the city stays as a pending write, which the next page to open it picks up.
      if (this.trouble) clearTimeout(this.timer);
      else void this.flush();
    };
  }

  rename(name: string): void {
    if (name === this.name) return;
    this.name = name;
    this.touch();
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = 0;
    this.writing = this.writing.then(async () => {
      if (this.isBehind) await this.write();
      this.listener?.onChange();
      this.schedule();
    });
    return this.writing;
  }

  private get revision(): number {
    return this.controller.history.edits + this.touches;
  }

  private get isBehind(): boolean {
    return this.revision !== this.savedRevision;
  }

  private touch(): void {
    this.touches++;
    this.schedule();
  }

  private schedule(): void {
    if (!this.listener || !this.isBehind) return;
    this.timer ||= window.setTimeout(() => this.flush(), Math.max(this.delay, this.trouble ? RETRY_MS : 0));
  }

  /**
   * Saves at once to localStorage, for when the page may close before the database answers. Returns false if
   * closing now would lose moves.
   */
  private secure(): boolean {
    if (!this.isBehind) return true;
    const isSafe = addPending(this.snapshot());
    if (this.listener) void this.flush();
    return isSafe;
  }

  private snapshot(): CityWrite {
    // The same revision keeps the same time, so that another tab does not mistake a repeated write for a change.
    if (this.revision !== this.lastRevision) this.lastSavedAt = Math.max(Date.now(), this.lastSavedAt + 1);
    this.lastRevision = this.revision;
    const { writer, over, overName } = this;
    return {
      ...contentsOf(this.controller.history, this.id, this.name, this.lastSavedAt),
      writer,
      over,
      overName,
    };
  }

  private async write(): Promise<void> {
    const { controller, revision, trouble } = this;
    const started = performance.now();
    const write = this.snapshot();
    this.delay = Math.max(DELAY_MS, REST_FACTOR * (performance.now() - started));
    try {
      const stored = await writeCity(write);
      const isCopy = stored.id !== this.id;
      if (isCopy || this.name === write.city.name) this.name = stored.name;
      this.id = stored.id;
      this.over = stored.savedAt;
      this.overName = stored.name;
      this.savedRevision = revision;
      this.trouble = undefined;
      if (trouble) controller.tell("Autosave is working again.", "good");
      if (isCopy) this.listener?.onCopy();
      if (controller.history.edits !== this.firstEdits) askForPersistence();
    } catch (error) {
      // If saving has stopped or a later snapshot was taken, there is already a pending write.
      if (this.listener && write.city.savedAt === this.lastSavedAt) addPending(write);
      this.trouble = storageTrouble(error);
      if (!trouble) controller.tell(`${this.trouble}, so autosave has stopped.`, "bad");
    }
  }
}

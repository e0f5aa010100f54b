import { type Controller, makeSave } from "@simplecity/engine";
import { leaveRescue, newId, type Shelved, storageTrouble, writeCity } from "./shelf.ts";

const DELAY_MS = 300;
/** Writing a very large city waits this many times as long as it took, so that play stays smooth. */
const REST_FACTOR = 20;

/** Keeps one city on the shelf while it is played. */
export class Autosave {
  /** Set while the city is not being kept. */
  trouble: string | undefined;
  private id: string;
  private over: number | undefined;
  private savedEdits: number;
  private triedEdits = -1;
  private timer = 0;
  private delay = DELAY_MS;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly controller: Controller,
    public name: string,
    shelved?: Shelved,
  ) {
    this.id = shelved?.id ?? newId();
    this.over = shelved?.savedAt;
    this.savedEdits = shelved ? controller.history.edits : -1;
  }

  /** Gives the function that stops it, after a last write. */
  start(): () => void {
    const stop = new AbortController();
    const schedule = (): void => {
      if (this.isBehind && this.controller.history.edits !== this.triedEdits)
        this.timer ||= window.setTimeout(() => this.flush(), this.delay);
    };
    const unsubscribe = this.controller.subscribe(schedule);
    window.addEventListener("pagehide", () => this.isBehind && leaveRescue(this.snapshot()), stop);
    window.addEventListener("beforeunload", (event) => this.trouble && event.preventDefault(), stop);
    document.addEventListener("visibilitychange", () => this.flush(), stop);
    this.flush();
    return () => {
      stop.abort();
      unsubscribe();
      this.flush();
    };
  }

  rename(name: string): void {
    [this.name, this.savedEdits] = [name, -1];
    this.flush();
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = 0;
    this.writing = this.writing.then(() => (this.isBehind ? this.write() : undefined));
    return this.writing;
  }

  private get isBehind(): boolean {
    return this.controller.history.edits !== this.savedEdits;
  }

  private snapshot(): Parameters<typeof writeCity>[0] {
    const { history } = this.controller;
    const savedAt = Math.max(Date.now(), (this.over ?? 0) + 1);
    const city = {
      id: this.id,
      name: this.name,
      game: history.game.id,
      turn: history.turnAt(history.position),
      savedAt,
    };
    return { city, save: makeSave(history, this.name), over: this.over };
  }

  private async write(): Promise<void> {
    const { controller } = this;
    const [{ edits }, started, write] = [controller.history, performance.now(), this.snapshot()];
    [this.triedEdits, this.delay] = [edits, Math.max(DELAY_MS, REST_FACTOR * (performance.now() - started))];
    const wasTroubled = this.trouble;
    try {
      if (!(await writeCity(write))) {
        [this.id, this.over, this.name] = [newId(), undefined, `${this.name} (copy)`];
        controller.tell("Another tab has changed this city, so this tab goes on with a copy. Both are kept.");
        return await this.write();
      }
      [this.over, this.savedEdits, this.trouble] = [write.city.savedAt, edits, undefined];
      if (wasTroubled) controller.tell("Autosave is working again.", "good");
      // A reload should continue this city, not start another.
      if (location.pathname === "/play" && !location.search.includes(this.id))
        history.replaceState(null, "", `/play?city=${this.id}`);
    } catch (error) {
      this.trouble = `${storageTrouble(error)}, so this city is not being kept. Use File, Save to download it.`;
      if (!wasTroubled) controller.tell(this.trouble, "bad");
    }
  }
}

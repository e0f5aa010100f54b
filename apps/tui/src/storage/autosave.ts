import { type Controller, makeSave } from "@simplecity/engine";
import type { SaveStore } from "./save-store.ts";

/** Short enough that a killed game loses less than a second of play. */
const DELAY_MS = 400;

/** Keeps one city saved while it is played. It sets a timer only when there is something to write. */
export class Autosave {
  /** Why the last write failed, until one succeeds. */
  failure: string | undefined;
  private savedEdits: number;
  /** A write that failed is not tried again until there is another move. */
  private triedEdits = -1;
  private timer: NodeJS.Timeout | undefined;

  /** `id` must have been claimed. */
  constructor(
    private readonly saves: SaveStore,
    private readonly id: string,
    private readonly controller: Controller,
    public name: string,
  ) {
    this.savedEdits = controller.history.edits;
    controller.subscribe(() => {
      if (this.isBehind && !this.timer && controller.history.edits !== this.triedEdits) {
        this.timer = setTimeout(() => this.flush(), DELAY_MS).unref();
      }
    });
  }

  get isBehind(): boolean {
    return this.controller.history.edits !== this.savedEdits;
  }

  /** Writes even if no move has been made. */
  writeNow(): void {
    this.savedEdits = -1;
    this.flush();
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isBehind) return;
    const { history } = this.controller;
    this.triedEdits = history.edits;
    const written = this.saves.write(this.id, makeSave(history, this.name));
    const before = this.failure;
    this.failure = written.ok ? undefined : written.error;
    if (written.ok) this.savedEdits = history.edits;
    if (this.failure === before) return;
    if (written.ok) this.controller.tell("Autosave is working again.", "good");
    else this.controller.tell(`Autosave failed: ${written.error}. Save to a file to keep this city.`, "bad");
  }

  /** Writes any unsaved moves. Returns a warning if that fails. */
  loss(): string | undefined {
    this.flush();
    return this.failure && `The autosave in ${this.saves.folder} failed: ${this.failure}.`;
  }

  close(): void {
    this.flush();
    this.saves.release(this.id);
  }
}

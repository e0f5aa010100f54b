import { decodeInput, type Input, PASTE_START } from "./keys.ts";

/** How long to wait for the rest of a sequence, before Escape is taken to be a key. */
const ESCAPE_MS = 30;
const PASTE_MS = 2000;

/** Delivers inputs one at a time, and lets React render between them, so that fast typing reaches the right page or dialog. */
export class InputQueue {
  readonly listeners = new Set<(input: Input) => void>();
  private onHandled: (() => void) | undefined;
  private count = 0;
  private readonly waiting: Input[] = [];
  private rest = "";
  private timer: NodeJS.Timeout | undefined;
  private paused: Promise<void> | undefined;

  readonly handled = (): number => this.count;
  readonly subscribe = (onHandled: () => void): (() => void) => {
    this.onHandled = onHandled;
    return () => {};
  };

  read(bytes: Buffer, flush = false): void {
    clearTimeout(this.timer);
    const { inputs, rest } = decodeInput(this.rest + bytes.toString("latin1"), flush);
    this.rest = rest;
    const wait = rest.startsWith(PASTE_START) ? PASTE_MS : ESCAPE_MS;
    if (rest) this.timer = setTimeout(() => this.read(Buffer.alloc(0), true), wait);
    for (const input of inputs) this.push(input);
  }

  push(input: Input): void {
    if (this.waiting.push(input) === 1) void this.drain();
  }

  /** Holds input back, for a page that is still loading. Returns the function that lets it through again. */
  pause(): () => void {
    let resume: () => void;
    this.paused = new Promise((resolve) => {
      resume = resolve;
    });
    return () => {
      this.paused = undefined;
      resume();
    };
  }

  private async drain(): Promise<void> {
    for (const input of this.waiting) {
      if (this.paused) await this.paused;
      for (const listener of [...this.listeners]) listener(input);
      this.count++;
      this.onHandled?.();
      // React renders in a microtask.
      await Promise.resolve();
    }
    this.waiting.length = 0;
  }
}

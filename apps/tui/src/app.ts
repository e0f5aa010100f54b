import { covers, type Size, type Variant } from "@simplecity/engine";
import { type Pane, span, spanAt, wrapped } from "./draw/text.ts";
import type { Theme } from "./draw/theme.ts";
import type { Links } from "./storage/links.ts";
import type { Shelf } from "./storage/shelf.ts";
import type { Input, MouseEvent } from "./terminal/keys.ts";

const SMALLEST: Size = { width: 80, height: 23 };

/** A screen, or a dialog over one. */
export interface Page {
  draw(window: Size): Pane[];
  key(key: string): void;
  /** Gets what no clickable text took. */
  mouse?(event: MouseEvent): void;
  /** The process may be about to stop. Gives a sentence if something could not be kept. */
  pause?(): string | undefined;
  close?(): void;
}

export interface Surroundings {
  theme: Theme;
  shelf: Shelf;
  links: Links;
  /** Where the player has said that cities may be shared to. */
  server?: string;
  /** The rules that new games and course files of its game are played under. */
  variant?: Variant;
  size(): Size;
  copy(text: string): void;
  quit(): void;
  suspend(): void;
}

/** Holds the page and its dialog, and hands them input one event at a time, so that none waits on a frame. */
export class App {
  private page: Page | undefined;
  private dialog: Page | undefined;
  private frame: Pane[] | undefined;
  private readonly listeners = new Set<() => void>();
  private notifying = false;

  constructor(
    readonly world: Surroundings,
    private readonly makeHome: (app: App) => Page,
  ) {}

  /** Whether the page can be seen and played. */
  get isAttended(): boolean {
    return !this.dialog && !this.isTooSmall;
  }

  show(page: Page): void {
    this.page?.close?.();
    this.page = page;
    this.ask(undefined);
  }

  goHome(): void {
    // Closed first, so that the city is on the shelf before the shelf is listed.
    this.close();
    this.show(this.makeHome(this));
  }

  /** Puts a dialog over the page, or takes it away. */
  ask(dialog: Page | undefined): void {
    this.dialog = dialog;
    this.changed();
  }

  pause(): string | undefined {
    return this.page?.pause?.();
  }

  close(): void {
    this.page?.close?.();
    this.page = undefined;
  }

  handle(input: Input): void {
    const top = this.dialog ?? this.page;
    if (input === "Ctrl-C" || (input === "q" && this.isTooSmall)) this.world.quit();
    else if (input === "Ctrl-Z") this.world.suspend();
    else if (this.isTooSmall || !top) return;
    else if (typeof input === "string") top.key(input);
    else {
      const panes = input.action === "down" ? top.draw(this.world.size()) : [];
      const pane = panes.findLast((candidate) => covers(candidate, input.x, input.y));
      const click = pane && spanAt(pane, input.x, input.y)?.click;
      if (click) click();
      else top.mouse?.(input);
    }
    this.changed();
  }

  /** Asks for a frame, once however many changes come together. */
  readonly changed = (): void => {
    this.frame = undefined;
    if (this.notifying) return;
    this.notifying = true;
    setImmediate(() => {
      this.notifying = false;
      for (const listener of this.listeners) listener();
    });
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly panes = (): Pane[] => {
    const window = this.world.size();
    this.frame ??= this.isTooSmall
      ? [tooSmall(window)]
      : [this.page, this.dialog].flatMap((page) => page?.draw(window) ?? []);
    return this.frame;
  };

  private get isTooSmall(): boolean {
    const { width, height } = this.world.size();
    return width < SMALLEST.width || height < SMALLEST.height;
  }
}

function tooSmall(window: Size): Pane {
  const text = `This window is too small: ${window.width} by ${window.height}. SimpleCity needs ${SMALLEST.width} by ${SMALLEST.height}. Enlarge it, or press q to quit.`;
  return { x: 0, y: 0, ...window, rows: wrapped([span(text)], window.width) };
}

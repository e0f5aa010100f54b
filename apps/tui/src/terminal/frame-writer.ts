import { EventEmitter } from "node:events";
import type { Point } from "@simplecity/engine";
import { type Theme, themed } from "../draw/theme.ts";
import type { Terminal } from "./terminal.ts";

const BEGIN_UPDATE = "\x1b[?2026h";
const END_UPDATE = "\x1b[?2026l";

/**
 * Replaces Ink's stdout. Ink writes whole frames to it, and it rewrites only the rows that changed,
 * in place. Left to itself, Ink clears the screen, and the scrollback with it, once a frame fills the last row.
 */
export class FrameWriter extends EventEmitter {
  /** Painted rows that go over blank parts of the frame. */
  readonly pictures = new Set<Point & { rows: readonly string[] }>();
  private latest: string | undefined;
  private shown: string[] = [];

  constructor(
    private readonly terminal: Terminal,
    private readonly theme: Theme,
  ) {
    super();
    terminal.on("redraw", () => {
      this.shown = [];
    });
  }

  get columns(): number {
    return this.terminal.size().width;
  }

  /** Of the frames that one input causes, only the last is shown. */
  write(frame: string, done?: () => void): boolean {
    if (frame !== "") {
      if (this.latest === undefined) process.nextTick(() => this.show());
      this.latest = frame;
    }
    done?.();
    return true;
  }

  private show(): void {
    const rows = this.latest?.split("\n") ?? [];
    for (const { x, y, rows: painted } of this.pictures) {
      for (const [i, row] of painted.entries()) rows[y + i] += `\x1b[${x + 1}G${row}`;
    }
    const changes = rows
      .map((row, y) => (row === this.shown[y] ? "" : `\x1b[${y + 1};1H\x1b[2K${themed(row, this.theme)}`))
      .join("");
    this.latest = undefined;
    this.shown = rows;
    if (changes !== "") this.terminal.send(BEGIN_UPDATE + changes + END_UPDATE);
  }
}

import { EventEmitter } from "node:events";

const BEGIN_UPDATE = "\x1b[?2026h";
const END_UPDATE = "\x1b[?2026l";

/**
 * Stands in for Ink's stdout. Ink hands it whole frames, and it rewrites only the rows that changed,
 * in place. Ink's own way clears the screen, and the scrollback with it, once a frame fills the last row.
 */
export class Frames extends EventEmitter {
  private shown: string[] = [];

  constructor(private readonly send: (text: string) => void) {
    super();
  }

  get columns(): number {
    return process.stdout.columns || 80;
  }

  write(frame: string, done?: () => void): boolean {
    if (frame !== "") this.show(frame.split("\n"));
    done?.();
    return true;
  }

  /** For when the screen no longer holds what was sent: after a resize or a suspend. */
  forget(): void {
    this.shown = [];
  }

  private show(rows: string[]): void {
    const changes = rows
      .map((row, y) => (row === this.shown[y] ? "" : `\x1b[${y + 1};1H\x1b[2K${row}`))
      .join("");
    this.shown = rows;
    if (changes !== "") this.send(BEGIN_UPDATE + changes + END_UPDATE);
  }
}

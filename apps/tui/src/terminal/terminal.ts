import { EventEmitter } from "node:events";
import { constants } from "node:os";
import { printable } from "@simplecity/common/escaping";
import type { Size } from "@simplecity/engine";

/** The alternate screen, no cursor, no wrapping, pastes marked as such, and every mouse event in SGR form. */
const TAKE = "\x1b[?1049h\x1b[2J\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1003h\x1b[?1006h";
const GIVE_BACK = "\x1b[?1006l\x1b[?1003l\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h";

interface Events {
  input: [bytes: Buffer];
  /** The screen's content is gone, or its size has changed. */
  redraw: [];
  /** The process is about to stop or end. What would be lost is told to `warn`. */
  pause: [warn: (loss: string) => void];
}

/** Takes the terminal over, and gives it back however the game ends. */
export class Terminal extends EventEmitter<Events> {
  private isHeld = false;
  private readonly toPrint = new Set<string>();

  open(): void {
    process.on("exit", () => this.giveBack());
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
    if (process.platform !== "win32") process.on("SIGTSTP", this.onStop).on("SIGCONT", () => this.take());
    // With the terminal gone there is nobody to play for.
    const hangUp = (): never => process.exit(128 + constants.signals.SIGHUP);
    process.stdout.on("error", hangUp).on("resize", () => this.emit("redraw"));
    this.take();
    process.stdin.on("end", hangUp).on("error", hangUp);
    process.stdin.on("data", (bytes) => this.emit("input", bytes));
  }

  size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  send(text: string): void {
    if (this.isHeld) process.stdout.write(text);
  }

  /** OSC 52, which reaches the player's own clipboard even over SSH. A terminal may ignore it. */
  copy(text: string): void {
    this.send(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  /** For text that is too wide to select from the screen. The terminal's own wrapping keeps its lines whole. */
  printOnLeaving(text: string): void {
    this.toPrint.add(text);
  }

  quit(): void {
    process.exit(0);
  }

  /** As Ctrl-Z would: by default it stops the whole group, npm included. Returns once continued. */
  suspend(target = 0): void {
    if (process.platform === "win32") return;
    this.giveBack();
    process.off("SIGTSTP", this.onStop);
    process.kill(target, "SIGTSTP");
    process.on("SIGTSTP", this.onStop);
    this.take();
  }

  giveBack(): void {
    if (!this.isHeld) return;
    this.isHeld = false;
    process.stdout.write(GIVE_BACK);
    process.stdin.setRawMode(false);
    for (const text of this.toPrint)
      process.stdout.write(
        `${text
          .split("\n")
          .map((line) => printable(line))
          .join("\n")}\n`,
      );
    this.toPrint.clear();
    this.emit("pause", (loss) => process.stderr.write(`${loss}\n`));
  }

  private take(): void {
    this.isHeld = true;
    // After a stop the shell has reset the terminal, which Node still believes to be raw.
    process.stdin.setRawMode(false).setRawMode(true);
    process.stdout.write(TAKE);
    // The window may have been resized meanwhile, and this makes Node look.
    if (process.platform !== "win32") process.kill(process.pid, "SIGWINCH");
    this.emit("redraw");
  }

  private readonly onStop = (): void => this.suspend(process.pid);
}

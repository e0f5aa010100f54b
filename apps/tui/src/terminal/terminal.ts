import { EventEmitter } from "node:events";
import { constants } from "node:os";
import { printable } from "@simplecity/common/escaping";
import type { Size } from "@simplecity/engine";

/** The alternate screen, no cursor, no wrapping, pastes marked as such, and every mouse event in SGR form. */
const ENTER_FULL_SCREEN = "\x1b[?1049h\x1b[2J\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1003h\x1b[?1006h";
const LEAVE_FULL_SCREEN = "\x1b[?1006l\x1b[?1003l\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h";

interface Events {
  input: [bytes: Buffer];
  /** The screen's content is gone, or its size has changed. */
  redraw: [];
  /** The process is about to be suspended or to exit. A listener that has unsaved work calls `warn`. */
  pause: [warn: (loss: string) => void];
}

/** Puts the terminal in full-screen mode, and restores it however the game ends. */
export class Terminal extends EventEmitter<Events> {
  private isFullScreen = false;
  private readonly toPrint = new Set<string>();

  open(): void {
    process.on("exit", () => this.restore());
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
    if (process.platform !== "win32")
      process.on("SIGTSTP", this.onStop).on("SIGCONT", () => this.enterFullScreen());
    // Exit if the terminal closes.
    const hangUp = (): never => process.exit(128 + constants.signals.SIGHUP);
    process.stdout.on("error", hangUp).on("resize", () => this.emit("redraw"));
    this.enterFullScreen();
    process.stdin.on("end", hangUp).on("error", hangUp);
    process.stdin.on("data", (bytes) => this.emit("input", bytes));
  }

  size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  send(text: string): void {
    if (this.isFullScreen) process.stdout.write(text);
  }

  /** OSC 52, which reaches the player's own clipboard even over SSH. A terminal may ignore it. */
  copy(text: string): void {
    this.send(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  /** Prints text when the game exits. It is for links too wide for the screen, which can be selected whole once the terminal wraps them. */
  printOnExit(text: string): void {
    this.toPrint.add(text);
  }

  quit(): void {
    process.exit(0);
  }

  /** Suspends as Ctrl-Z does in a shell: by default the whole process group, npm included. Returns when the process resumes. */
  suspend(target = 0): void {
    if (process.platform === "win32") return;
    this.restore();
    process.off("SIGTSTP", this.onStop);
    process.kill(target, "SIGTSTP");
    process.on("SIGTSTP", this.onStop);
    this.enterFullScreen();
  }

  restore(): void {
    if (!this.isFullScreen) return;
    this.isFullScreen = false;
    process.stdout.write(LEAVE_FULL_SCREEN);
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

  private enterFullScreen(): void {
    this.isFullScreen = true;
    // After a stop the shell has reset the terminal, which Node still believes to be raw.
    process.stdin.setRawMode(false).setRawMode(true);
    process.stdout.write(ENTER_FULL_SCREEN);
    // The window may have been resized meanwhile, and this signal makes Node read its size again.
    if (process.platform !== "win32") process.kill(process.pid, "SIGWINCH");
    this.emit("redraw");
  }

  private readonly onStop = (): void => this.suspend(process.pid);
}

// Takes the terminal over, and gives it back however the game ends.
import { constants } from "node:os";

/** The alternate screen, no cursor, no wrapping, and every mouse event in SGR form. */
const TAKE = "\x1b[?1049h\x1b[2J\x1b[?25l\x1b[?7l\x1b[?1003h\x1b[?1006h";
const GIVE_BACK = "\x1b[?1006l\x1b[?1003l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h";

export interface DeviceEvents {
  /** The screen's content is gone, or its size has changed. */
  redraw(): void;
  /** The process is about to stop or end. */
  pause(): void;
}

export class Device {
  private held = false;

  constructor(private readonly events: DeviceEvents) {
    process.on("exit", () => this.giveBack());
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
    if (process.platform !== "win32") process.on("SIGTSTP", this.onStopSignal);
    // With the terminal gone there is nobody to play for.
    const hangUp = (): never => process.exit(128 + constants.signals.SIGHUP);
    process.stdin.on("end", hangUp).on("error", hangUp);
    process.stdout.on("error", hangUp).on("resize", () => events.redraw());
  }

  take(): void {
    this.held = true;
    process.stdin.setRawMode(true);
    process.stdout.write(TAKE);
  }

  send(text: string): void {
    if (this.held) process.stdout.write(text);
  }

  /** OSC 52, which reaches the player's own clipboard even over SSH. A terminal may ignore it. */
  copy(text: string): void {
    this.send(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  giveBack(): void {
    if (!this.held) return;
    this.held = false;
    process.stdout.write(GIVE_BACK);
    process.stdin.setRawMode(false);
    this.events.pause();
  }

  /** As Ctrl-Z would: by default it stops the whole group, npm included. Returns once continued. */
  suspend(target = 0): void {
    if (process.platform === "win32") return;
    this.giveBack();
    process.off("SIGTSTP", this.onStopSignal);
    process.kill(target, "SIGTSTP");
    process.on("SIGTSTP", this.onStopSignal);
    this.take();
    // The window may have been resized meanwhile, and this makes Node look.
    process.kill(process.pid, "SIGWINCH");
    this.events.redraw();
  }

  private readonly onStopSignal = (): void => this.suspend(process.pid);
}

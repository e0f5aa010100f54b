import xterm from "@xterm/headless";
import { expect, onTestFinished, vi } from "vitest";
import { scratch } from "../../../test/support/commands.ts";
import { renderApp } from "../src/App.tsx";
import { HomePage } from "../src/pages/HomePage.tsx";
import { storesIn } from "../src/storage/stores.ts";
import { Terminal } from "../src/terminal/terminal.ts";

/** The keys that lead from the top of an empty home page to its first game in open play. */
export const TO_CLASSIC = "jjj";

/** Shows what the game sends on an emulated screen. */
class FakeTerminal extends Terminal {
  sent = "";
  copy = vi.fn();
  quit = vi.fn();

  constructor(private readonly window) {
    super();
    this.screen = new xterm.Terminal({ cols: window.width, rows: window.height, allowProposedApi: true });
    this.screen.write("\x1b[?7l");
  }

  size() {
    return this.window;
  }

  send(update) {
    this.sent += update;
    this.screen.write(update);
  }
}

export function start({
  folder = scratch(),
  server = undefined,
  variant = undefined,
  theme = { color: true, ascii: false },
  size = { width: 80, height: 24 },
  page = <HomePage />,
} = {}) {
  const terminal = new FakeTerminal(size);
  const ink = renderApp({ terminal, theme, ...storesIn(folder), server, variant }, page);
  onTestFinished(() => ink.unmount());
  const text = () =>
    Array.from({ length: size.height }, (_, y) =>
      terminal.screen.buffer.active.getLine(y).translateToString(true),
    ).join("\n");
  const press = (keys) => terminal.emit("input", Buffer.from(keys));
  return {
    folder,
    copy: terminal.copy,
    text,
    raw: () => terminal.sent,
    press,
    async type(keys, expected) {
      press(keys);
      await new Promise(setImmediate);
      await new Promise((done) => terminal.screen.write("", done));
      await vi.waitFor(() => expect(text()).toMatch(expected), { timeout: 30_000, interval: 10 });
    },
    find(needle) {
      const y = text()
        .split("\n")
        .findIndex((row) => row.includes(needle));
      return [text().split("\n")[y].indexOf(needle), y];
    },
  };
}

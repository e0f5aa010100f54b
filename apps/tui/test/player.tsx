import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, vi } from "vitest";
import { scratch } from "../../../test/support/commands.ts";
import { renderApp } from "../src/App.tsx";
import { HomePage } from "../src/pages/HomePage.tsx";
import { Links } from "../src/storage/links.ts";
import { SaveStore } from "../src/storage/save-store.ts";
import { Terminal } from "../src/terminal/terminal.ts";

/** Keeps the rows that the game sends, as a screen would. */
class FakeTerminal extends Terminal {
  rows = [];
  copy = vi.fn();
  quit = vi.fn();

  constructor(private readonly window) {
    super();
  }

  size() {
    return this.window;
  }

  send(update) {
    const parts = update.replace("\x1b[?2026l", "").split("\x1b[2K");
    for (let i = 1; i < parts.length; i++) {
      const y = Number(parts[i - 1].match(/(\d+);1H$/)[1]) - 1;
      this.rows[y] = i + 1 < parts.length ? parts[i].slice(0, parts[i].lastIndexOf("\x1b")) : parts[i];
    }
  }
}

export function start({
  folder = scratch(),
  server = undefined,
  theme = { color: true, ascii: false },
  size = { width: 80, height: 24 },
  page = <HomePage />,
} = {}) {
  const terminal = new FakeTerminal(size);
  const ink = renderApp(
    { terminal, theme, saves: new SaveStore(folder), links: new Links(folder), server },
    page,
  );
  onTestFinished(() => ink.unmount());
  const raw = () => terminal.rows.join("\n");
  const text = () => stripVTControlCharacters(raw());
  return {
    terminal,
    close: () => ink.unmount(),
    folder,
    copy: terminal.copy,
    text,
    raw,
    async type(keys, expected) {
      terminal.emit("input", Buffer.from(keys));
      await new Promise(setImmediate);
      await vi.waitFor(() => expect(text()).toMatch(expected), 5000);
    },
    find(needle) {
      const y = text()
        .split("\n")
        .findIndex((row) => row.includes(needle));
      return [text().split("\n")[y].indexOf(needle), y];
    },
  };
}

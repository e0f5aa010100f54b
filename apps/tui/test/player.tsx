import { stripVTControlCharacters } from "node:util";
import { render } from "ink-testing-library";
import { expect, onTestFinished, vi } from "vitest";
import { scratch } from "../../../test/support/commands.ts";
import { App } from "../src/app.ts";
import { Frame } from "../src/Frame.tsx";
import { HomePage } from "../src/pages/home.ts";
import { Links } from "../src/storage/links.ts";
import { Shelf } from "../src/storage/shelf.ts";

export function start({
  folder = scratch(),
  server = undefined,
  theme = { color: true, ascii: false },
  size = { width: 80, height: 24 },
} = {}) {
  const copy = vi.fn();
  const app = new App(
    {
      theme,
      shelf: new Shelf(folder),
      links: new Links(folder),
      server,
      copy,
      size: () => size,
      quit: vi.fn(),
      suspend: vi.fn(),
    },
    (self) => new HomePage(self),
  );
  app.goHome();
  const ink = render(<Frame app={app} />);
  onTestFinished(() => {
    app.close();
    ink.unmount();
  });
  const text = () => stripVTControlCharacters(ink.lastFrame());
  return {
    app,
    folder,
    copy,
    text,
    raw: ink.lastFrame,
    async type(keys, expected) {
      ink.stdin.write(keys);
      await vi.waitFor(() => expect(text()).toMatch(expected), 10_000);
    },
    find(needle) {
      const y = text()
        .split("\n")
        .findIndex((row) => row.includes(needle));
      return [text().split("\n")[y].indexOf(needle), y];
    },
  };
}

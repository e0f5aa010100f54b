// The site with its service, once the server has gone. plain-files.slow.test.ts has the updates.
import { dailyPuzzle, makeCode } from "@simplecity/engine/puzzles";
import { expect, test } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import { startServer } from "../../../test/support/server.ts";
import { isKept, opensEverything, shows } from "./offline.ts";
import { DESKTOP, visit } from "./visitor.ts";

test("after one visit the games open with no network, and what needs the server says so", async ({
  onTestFinished,
}) => {
  const server = await startServer(ROOT);
  onTestFinished(() => server.stop());
  const body = read(ROOT, "examples/classic/mill-town.txt");
  const { id } = await (
    await fetch(`${server.url}/api/saves?title=Mill&listed=true`, { method: "POST", body })
  ).json();
  const page = await visit(`/s/${id}`, {
    ...DESKTOP,
    origin: server.url,
    serviceWorkers: "allow",
    expected: /Failed to (load resource|fetch RSC)/,
  });
  await isKept(page);
  // Seen through the worker, which must not keep them.
  for (const path of [`/s/${id}`, "/gallery"]) {
    await page.goto(server.url + path);
    await shows(page, /Mill/);
  }
  await page.context().setOffline(true);
  await server.stop();

  await opensEverything(page, server.url);
  await page.goto(`${server.url}/p/${makeCode({ board: dailyPuzzle("2026-12-21").board, claim: 2000 })}`);
  await shows(page, /2,000/);
  await page.goto(`${server.url}/s/${id}`);
  await shows(page, /This page needs a connection/);
  await page.getByRole("link", { name: "Back to my cities" }).click();
  await page.getByRole("link", { name: "Gallery" }).click();
  await shows(page, /This page needs a connection/);
  expect(
    await page.evaluate(
      (path) =>
        fetch(path).then(
          () => "answered",
          () => "failed",
        ),
      `/api/saves/${id}`,
    ),
  ).toBe("failed");
});

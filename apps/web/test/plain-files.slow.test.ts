// The site as plain files, under a path, on Python's file server.

import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { dailyPuzzle, todayAt } from "@simplecity/engine/puzzles";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import { awayFromMidnight } from "../../../test/support/midnight.ts";
import { settled, watchPages } from "../../../test/support/pages.ts";
import { serveFiles, writePlainSite } from "../../../test/support/plain-site.ts";
import { launchHeadlessShell } from "../../../test/support/site.ts";
import { listFiles } from "../scripts/files.mjs";
import { button, fingerOn } from "./hands.ts";
import { loseAtOnce } from "./island-play.ts";
import { isKept, opensEverything, shows } from "./offline.ts";

const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
/** A page cannot always know that it is offline before it asks. */
const LOOKING_FOR_UPDATE = /net::ERR_.*\/sw\.js$/;
const BASE = "/first-city";

const www = mkdtempSync(join(tmpdir(), "simplecity-www-"));
const servedBuild = () => read(ROOT, "apps/web/.next/BUILD_ID");
let browser: Awaited<ReturnType<typeof launchHeadlessShell>>;
let version: string;
beforeAll(async () => {
  const before = servedBuild();
  await writePlainSite(ROOT, www + BASE, BASE);
  expect(servedBuild()).toBe(before);
  [, version] = /version:"(\w+)"/.exec(read(www + BASE, "sw.js"));
  browser = await launchHeadlessShell();
});
afterAll(async () => {
  await browser?.close();
  rmSync(www, { recursive: true });
});

/** Stands in for another build, which is slow. No script has the name that it has in another version. */
function publish(base, name, only = /./) {
  if (only.test("all")) rmSync(www + base, { recursive: true, force: true });
  for (const path of listFiles(www + BASE).filter((each) => only.test(each))) {
    const renamed = (text) =>
      text
        .replaceAll(BASE, base)
        .replaceAll(version, name.padEnd(version.length, "0"))
        .replaceAll("static/chunks", `static/${name.padEnd(6, "0")}`);
    const text = renamed(readFileSync(join(www + BASE, path), "latin1"));
    const file = join(www + base, renamed(path));
    mkdirSync(dirname(file), { recursive: true });
    // The policy's hashes are of the scripts as they were.
    writeFileSync(file, text.replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, ""), "latin1");
    // The server tells files apart by their time, to the second.
    utimesSync(file, Number(name.slice(1)) * 1e8, Number(name.slice(1)) * 1e8);
  }
}

async function host() {
  const server = await serveFiles(www);
  onTestFinished(() => server.stop());
  return server;
}

/** The test fails on any error, refused script or failed request that is not `expected`. */
async function newPlayer({ expected = /^$/, ...options } = {}) {
  const context = await browser.newContext({
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  watchPages(context);
  const faults = [];
  context.on(
    "console",
    (message) => message.type() === "error" && faults.push(`${message.text()} ${message.location().url}`),
  );
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("response", (each) => each.status() >= 400 && faults.push(`${each.status()} ${each.url()}`));
  onTestFinished(async () => {
    const unexpected = faults.filter((fault) => !expected.test(fault) && !LOOKING_FOR_UPDATE.test(fault));
    await context.close();
    expect(unexpected).toEqual([]);
  });
  return context.newPage();
}

/** The browser's switch does not reach its worker's requests, so the server is stopped too. */
async function cutOff(page, server) {
  await page.context().setOffline(true);
  await server.stop();
}

/** Waits for a link to this address, since the clipboard may still hold an earlier test's. */
async function copied(page, address) {
  const text = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(text).toContain(address);
  return /http\S+/.exec(await text())[0];
}

const cacheNames = (page) => page.evaluate(() => caches.keys());
const versionsRunning = (page) =>
  page.evaluate(() => [
    ...new Set(
      performance.getEntriesByType("resource").flatMap(({ name }) => /static\/(v\d)/.exec(name)?.[1] ?? []),
    ),
  ]);

/** Gives how the newer worker ended up. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!/activated|redundant/.test(installing.state))
      await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
    return installing.state;
  });

test("a new player on a phone solves today's puzzle, sends it to a second browser, and reloads with no network", async () => {
  await awayFromMidnight();
  const server = await host();
  const home = server.url + BASE;
  const page = await newPlayer(PHONE);
  await page.goto(home);
  await page.getByRole("link", { name: "Solve it" }).tap();
  await page.waitForSelector("[data-x]");
  const [date] = /\d{4}-\d\d-\d\d/.exec(await page.locator("h1").textContent());
  expect(date).toBe(todayAt(new Date()));
  const { answer, stars } = dailyPuzzle(date).rating;
  const best = stars[2].toLocaleString("en");
  const solve = async (player) => {
    const finger = await fingerOn(player);
    for (const [, x, y] of answer) await finger.press(player.locator(`[data-x="${x}"][data-y="${y}"]`));
    await button(player, "Hand in").tap();
    await button(player, "Yes, hand it in").tap();
  };
  await solve(page);
  await shows(page, /The best there is.*Streak: 1 day/s);
  expect(await page.locator("body").innerText()).not.toMatch(/everyone/i);
  await button(page, "Copy result").tap();
  const link = await copied(page, `${home}/puzzle/#`);

  const friend = await newPlayer(PHONE);
  await friend.goto(link);
  await shows(friend, new RegExp(`Match\\s+${best}`));

  for (const player of [page, friend]) await isKept(player);
  for (const player of [page, friend]) await cutOff(player, server);
  await page.reload();
  await shows(page, /The best there is.*Streak: 1 day/s);
  await friend.reload();
  await shows(friend, new RegExp(`Match\\s+${best}`));
  await solve(friend);
  await shows(friend, /You tied/);
});

test("Share puts a city in its link, which a friend plays on with no network, and offers a file for a large one", async () => {
  const server = await host();
  const home = server.url + BASE;
  const page = await newPlayer();
  await page.goto(`${home}/play/?game=classic&starter=gold-rush`);
  await button(page, "Next turn").click();
  await button(page, "Share").click();
  await page.getByLabel("Title").fill("Rush hour");
  await button(page, "Copy link").click();
  const link = await copied(page, `${home}/watch/#c1.`);

  // Noise, which does not compress.
  const noise = createHash("shake256", { outputLength: 150 * 150 }).digest();
  const cells = [...noise].map((byte) => "RICT-"[byte % 5]);
  const rows = Array.from({ length: 150 }, (_, y) => cells.slice(150 * y, 150 * (y + 1)).join());
  await page.goto(`${home}/`);
  const file = { name: "big.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\n")) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await button(page, "Share").click();
  await shows(page, /too long to paste/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download a file").click(),
  ]);
  expect(download.suggestedFilename()).toBe("big.json");

  const friend = await newPlayer(PHONE);
  await friend.goto(`${home}/puzzles/`);
  await isKept(friend);
  await cutOff(friend, server);
  await friend.goto(`${link}!`);
  await friend.getByTitle("Play on with a copy").tap();
  expect(await friend.getByLabel("The city's name").inputValue()).toBe("Rush hour");
});

test("an island's result and its city reach a friend with no network, and there is no leaderboard", async () => {
  const server = await host();
  const home = server.url + BASE;
  const page = await newPlayer();
  await page.goto(`${home}/island/?seed=1`);
  await loseAtOnce(page);
  expect(await page.locator("main").innerText()).not.toMatch(/Hand it in|Leaderboard/);
  const [, toBeat] = /Beat this: (\S+)/.exec(await page.textContent("pre"));
  await button(page, "Share city").click();
  const city = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const friend = await newPlayer(PHONE);
  await friend.goto(`${home}/island/`);
  await isKept(friend);
  await cutOff(friend, server);
  await friend.goto(city);
  await button(friend, "Play this island").waitFor();
  await friend.keyboard.press("ArrowLeft");
  await friend.getByTitle("Play on with a copy").tap();
  await shows(friend, /Practice.*Round 1 of 10/s);
  await friend.goto(toBeat);
  await shows(friend, /Island 1\s+To beat: 0 rounds, 0 points/);
});

test("after one visit to any page, everything opens with no network", async () => {
  const server = await host();
  const page = await newPlayer();
  await page.goto(`${server.url}${BASE}/puzzles/`);
  await isKept(page);
  await cutOff(page, server);
  await opensEverything(page, server.url + BASE);
});

test("with no worker everything opens too, and no page has a dead link", async () => {
  const { url } = await host();
  const page = await newPlayer({ serviceWorkers: "block" });
  await opensEverything(page, url + BASE);
  const links = new Set([`${url}${BASE}/`, `${url}${BASE}/404.html`, `${url}${BASE}/play/`]);
  for (const link of links) {
    expect(link).toContain(`${url}${BASE}/`);
    await page.goto(link);
    await settled(page);
    for (const each of await page.$$eval("a[href]", (all) => all.map((a) => a.origin + a.pathname)))
      links.add(each);
  }
  expect(links.size).toBeGreaterThan(5);
  expect(listFiles(www + BASE)).toContain(".nojekyll");
});

test("it can be installed, and runs no script but its own", async () => {
  const { url } = await host();
  const page = await newPlayer({ expected: /Content Security Policy/ });
  await page.goto(`${url}${BASE}/puzzles/`);
  const manifest = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([manifest.errors, manifest.manifest.startUrl]).toEqual([[], `${url}${BASE}/`]);
  for (const { src, sizes } of JSON.parse(manifest.data).icons) {
    const png = readFileSync(join(www + BASE, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  });
  expect(await page.evaluate("window.ran")).toBeUndefined();
});

test("an update leaves an open game on its own version, reaches the next page, and spares the site next door", async () => {
  const server = await host();
  const [home, neighbor] = [`${server.url}/updated-it`, `${server.url}/updated-it2`];
  publish("/updated-it", "v1");
  publish("/updated-it2", "v9");
  const game = await newPlayer();
  await game.goto(`${neighbor}/`);
  await isKept(game);
  await game.goto(`${home}/puzzle/?id=2026-12-21`);
  await isKept(game);
  await game.evaluate("window.isSamePage = true");

  // A host that is halfway through, with the newer scripts and the older pages.
  publish("/updated-it", "v2", /^(_next\/|sw\.js)/);
  expect(await lookForUpdate(game)).toBe("redundant");
  publish("/updated-it", "v3");
  expect(await lookForUpdate(game)).toBe("activated");

  const tab = await game.context().newPage();
  await tab.goto(`${home}/`);
  expect(await versionsRunning(tab)).toEqual(["v3"]);
  const kept = () => cacheNames(tab).then((names) => names.map((name) => /v\d/.exec(name)[0]).sort());
  await expect.poll(kept).toEqual(["v1", "v3", "v9"]);

  // The result's code is loaded only now, and the host no longer has it.
  await game.bringToFront();
  await game.evaluate("performance.clearResourceTimings()");
  for (const [, x, y] of dailyPuzzle("2026-12-21").rating.answer)
    await game.click(`[data-x="${x}"][data-y="${y}"]`);
  await button(game, "Hand in").click();
  await button(game, "Yes, hand it in").click();
  await shows(game, /The best there is/);
  expect([await game.evaluate("window.isSamePage"), await versionsRunning(game)]).toEqual([true, ["v1"]]);

  await game.getByRole("link", { name: "All puzzles" }).click();
  await game.waitForURL(`${home}/puzzles/`);
  expect(await versionsRunning(game)).toEqual(["v3"]);
  await expect.poll(kept).toEqual(["v3", "v9"]);

  await cutOff(game, server);
  await game.goto(`${neighbor}/puzzle/?id=classic-1`);
  await game.waitForSelector("[data-x]");
  expect(await versionsRunning(game)).toEqual(["v9"]);
});

test("a site that is taken down stops answering for its address", async () => {
  const { url } = await host();
  publish("/taken-down", "v1");
  const page = await newPlayer({ expected: /404/ });
  await page.goto(`${url}/taken-down/`);
  await isKept(page);
  rmSync(`${www}/taken-down`, { recursive: true });
  await page.reload();
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.getRegistrations().then((all) => all.length)))
    .toBe(0);
  expect((await page.reload()).status()).toBe(404);
});

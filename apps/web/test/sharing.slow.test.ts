// Sharing as players do it, in Chromium and in a real terminal.
import { harbor, makeSave, rankedSeed, seedOfDay } from "@simplecity/engine";
import { expect, test } from "vitest";
import { get, SMALL, share, statusOf } from "../../../test/support/api.ts";
import { played } from "../../../test/support/cities.ts";
import { ENV, game, read, scratch } from "../../../test/support/commands.ts";
import { awayFromMidnight } from "../../../test/support/midnight.ts";
import { recordTexts } from "../../../test/support/pages.ts";
import { CLASSROOM_HOST } from "../../../test/support/site.ts";
import { openTerminal } from "../../../test/support/terminal.ts";
import { accessibilityFaults, click, DESKTOP, PHONE, sees, site, visit } from "./visitor.ts";

const turnIs = (page, turn) => sees(page, "aside h2", new RegExp(`^Turn ${turn}$`));

async function shareFrom(page, title) {
  await click(page, "Share");
  await page.getByLabel("Title").fill(title);
  await click(page, "Get a link");
  return page.getByLabel("Link", { exact: true }).inputValue();
}

async function pasted(page) {
  await page.evaluate(() =>
    (document.querySelector("dialog[open]") ?? document.body).append(
      Object.assign(document.createElement("input"), { id: "paste", ariaLabel: "Paste" }),
    ),
  );
  await page.locator("#paste").press("Control+V");
  return page.inputValue("#paste");
}

test("from the terminal to the browser and back", async () => {
  const terminal = openTerminal({ SIMPLECITY_URL: site.url });
  await terminal.launch("--game classic", /From nothing/);
  await terminal.type(`\r${"g\r".repeat(3)}${"n".repeat(9)}`, /Turn 10/);
  await terminal.type("wFrom the terminal\r", /Here is your link.*\/s\/\w{22}/s);
  const { pathname } = new URL(/http\S+/.exec(terminal.screen())[0]);
  await terminal.type("\rqq", /ready>/);

  const page = await visit(pathname);
  await sees(page, "h1", /^From the terminal$/);
  await turnIs(page, 10);
  await page.getByLabel("Turn shown").fill("4");
  await page.waitForURL(/\?turn=4$/);
  await page.reload();
  await turnIs(page, 4);
  await click(page, "Continue from here");
  await page.waitForURL(/play\?city=/);
  await page.waitForSelector("[data-tool]");
  for (const key of ["5", "Enter", "n", "n"]) await page.keyboard.press(key);
  await turnIs(page, 6);
  const [budget, room] = await Promise.all(
    ["budget", "capacity"].map((id) => page.locator(`[data-stat=${id}] b`).textContent()),
  );
  const link = await shareFrom(page, "From the browser");

  await terminal.launch(link, /From the browser +Turn 6 +REPLAY/);
  await terminal.sees(new RegExp(`Budget +\\${budget} [^]*Room for +${room} `));
  await terminal.type("cn", /Turn 7 {3}/);
  const [first, second] = await Promise.all(
    [pathname, link].map((path) => get(site.url, `/api/saves/${path.split("/").at(-1)}`)),
  );
  expect([first.state.turn, second.start, second.history.slice(0, 6)]).toEqual([
    10,
    first.start,
    first.history.slice(0, 6),
  ]);
});

test("a link plays by itself, and downloads as the save", async () => {
  const { id } = await share(site.url, SMALL, { title: "Small town" });
  const page = await visit("/api/ping", { ...DESKTOP, reducedMotion: "no-preference" });
  const turnsShown = await recordTexts(page, "aside h2");
  await page.goto(`${site.url}/s/${id}`);
  const { turn } = JSON.parse(SMALL).state;
  await turnIs(page, turn);
  await page.getByRole("button", { name: "Run" }).waitFor();
  expect(await turnsShown()).toEqual(Array.from({ length: turn + 1 }, (_, each) => `Turn ${each}`));
  await page.keyboard.press("ArrowLeft");
  await turnIs(page, turn - 1);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  expect([download.suggestedFilename(), read(await download.path())]).toEqual(["small-town.json", SMALL]);
});

test.each([
  ["a secure page", "127.0.0.1", true],
  ["plain HTTP", CLASSROOM_HOST, false],
])("on %s a link is copied, and deleted on a later visit", async (_, host, isSecure) => {
  const origin = site.url.replace("127.0.0.1", host);
  const page = await visit("/play?game=region", { ...DESKTOP, origin });
  expect(await page.evaluate("isSecureContext")).toBe(isSecure);
  const link = await shareFrom(page, host);
  const buttonsShown = await recordTexts(page, "button");
  await click(page, "Copy link");
  await expect.poll(buttonsShown).toContain("Copied");
  expect([await pasted(page), link.startsWith(origin)]).toEqual([link, true]);
  await page.goto(origin);
  page.on("dialog", (request) => request.accept());
  await click(page, `Delete link: ${host}`);
  await page.getByText("The link is deleted.").waitFor();
  expect(await statusOf(site.url, new URL(link).pathname)).toBe(404);
});

test("a link kept by the first version of the site can still be deleted", async () => {
  const { id, url, deleteToken } = await share(site.url);
  const kept = `{"id":"${id}","url":"${url}","deleteToken":"${deleteToken}","server":"${site.url}","title":"Old","sentAt":1}`;
  const page = await visit(
    "/",
    DESKTOP,
    `if (location.host) localStorage.setItem("simplecity-link-${id}", ${JSON.stringify(kept)})`,
  );
  page.on("dialog", (request) => request.accept());
  await click(page, "Delete link: Old");
  await expect.poll(() => statusOf(site.url, `/api/saves/${id}`)).toBe(404);
});

test.each([
  ["a desktop", DESKTOP],
  ["a phone", { ...PHONE, colorScheme: "dark" }],
])(
  "on %s the gallery and the leaderboard lead to a replay, and a title is only text",
  async (name, device) => {
    await awayFromMidnight();
    const title = `<img src=x onerror=alert(1)> ${name} ${"W".repeat(30)}`;
    const seed = seedOfDay(rankedSeed(harbor), new Date());
    await share(site.url, makeSave(played(harbor, { setup: { seed }, idle: name.length })), {
      title,
      listed: "true",
    });
    const page = await visit("/", device);
    for (const list of ["Gallery", "Leaderboards"]) {
      await page.getByRole("link", { name: list }).click();
      if (list === "Leaderboards") await page.getByRole("link", { name: "Harbor", exact: true }).click();
      await page.getByText(title).waitFor();
      if (list === "Gallery")
        await expect
          .poll(() =>
            page
              .locator("img")
              .first()
              .evaluate((image) => image.naturalWidth),
          )
          .toBe(600);
      expect([
        await accessibilityFaults(page),
        await page.evaluate("document.documentElement.scrollWidth <= innerWidth"),
      ]).toEqual([[], true]);
      await page.getByText(title).click();
      await page.waitForURL(/\/s\//);
      await page.waitForSelector("canvas[data-camera]");
      await expect.poll(() => page.title()).toBe(`${title} · SimpleCity`);
      expect([await page.textContent("h1"), await accessibilityFaults(page)]).toEqual([title, []]);
      await page.goto(site.url);
    }
    await page.getByRole("button", { name: /Seed of the day/ }).click();
    await page.waitForURL(/city=/);
    const id = (await shareFrom(page, "Today")).split("/").at(-1);
    expect([(await get(site.url, `/api/saves/${id}`)).start, await accessibilityFaults(page)]).toEqual([
      { setup: { seed } },
      [],
    ]);
  },
);

test("a script shares a file, exports its link, and deletes it", () => {
  const cwd = scratch({ "town.csv": "R,I\nT,C\n" });
  const run = (...args) =>
    game(args, { cwd, env: { ...ENV, SIMPLECITY_URL: site.url, XDG_STATE_HOME: cwd } });
  const link = run("share", "town.csv").stdout.trim();
  expect(run("export", link).stdout).toBe("R,I\nT,C\n");
  expect(run("unshare", link).stdout).toBe("Deleted the link to town.\n");
  expect(run("export", link)).toMatchObject({ status: 2, stderr: expect.stringContaining("no such city") });
});

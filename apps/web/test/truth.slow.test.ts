// Share says what happened, whatever is lost on the way.

import { randomUUID } from "node:crypto";
import { classic, makeSave } from "@simplecity/engine";
import { expect, onTestFinished, test } from "vitest";
import { get, post, refusal, remove, SMALL, share, statusOf } from "../../../test/support/api.ts";
import { played } from "../../../test/support/cities.ts";
import { ROOT } from "../../../test/support/commands.ts";
import { settled } from "../../../test/support/pages.ts";
import { startServer } from "../../../test/support/server.ts";
import { click, DESKTOP, sees, site, visit } from "./visitor.ts";

const titled = async (title) =>
  (await get(site.url, "/api/saves?limit=100")).saves.filter((save) => save.title === title);
const CUT_OFF = { ...DESKTOP, expected: /ERR_FAILED/ };
const isUpload = (url) => url.pathname === "/api/saves";

async function beginToShare(page, title) {
  await click(page, "Share");
  await page.getByLabel("Title").fill(title);
  await page.getByRole("checkbox").check();
  await click(page, "Get a link");
}

test("a repeat with the same key gets the same answer, past the rate limit too, and never revives a deleted city", async () => {
  const { url, stop } = await startServer(ROOT, { SIMPLECITY_RATE_LIMIT: "6" });
  onTestFinished(() => stop());
  const keyed = (key) => post(url, SMALL, { listed: "true" }, { "Idempotency-Key": key });
  const key = randomUUID();
  const kept = randomUUID();
  const answers = await Promise.all([key, key, key, kept].map(async (each) => (await keyed(each)).json()));
  expect([answers[1], answers[2], (await get(url, "/api/saves")).saves.length]).toEqual([
    answers[0],
    answers[0],
    2,
  ]);
  await remove(url, answers[0].id, answers[0].deleteToken);
  expect([(await keyed(key)).status, await statusOf(url, `/api/saves/${answers[0].id}`)]).toEqual([410, 404]);
  expect(await refusal(keyed("short"))).toEqual([400, expect.stringContaining("22")]);
  await expect.poll(async () => (await post(url)).status, { interval: 0 }).toBe(429);
  expect(await (await keyed(kept)).json()).toEqual(answers[3]);
});

test("a share whose answer is lost is finished after a reload", async () => {
  const page = await visit("/play?game=classic", CUT_OFF);
  await page.route(isUpload, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await beginToShare(page, "Lost answer");
  await page.getByText("It is not known whether").waitFor();
  await page.goto(site.url);
  await sees(page, "[aria-label='My links']", /Lost answer was shared after all/);
  expect(await titled("Lost answer")).toHaveLength(1);
});

test("after a lost answer and another turn, Share gives the first link, and offers a link again after a reload", async () => {
  const page = await visit("/play?game=classic", CUT_OFF);
  await page.route(isUpload, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await beginToShare(page, "Twice");
  await page.getByText("It is not known whether").waitFor();
  await page.unrouteAll();
  await click(page, "Close");
  await click(page, "Next turn");
  await beginToShare(page, "Twice");
  await page.getByText(/no second copy was made. It shows the city as it was then/).waitFor();
  expect(await titled("Twice")).toHaveLength(1);

  await click(page, "Make another");
  await click(page, "Get a link");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.waitForURL(/city=/);
  await page.reload();
  await click(page, "Share");
  expect(await page.getByLabel("Link", { exact: true }).inputValue()).toBe(link);
});

test("the seed of the day is played under the standard rules, though a rules file is in use", async () => {
  const page = await visit("/");
  const rules = Buffer.from('{"game": "harbor", "startingCoal": 987}');
  await page.getByLabel("Load a file").setInputFiles({ name: "rich.json", mimeType: "", buffer: rules });
  await page.getByText("use your rules").waitFor();
  await page.getByRole("button", { name: /Seed of the day/ }).click();
  await sees(page, "body:has(canvas[data-camera]) main", /Coal\D*700/);
  await page.goto(`${site.url}/leaderboard?game=harbor`);
  await page.getByRole("link", { name: "Play it" }).click();
  await sees(page, "body:has(canvas[data-camera]) main", /Coal\D*700/);
});

test("closing the dialog while it sends withdraws the share", async () => {
  const page = await visit("/play?game=classic");
  await page.route(isUpload, (route) => route.fetch());
  await beginToShare(page, "Withdrawn");
  await expect.poll(() => titled("Withdrawn")).toHaveLength(1);
  await click(page, "Close");
  await page.getByText("Nothing is published").first().waitFor();
  expect(await titled("Withdrawn")).toEqual([]);
});

test("a link that another tab deletes is not handed out, and Back does not show it", async () => {
  const page = await visit("/play?game=classic");
  await beginToShare(page, "Short-lived");
  await page.getByLabel("Link", { exact: true }).waitFor();
  const other = await page.context().newPage();
  other.on("dialog", (question) => question.accept());
  await other.goto(`${site.url}/gallery`);
  await other.getByRole("link", { name: /Short-lived/ }).click();
  await other.getByRole("button", { name: /Delete link/ }).click();
  await page.getByText("That link has been deleted").waitFor();
  await other.goBack();
  await other.getByRole("heading", { name: "Gallery" }).waitFor();
  await other.getByText("Short-lived").waitFor({ state: "detached" });
});

test("Continue from here needs no server", async () => {
  const { id } = await share(site.url);
  const page = await visit(`/s/${id}?turn=5`, CUT_OFF);
  await sees(page, "aside h2", /^Turn 5$/);
  await settled(page);
  await page.route("**", (route) => route.abort());
  await click(page, "Continue from here");
  await page.waitForURL(/play\?city=/);
  await page.waitForSelector("[data-tool]");
  await page.keyboard.press("n");
  await sees(page, "aside h2", /^Turn 6$/);
  await page.unroute("**");
  await page.goBack();
  await page.getByRole("button", { name: "Continue from here" }).waitFor();
});

test("a leaderboard is paged, counts copies once, and shows the player's own rank", async () => {
  const games = Array.from({ length: 26 }, (_, idle) => played(classic, { idle }));
  const receipts = [];
  for (const [i, game] of games.entries())
    receipts.push(await share(site.url, makeSave(game), { listed: "true", title: `Win ${i}` }));
  games[0].perform([classic.nextTurn]);
  await share(site.url, makeSave(games[0], "Played on"), { listed: "true" });
  const first = await get(site.url, "/api/leaderboard?game=classic");
  const second = await get(site.url, `/api/leaderboard?game=classic&cursor=${first.next}`);
  expect([[...first.entries, ...second.entries].map(({ rank }) => rank), second.next]).toEqual([
    games.map((_, i) => i + 1),
    null,
  ]);

  const page = await visit("/api/ping");
  const mine = { ...receipts[25], server: site.url, title: "Win 25", sentAt: 1 };
  await page.evaluate(
    (sent) => localStorage.setItem(`simplecity-link-${sent.id}`, JSON.stringify(sent)),
    mine,
  );
  await page.goto(`${site.url}/leaderboard?game=classic`);
  await sees(page, "p[role=status]", /Win 25, ranked 26/);
  await page.getByRole("link", { name: "Next places" }).click();
  await sees(page, "main ol", /Win 25.*Yours/);
});

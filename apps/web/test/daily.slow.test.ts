// What can go wrong around a daily: the network, the clock, a second tab, a damaged record, and who can see the board.

import { CAMPAIGN, dailyPuzzle } from "@simplecity/engine/puzzles";
import { expect, test } from "vitest";
import { settled } from "../../../test/support/pages.ts";
import { button, fingerOn } from "./hands.ts";
import { part } from "./selectors.ts";
import { accessibilityFaults, DESKTOP, PHONE, sees, site, visit } from "./visitor.ts";

const cell = (page, x, y) => page.locator(`[data-x="${x}"][data-y="${y}"]`);
const playersOn = async (date) =>
  (await (await fetch(`${site.url}/api/puzzles/${date}/results`)).json()).players;

const visitAt = (time, path, options = {}) =>
  visit(path, { ...PHONE, timezoneId: "UTC", time: new Date(`${time}Z`), ...options });

async function place(page, date) {
  const finger = await fingerOn(page);
  for (const [, x, y] of dailyPuzzle(date).rating.answer) await finger.press(cell(page, x, y));
}

async function handIn(page, date) {
  await place(page, date);
  await button(page, "Hand in").tap();
  await button(page, "Yes, hand it in").tap();
}

test("an answer that the server missed goes from the next page that is opened, and counts once", async () => {
  const page = await visitAt("2026-12-21T12:00", "/puzzle", { expected: /ERR_FAILED/ });
  await place(page, "2026-12-21");
  await settled(page);
  await page.route("**", (route) => route.abort());
  await button(page, "Hand in").tap();
  await button(page, "Yes, hand it in").tap();
  await sees(page, part("everyone"), /not counted yet. It is kept/);
  expect(await playersOn("2026-12-21")).toBe(0);
  await page.goto("about:blank");
  await page.unroute("**");
  await page.goto(`${site.url}/gallery`);
  await expect.poll(() => playersOn("2026-12-21")).toBe(1);
  await page.goto(`${site.url}/puzzle`);
  await sees(page, part("everyone"), /You are the first.*has been sent/);
});

test("an answer that is given with no network goes by itself when the network is back", async () => {
  const page = await visitAt("2026-12-28T12:00", "/puzzle", { expected: /ERR_INTERNET_DISCONNECTED/ });
  await place(page, "2026-12-28");
  await settled(page);
  await page.context().setOffline(true);
  await button(page, "Hand in").tap();
  await button(page, "Yes, hand it in").tap();
  await sees(page, part("everyone"), /not counted yet/);
  await page.context().setOffline(false);
  await sees(page, part("everyone"), /You are the first.*has been sent/);
});

test("a daily that is begun at 23:57 and reloaded at 00:01 counts", async () => {
  const page = await visitAt("2026-12-22T23:57", "/puzzle");
  await sees(page, "h1", /Tuesday/);
  await page.clock.setSystemTime(new Date("2026-12-23T00:01Z"));
  await page.reload();
  await handIn(page, "2026-12-22");
  await sees(page, "main", /Tuesday.*Streak: 1 day/);
});

test("a second tab says that the daily is handed in, as soon as it is", async () => {
  const first = await visitAt("2026-12-23T12:00", "/puzzle");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await sees(second, part("actions"), /to place/);
  await first.bringToFront();
  await handIn(first, "2026-12-23");
  await sees(second, part("verdict"), /from another tab/);
  await sees(second, part("everyone"), /You are the first/);
});

test("a damaged record is named and kept aside", async () => {
  const page = await visitAt("2026-12-24T12:00", "/api/ping");
  await page.evaluate(() => localStorage.setItem("simplecity-puzzle-2026-12-24", '{"version":1,"id'));
  await page.goto(`${site.url}/puzzle`);
  await sees(page, "dialog[open]", /"2026-12-24" is damaged: it is cut short/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Close").tap();
  await place(page, "2026-12-24");
  expect(await page.evaluate(() => localStorage.getItem("damaged-simplecity-puzzle-2026-12-24"))).toBe(
    '{"version":1,"id',
  );
});

test("? opens the rules from the board's first moment, and they give harbor's tie-break", async () => {
  const page = await visit("/puzzle?id=harbor-1", DESKTOP, () => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[role=grid]")) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "?", bubbles: true }));
    }).observe(document, { subtree: true, childList: true });
  });
  await sees(page, "dialog[open]", /factory's coal counts twice.*first mine in reading order/);
});

test("under the browser's page translation, the hand's counts and the next piece keep up", async () => {
  const page = await visit("/puzzle?id=classic-1", PHONE);
  await sees(page, part("why"), /Clinic/);
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await (await fingerOn(page)).press(cell(page, 2, 2));
  await sees(page, part("why"), /^Next: House/);
  await sees(page, part("hand"), /×0.*×1/);
  await sees(page, part("actions"), /^1 piece to place$/);
});

test("with forced colors, roads, the shore and one's own pieces are still drawn", async () => {
  const page = await visitAt("2026-12-26T12:00", "/puzzle", { forcedColors: "active" });
  await place(page, "2026-12-26");
  const style = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((each) => ({ ...JSON.parse(JSON.stringify(getComputedStyle(each))) }));
  expect((await style("td > :has-text('yours') i")).backgroundColor).not.toBe(
    (await style("td > :has-text('yours')")).backgroundColor,
  );
  expect((await style("td > :has-text('yours')")).boxShadow).toMatch(/inset/);
  expect((await style("td > :has-text('Free, on the shore')")).backgroundImage).toMatch(/gradient/);
});

test("at 360 by 560 no puzzle scrolls, and no label is tiny, cut or over another, and polluted ground shows its level", async () => {
  const page = await visitAt("2026-12-31T12:00", "/api/ping", { viewport: { width: 360, height: 560 } });
  const wordiest = CAMPAIGN.toSorted((a, b) => b.lesson.length - a.lesson.length)[0];
  for (const { id, rating } of [wordiest, ...["2026-12-25", "2026-12-26", "2026-12-27"].map(dailyPuzzle)]) {
    await page.goto(`${site.url}/puzzle?id=${id}`);
    const finger = await fingerOn(page);
    for (const [, x, y] of rating.answer) await finger.press(cell(page, x, y));
    const faults = await page.evaluate(() => {
      const labels = [...document.querySelectorAll("td :is(small, b), fieldset :is(small, b)")].filter(
        (each) => each.offsetWidth > 0,
      );
      const overlap = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      const isBad = (label) =>
        Number.parseFloat(getComputedStyle(label).fontSize) < 11 ||
        label.scrollWidth > label.closest("button").offsetWidth ||
        labels.some(
          (other) => other !== label && overlap(label.getBoundingClientRect(), other.getBoundingClientRect()),
        );
      return {
        height: document.documentElement.scrollHeight,
        labels: labels.filter(isBad).map(({ textContent }) => textContent),
      };
    });
    expect(faults, id).toEqual({ height: 560, labels: [] });
    if (id === "2026-12-25")
      expect(await page.locator("td > :has-text('Free, pollution 1') > b:visible").first().innerText()).toBe(
        "1",
      );
  }
});

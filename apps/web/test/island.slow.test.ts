// The island page. offline.ts and plain-files.slow.test.ts play it with no network, and as plain files.
import { expect, test } from "vitest";
import { BOT_WINS } from "../../../packages/engine/test/charter/playing.ts";
import { button, fingerOn } from "./hands.ts";
import { bestCell, cell, loseAtOnce, newZones } from "./island-play.ts";
import { accessibilityFaults, click, DESKTOP, PHONE, sees, site, visit } from "./visitor.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const ISLAND = "/island?seed=1";
const ROUNDS = BOT_WINS.get(1);
const nameOf = ({ x, y }) => `${"ABCDEFGHI"[x]}${y + 1}`;
const hasPlaced = (page, count) => expect.poll(() => newZones(page).count()).toBe(count);

/** The controls that are too small for a thumb, or not wholly on the screen. */
const outOfReach = (page) =>
  page.$$eval("main :is(button, a, [role=gridcell])", (controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
        const least = control.role === "gridcell" ? 32 : 43.5;
        return (
          left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < least
        );
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );

/** Each press is its own task, as a player's is, without the wait for a frame that a real click has. */
function playRounds(page, rounds) {
  const presses = rounds.flatMap(({ card, pack, pieces }) => [
    ...(card ? [`[data-card=${card}]`] : []),
    ...(pieces.length === 4 ? [`[data-pack=${pack}]`] : []),
    ...pieces.flatMap((piece) => [`[data-piece=${piece.zone}]`, `[data-cell=${nameOf(piece)}]`]),
    "[data-ready=true]",
    "button.primary[data-first]",
  ]);
  return page.evaluate(async (selectors) => {
    for (const selector of selectors) {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      document.querySelector(selector).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, presses);
}

test("one thumb plays a round at 360 by 640, and sees what a cell adds before placing there", async () => {
  const page = await visit(ISLAND, SMALL_PHONE);
  const { card, pieces } = ROUNDS[0];
  await sees(page, "header", /Target 15 15 short.*Round 1 of 10.*0 spare workers.*0 spare goods/);
  expect(await outOfReach(page)).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.tap(`[data-card=${card}]`);

  await cell(page, "A6").tap();
  await sees(page, "[data-detail]", /A6 Home.*Nobody moves in until it touches a power line/);
  await cell(page, "A6").tap();
  await hasPlaced(page, 0);

  for (const piece of pieces) await cell(page, nameOf(piece)).tap();
  await sees(page, "header", /24 Target 15 9 over/);
  expect(await outOfReach(page)).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Build").tap();
  await sees(page, "h2", "Round 1 passed: 24, target 15");
  await button(page, "Continue").tap();
  await sees(page, "header", /Round 2 of 10/);
  expect(await outOfReach(page)).toEqual([]);

  // The slide comes last, because Chromium can take a tap just after a fast one for stopping a fling.
  await page.tap(`[data-pack=${ROUNDS[1].pack}]`);
  const finger = await fingerOn(page);
  await finger.drag(cell(page, "D4"), cell(page, "H3"));
  await sees(page, "[data-detail]", /H3 A home here: \+\d/);
  await hasPlaced(page, 0);
});

test("the keys play a round, with the focus on the cursor, and a key skips the count", async () => {
  const page = await visit(ISLAND, { ...DESKTOP, colorScheme: "dark" });
  await cell(page, "E5").waitFor();
  await page.keyboard.press("1");
  let at = { x: 4, y: 4 };
  for (const piece of ROUNDS[0].pieces) {
    for (let step = at.x; step < piece.x; step++) await page.keyboard.press("ArrowRight");
    for (let step = at.x; step > piece.x; step--) await page.keyboard.press("h");
    for (let step = at.y; step < piece.y; step++) await page.keyboard.press("ArrowDown");
    for (let step = at.y; step > piece.y; step--) await page.keyboard.press("k");
    await page.keyboard.press("Enter");
    await expect
      .poll(() => page.locator(":focus").getAttribute("aria-label"))
      .toMatch(`${nameOf(piece)}: New`);
    at = piece;
  }
  await sees(page, "main > [aria-live]", /Placed a shop on H6. Score 24 of 15/);
  expect(await accessibilityFaults(page)).toEqual([]);

  // The clock stands still, so only the key can end the count.
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.keyboard.press("b");
  await sees(page, "h2", "People are moving in…");
  await page.keyboard.press("x");
  await sees(page, ":focus", /home/);
  await sees(page, "header", /Round 2 of 10/);
});

test("today's island has one first attempt, through a reload and a second tab", async () => {
  const page = await visit(ISLAND);
  await page.clock.setFixedTime("2026-12-22T12:00");
  await page.goto(`${site.url}/island`);
  await sees(page, "h1", "Today's island");
  await page.locator("[data-card]").first().click();
  await bestCell(page).click();
  await hasPlaced(page, 1);
  await page.reload();
  await hasPlaced(page, 1);

  const other = await page.context().newPage();
  await other.goto(`${site.url}/island`);
  await bestCell(other).click();
  await hasPlaced(page, 2);
  await other.close();
  for (const left of [1, 0]) {
    await newZones(page).first().click();
    await hasPlaced(page, left);
  }

  await click(page, "Change charter");
  await loseAtOnce(page);
  await sees(page, "[data-won]", /would have scored \d+: enough.*Streak1 day/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.goto(`${site.url}/island`);
  await click(page, "Same island");
  await sees(page, "header", /Practice/);
  await loseAtOnce(page);
  await sees(page, "[data-won]", /not ranked, because it was practice/);
});

test("a win is handed in, and its link gives a second browser the score to beat", async () => {
  const page = await visit(ISLAND, SMALL_PHONE);
  await playRounds(page, ROUNDS);
  await sees(page, ":focus", "The island is yours");
  await sees(page, "[data-won]", /won with 4 of the 16 charters/);
  const [, path] = /Beat this: http:\/\/[^/]+(\S+)/.exec(await page.textContent("pre"));
  await click(page, "Hand it in");
  await click(page, "Get a link");
  const shared = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await click(page, "Close");
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await sees(page, `a[href$="${new URL(shared).pathname}"]`, /Island 1/);

  const friend = await visit(path);
  await sees(friend, "header", /Island 1To beat: won with 700 points/);
  await loseAtOnce(friend);
  await sees(friend, "[data-won]", /Your friend is ahead/);
});

test("a downloaded game opens on the island page as practice, and Back returns to it", async () => {
  const page = await visit(ISLAND);
  await playRounds(page, ROUNDS.slice(0, 1));
  const [file] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("s")]);

  const friend = await visit("/play?game=classic");
  await friend.locator("input[type=file]").setInputFiles(await file.path());
  await sees(friend, "header", /Practice.*Round 2 of 10/);
  await friend.locator("[data-pack]").first().click();
  await bestCell(friend).click();
  await friend.getByRole("link", { name: "All games" }).click();
  await friend.waitForURL(`${site.url}/`);
  await friend.goBack();
  await hasPlaced(friend, 1);
});

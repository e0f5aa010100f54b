import { CAMPAIGN, dailyPuzzle, makeCode } from "@simplecity/engine/puzzles";
import { expect, test } from "vitest";
import { openTerminal } from "../../../test/support/terminal.ts";
import { button, fingerOn, mouseOn } from "./hands.ts";
import { part } from "./selectors.ts";
import { accessibilityFaults, DESKTOP, PHONE, sees, site, visit } from "./visitor.ts";

const MONDAY = dailyPuzzle("2026-12-21");
const cell = (page, x, y) => page.locator(`[data-x="${x}"][data-y="${y}"]`);
const score = (page, expected) => sees(page, `${part("score")} b`, new RegExp(`^${expected}$`));

/** Opens a page at a time of day in New York, which is five hours behind the server's UTC. */
const visitAt = (time, path, options = PHONE) =>
  visit(path, {
    ...options,
    time: new Date(`${time}-05:00`),
    timezoneId: "America/New_York",
    permissions: ["clipboard-read", "clipboard-write"],
  });

async function handIn(page, { rating }) {
  const finger = await fingerOn(page);
  for (const [, x, y] of rating.answer) await finger.press(cell(page, x, y));
  await button(page, "Hand in").tap();
  await button(page, "Yes, hand it in").tap();
}

test("a daily is solved by touch, and its link gives a browser and a terminal the board and the score to beat", async () => {
  const page = await visitAt("2026-12-21T22:00", "/");
  await page.getByRole("link", { name: "Solve it" }).tap();
  await sees(page, part("tally"), /Best possible: hidden/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await handIn(page, MONDAY);
  await sees(page, part("verdict"), /The best there is.*2,228.*Streak: 1 day/);
  await sees(page, part("everyone"), /You are the first/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Copy result").tap();
  const pasted = () => page.evaluate(() => navigator.clipboard.readText());
  const link = `${site.url}/p/${makeCode({ board: MONDAY.board, claim: 2228 })}`;
  await expect.poll(pasted).toBe(`SimpleCity 2026-12-21 ★★★ 100% of the best\nMatch it: ${link}`);
  await page.reload();
  await sees(page, part("everyone"), /You are the first/);

  const friend = await visit(link.slice(site.url.length), PHONE);
  await sees(friend, part("tally"), /Score 0Match 2,228/);
  expect([
    await friend.getByRole("grid").getByRole("button", { name: "yours" }).count(),
    await friend.getByRole("grid").getByRole("button", { name: "Rock" }).count(),
  ]).toEqual([0, 3]);
  const picture = await fetch(await friend.locator('[property="og:image"]').getAttribute("content"));
  expect([picture.status, picture.headers.get("content-type")]).toEqual([200, "image/png"]);
  await handIn(friend, MONDAY);
  await sees(friend, part("finished"), /You tied.*2 players so far/);

  const terminal = openTerminal();
  await terminal.launch(`puzzle ${link}`, /Monday 2026-12-21 +Match 2,228.*Clinic +x1.*House +x2/s);
});

test.each([
  ["a finger", PHONE, fingerOn],
  ["a mouse", DESKTOP, mouseOn],
])(
  "%s places, drags, swaps and lifts on a board that stays still, and a reload keeps it",
  async (_, options, on) => {
    const page = await visit("/puzzle?id=classic-1", options);
    const hand = await on(page);
    const before = await page.locator("[role=grid]").boundingBox();
    await hand.drag(button(page, "House, 1 left"), cell(page, 2, 2));
    await hand.press(cell(page, 0, 2));
    await score(page, "0");
    await hand.drag(cell(page, 0, 2), cell(page, 2, 1));
    await score(page, "129");
    await hand.drag(cell(page, 2, 1), cell(page, 2, 2));
    await score(page, "258");
    await hand.drag(cell(page, 2, 1), page.locator("h1"));
    await hand.press(cell(page, 2, 0));
    await sees(page, part("why"), /Silver Mine.*Earns \$258/);
    await hand.press(cell(page, 2, 1));
    await score(page, "0");
    expect(await page.locator("[role=grid]").boundingBox()).toEqual(before);
    await page.reload();
    await sees(page, part("actions"), /1 piece to place/);
  },
);

test("the keyboard plays a lesson, and each cell says what it holds and what a placing would score", async () => {
  const page = await visit("/puzzle?id=classic-1");
  await score(page, "0");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter", "ArrowUp"])
    await page.keyboard.press(key);
  await sees(page, ":focus > .unseen", /^Row 2, column 3: Free. Placing here scores 258$/);
  await page.keyboard.press("Space");
  await sees(page, "p[role=status]", /Placed House. Score 258/);
  await page.keyboard.press("d");
  await sees(page, "h2:focus", /The best there is/);
  await page.getByRole("link", { name: "Next lesson" }).click();
  await sees(page, "h1", /A short walk/);
  await page.getByRole("link", { name: "All puzzles" }).click();
  await page.getByRole("link", { name: "Moving in Lesson 1 3 of 3 stars" }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("at midnight the open board stays and counts, and the home page moves on", async () => {
  const page = await visitAt("2026-12-22T23:58", "/puzzle");
  await sees(page, "h1", /Tuesday/);
  await page.clock.fastForward("05:00");
  await handIn(page, dailyPuzzle("2026-12-22"));
  await sees(page, "main", /Tuesday.*Streak: 1 day/);
  await page.goto(site.url);
  await sees(page, part("today"), /Wednesday.*Streak: 1 day/);
  await page.clock.fastForward("24:00:00");
  await sees(page, part("today"), /Thursday/);
});

test("with a clock that is years ahead the puzzle plays, and the server says why it is not counted", async () => {
  const page = await visitAt("2090-01-02T12:00", "/puzzle", { ...PHONE, expected: /404/ });
  await handIn(page, dailyPuzzle("2090-01-02"));
  await sees(page, part("finished"), /The best there is.*not counted yet.*Is the clock right/);
});

test("a damaged code and a forged score are named, and an own board is solved", async () => {
  const code = makeCode({ board: CAMPAIGN[0].board, claim: 5000 });
  const page = await visit(`/p/${code.slice(0, -1)}`);
  await sees(page, "main", /did not open.*a letter is wrong or missing/);
  await page.getByRole("link", { name: "All puzzles" }).click();
  await page.getByRole("textbox").fill(`simplecity puzzle ${code}`);
  await page.keyboard.press("Enter");
  await sees(page, part("tally"), /The link's score is impossible/);
  await page.goto(`${site.url}/puzzles`);
  const buffer = Buffer.from('{"game": "harbor", "title": "<b>Mine</b>", "rows": ["4..P"], "hand": "++"}');
  await page.setInputFiles("[type=file]", { name: "b.json", mimeType: "application/json", buffer });
  await sees(page, "main", /<b>Mine<\/b>.*Best possible: 20/);
});

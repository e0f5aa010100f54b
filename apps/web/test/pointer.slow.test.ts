import { expect, test } from "vitest";
import { button, fingerOn, groundOf, mouseOn, spot } from "./hands.ts";
import { part } from "./selectors.ts";
import { PHONE, said, sees, site, visit } from "./visitor.ts";

const HARBOR = "/play?game=harbor&seed=1";
const tool = (page, id) => page.locator(`[data-tool=${id}]`);
const hasPlayed = (page) => button(page, "Undo").isEnabled();
const confirm = (page) => page.locator(`${part("move")} .primary`);

async function build(page, id, x, y) {
  const mouse = mouseOn(page);
  await mouse.press(tool(page, id));
  await mouse.press(await groundOf(page, x, y));
}

/** Says whether the game is won within so many moves. */
async function followHints(page, hand, most) {
  const isWon = () => page.locator(part("win")).isVisible();
  const showMe = page.locator("[aria-label=Hint] button", { hasText: "Show me" });
  for (let moves = 0; moves < most && !(await isWon()); moves++) {
    if (await showMe.isVisible()) {
      await hand.press(showMe);
      await hand.press(confirm(page));
    } else await hand.press(page.locator("[aria-label=Time] .primary"));
  }
  return isWon();
}

test.each(["classic", "region", "harbor&seed=1"])(
  "a thumb follows the hints to a win of %s, whose buttons are in view on a phone held sideways",
  async (game) => {
    const page = await visit(`/play?game=${game}`, PHONE);
    expect(await followHints(page, await fingerOn(page), 400)).toBe(true);
    await page.setViewportSize({ width: 640, height: 300 });
    const dialog = page.locator("dialog[open]");
    await expect.poll(() => dialog.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
  },
);

test("a mouse follows the hints to a win of region, and through the first moves of classic", async () => {
  const page = await visit("/play?game=region");
  expect(await followHints(page, mouseOn(page), 400)).toBe(true);
  await page.goto(`${site.url}/play?game=classic`);
  await button(page, "Show me").waitFor();
  await followHints(page, mouseOn(page), 5);
  await sees(page, "aside h2", /Turn [2-6]$/);
});

test("a hinted road stays as previewed while the mouse travels, and a click on its ghost lays it", async () => {
  const page = await visit(HARBOR);
  const mouse = mouseOn(page);
  for (const name of ["Show me", "Build", "Show me", "Build", "Show me"])
    await mouse.press(button(page, name));
  await mouse.move(await groundOf(page, 14, 14));
  await sees(page, part("move"), "Costs 20 coal");
  const [x, y] = (await page.textContent("[data-cursor]")).match(/\d+/g).map(Number);
  await mouse.press(await groundOf(page, x, y));
  await sees(page, "[data-stat=haul] b", /^6$/);
});

test("a road is laid by a click at each end", async () => {
  const page = await visit(HARBOR);
  await build(page, "mine", 3, 7);
  await build(page, "road", 3, 7);
  await mouseOn(page).move(await groundOf(page, 9, 12));
  await mouseOn(page).press(await groundOf(page, 3, 10));
  await sees(page, "[data-stat=coal] b", /^570$/);
  await mouseOn(page).press(await groundOf(page, 5, 12));
  await sees(page, part("move"), "Click the other end");
  await mouseOn(page).press(await groundOf(page, 9, 12));
  await said(page, "Laid road on 5 squares");
});

test("a road dragged behind a tall building follows the ground", async () => {
  const page = await visit("/play?game=harbor&seed=2761");
  await build(page, "mine", 4, 6);
  await build(page, "port", 0, 6);
  await build(page, "condos", 3, 7);
  await mouseOn(page).press(tool(page, "road"));
  await mouseOn(page).move(await groundOf(page, 4, 6));
  await page.mouse.down();
  await page.mouse.move(...(await groundOf(page, 0, 6)), { steps: 40 });
  await page.mouse.up();
  await said(page, "Laid road on 3 squares");
  await sees(page, "[data-stat=haul] b", /^[1-9]/);
});

test("a press on a building's top that slips is a click, whichever way it slips", async () => {
  const page = await visit(HARBOR);
  const mouse = mouseOn(page);
  await build(page, "condos", 6, 12);
  await mouse.press(tool(page, "move"));
  const [x, y] = await spot(page, 6.5, 12.5, 0.6);
  for (const [dx, dy] of [
    [7, 0],
    [-7, 0],
    [0, -7],
    [0, 14],
  ]) {
    await mouse.drag([x, y], [x + dx, y + dy]);
    await sees(page, "[data-cursor]", "6, 12. Condos");
    await mouse.press(button(page, "Cancel"));
  }
});

test("the card offers a double-click only with a tool that leaves the road there", async () => {
  const page = await visit(HARBOR);
  const mouse = mouseOn(page);
  const road = await groundOf(page, 5, 12);
  await mouse.drag(tool(page, "road"), road);
  await mouse.press(page.locator("[aria-label=Tools] [data-trash]"));
  await mouse.move(road);
  await sees(page, part("move"), "Rotate: press r.");
  await mouse.press(tool(page, "move"));
  await mouse.move(road);
  await sees(page, part("move"), "Rotate: double-click");
  await page.mouse.dblclick(...road);
  await said(page, "Rotated");
});

test("a click during a replay is answered", async () => {
  const page = await visit(HARBOR);
  for (const key of "nnt") await page.keyboard.press(key);
  await build(page, "house", 5, 12);
  await said(page, "This is a replay");
});

test("the cursor stays in view round the edge of a zoomed map", async () => {
  const page = await visit(HARBOR);
  const map = await page.locator("canvas[data-camera]").boundingBox();
  for (const key of "++++++HHKKJJKKLLHHJJLLKKJJHH") {
    await page.keyboard.press(key);
    const [x, y] = await groundOf(
      page,
      ...(await page.textContent("[data-cursor]")).match(/\d+/g).map(Number),
    );
    expect(Math.min(x - map.x, y - map.y, map.x + map.width - x, map.y + map.height - y)).toBeGreaterThan(0);
  }
});

test("Trash and Move take the tall building, not the one behind it", async () => {
  const page = await visit(HARBOR);
  const mouse = mouseOn(page);
  await build(page, "house", 5, 11);
  await build(page, "condos", 6, 12);
  await mouse.press(tool(page, "move"));
  await mouse.drag(await spot(page, 6.5, 12.5, 0.45), await groundOf(page, 4, 13));
  await sees(page, "[data-cursor]", "4, 13. Condos");
  await mouse.press(button(page, "Undo"));
  await mouse.press(page.locator("[aria-label=Tools] [data-trash]"));
  await mouse.press(await spot(page, 6.5, 12.5, 0.45));
  await said(page, "Trashed at 6,12");
});

test("a tile is dragged out, rotated, carried, dropped on a panel and trashed, and the hand scrolls", async () => {
  const page = await visit(HARBOR);
  const mouse = mouseOn(page);
  await mouse.press(button(page, "Magnifying glass"));
  await mouse.drag(tool(page, "road"), await groundOf(page, 5, 8));
  await said(page, "Laid road at 5,8");
  await mouse.press(tool(page, "move"));
  await mouse.press(await groundOf(page, 5, 8));
  await mouse.press(page.locator(part("move")).getByRole("button", { name: /Rotate/ }));
  await said(page, "Rotated");
  await mouse.drag(await groundOf(page, 5, 8), await groundOf(page, 4, 8));
  await said(page, "Moved it to 4,8");
  await mouse.drag(await groundOf(page, 4, 8), page.locator("aside h2"));
  await mouse.press(button(page, "Hand"));
  const [x, y] = await groundOf(page, 4, 8);
  await mouse.drag([x, y], [x + 50, y]);
  expect((await groundOf(page, 4, 8))[0]).toBeCloseTo(x + 50, 0);
  await mouse.press(button(page, "Hand"));
  await mouse.drag([x + 50, y], page.locator("[aria-label=Tools] [data-trash]"));
  await said(page, "Trashed at 4,8");
});

test("keys go to the game after a button or the chart was used", async () => {
  const page = await visit(HARBOR);
  await mouseOn(page).press(button(page, "Next turn"));
  for (const key of ["g", "Enter"]) await page.keyboard.press(key);
  await sees(page, "[aria-label=Inspector] p", "Mine");
  await sees(page, "aside h2", "Turn 1");
  await page.keyboard.press("n");
  await page.getByRole("slider").fill("0");
  await sees(page, "aside h2", "Turn 0");
  await page.keyboard.press("Escape");
  await page.keyboard.press("n");
  await sees(page, "aside h2", "Turn 3");
});

test("on a phone one tap only previews, wherever it lands, and two fingers pan", async () => {
  const page = await visit("/play?game=classic", PHONE);
  const finger = await fingerOn(page);
  await finger.press(tool(page, "house"));
  await finger.press(await groundOf(page, 9, 9));
  await sees(page, `${part("move")}${part("held")}`, "Costs $50");
  const [before] = await spot(page, 8, 8);
  await finger.touch("touchStart", [140, 300], [240, 300]);
  for (const shift of [20, 40]) await finger.touch("touchMove", [140 + shift, 300], [240 + shift, 300]);
  await finger.touch("touchEnd");
  expect((await spot(page, 8, 8))[0] - before).toBeGreaterThan(25);
  expect(await hasPlayed(page)).toBe(false);
});

test("from a small phone to a laptop, no card covers the map, and every control is in view", async () => {
  for (const game of ["classic", "region", "harbor"]) {
    const page = await visit(`/play?game=${game}`, PHONE);
    await page.keyboard.press("n");
    for (const [width, height] of [
      [360, 560],
      [414, 896],
      [740, 360],
      [820, 1100],
      [1024, 700],
      [1366, 640],
    ]) {
      await page.setViewportSize({ width, height });
      const corner = await spot(page, 0, 0);
      const faults = await page.evaluate(
        ([x, y, move]) => {
          const map = document.querySelector("canvas[data-camera]").getBoundingClientRect();
          const shown = (selector) =>
            [...document.querySelectorAll(selector)]
              .filter((each) => each.checkVisibility({ visibilityProperty: true }))
              .map((each) => ({
                name: each.ariaLabel ?? each.textContent,
                ...each.getBoundingClientRect().toJSON(),
              }));
          const covers = (box) =>
            box.left < map.right && box.right > map.left && box.top < map.bottom && box.bottom > map.top;
          const isCutOff = (box) =>
            box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
          return [
            ...(x < map.left || x > map.right || y < map.top || y > map.bottom
              ? [{ name: "the map's far corner" }]
              : []),
            ...shown(
              `[aria-label=Hint], ${move}, [role=status] > [data-tone], [aria-label=Inspector]`,
            ).filter(covers),
            ...shown("button:not([data-stat]), select").filter(
              (box) => Math.min(box.width, box.height) < 43.5,
            ),
            ...shown("[data-stat]").filter((box) => box.width < 24 || box.height < 43.5),
            ...shown(`button:not([data-stat]), select`).filter(isCutOff),
          ].map(({ name }) => name);
        },
        [...corner, part("move")],
      );
      expect([game, width, faults]).toEqual([game, width, []]);
    }
  }
});

// Open play on a small screen, with real touches.

import { expect, test } from "vitest";
import { button, fingerOn, groundOf, spot } from "./hands.ts";
import { PHONE, said, sees, visit } from "./visitor.ts";

const SHORT = { ...PHONE, viewport: { width: 360, height: 560 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 300 } };
const HARBOR = "/play?game=harbor&seed=1";
const MESSAGE = "[role=status] > [data-tone]";

test("a message gives way to the inspector when the map is tapped, or the clock runs", async () => {
  const page = await visit(HARBOR, PHONE);
  const finger = await fingerOn(page);
  await finger.press(button(page, "Next turn"));
  expect(await page.isVisible(MESSAGE)).toBe(true);
  await finger.press(await groundOf(page, 3, 7));
  await sees(page, "[aria-label=Inspector]", "Coal seam");
  expect(await page.isVisible(MESSAGE)).toBe(false);
  await finger.press(button(page, "Run"));
  await sees(page, "aside h2", /Turn ([3-9]|\d\d)/);
  await page.locator(MESSAGE).waitFor({ state: "hidden" });
});

test.each([SHORT, SIDEWAYS])(
  "at $viewport, tools have prices and descriptions, and no label is cut",
  async (options) => {
    const page = await visit("/play?game=harbor&starter=boom-town", options);
    await (await fingerOn(page)).press(page.locator("[data-tool=market]"));
    await said(page, /^Market, 100 coal\. Feeds/);
    expect([await page.isVisible(MESSAGE), await page.isVisible("[data-tool=mine] small")]).toEqual([
      true,
      true,
    ]);
    const cut = await page.$$eval("[data-stat] > :is(span, b)", (all) =>
      all
        .filter((each) => {
          const text = new Range();
          text.selectNodeContents(each);
          return (
            text.getBoundingClientRect().width > each.parentElement.clientWidth ||
            Number.parseFloat(getComputedStyle(each).fontSize) < 10
          );
        })
        .map(({ textContent }) => textContent),
    );
    expect(cut).toEqual([]);
  },
);

test("a pinch zooms after the first finger has begun to draw, and draws nothing", async () => {
  const page = await visit("/play?game=region", PHONE);
  const finger = await fingerOn(page);
  await finger.press(page.locator("[data-tool=residential]"));
  const width = async () => (await spot(page, 16, 0))[0] - (await spot(page, 0, 16))[0];
  const before = await width();
  const [x, y] = await groundOf(page, 8, 8);
  await Promise.all([finger.touch("touchStart", [x, y]), finger.touch("touchMove", [x - 30, y])]);
  await finger.touch("touchStart", [x - 30, y], [x + 30, y]);
  for (const shift of [45, 60]) await finger.touch("touchMove", [x - shift, y], [x + shift, y]);
  await finger.touch("touchEnd");
  expect((await width()) / before).toBeCloseTo(2, 1);
  expect(await button(page, "Undo").isEnabled()).toBe(false);
});

test.each([PHONE, SIDEWAYS])("at $viewport, a double tap on Show me only shows the move", async (options) => {
  const page = await visit(HARBOR, options);
  const { x, y, width, height } = await button(page, "Show me").boundingBox();
  const finger = await fingerOn(page);
  for (let tap = 0; tap < 2; tap++) await finger.press([x + width / 2, y + height / 2]);
  expect([await button(page, "Build").isVisible(), await button(page, "Undo").isEnabled()]).toEqual([
    true,
    false,
  ]);
});

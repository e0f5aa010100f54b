// A mouse that travels in steps and a finger that touches the glass, as a player's do.
import { drawn } from "../../../test/support/pages.ts";

/** Where a place on the map is on the screen, once the last change has been drawn. `up` is a height above it, in tiles. */
export function spot(page, x, y, up = 0) {
  return page.evaluate(
    async ([x, y, up]) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const canvas = document.querySelector("canvas[data-camera]");
      const { tile, origin, flat } = JSON.parse(canvas.dataset.camera);
      const { left, top } = canvas.getBoundingClientRect();
      return [
        left + origin.x + tile * (flat ? x : (x - y) / 2),
        top + origin.y + tile * (flat ? y : (x + y) / 4 - up),
      ];
    },
    [x, y, up],
  );
}

export const groundOf = (page, x, y) => spot(page, x + 0.5, y + 0.5);
export const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

async function middleOf(locator) {
  let box = await locator.boundingBox();
  if (!box) box = await locator.waitFor().then(() => locator.boundingBox());
  const { x, y, width, height } = box;
  return [x + width / 2, y + height / 2];
}

const placeOf = (target) => (Array.isArray(target) ? target : middleOf(target));

/** Each target is a point on the screen or a locator. */
export function mouseOn(page) {
  const move = async (target) => page.mouse.move(...(await placeOf(target)), { steps: 5 });
  const drag = async (from, to) => {
    await move(from);
    await page.mouse.down();
    if (to) await move(to);
    await page.mouse.up();
  };
  return { move, drag, press: (target) => drag(target, undefined) };
}

export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  const drag = async (from, to) => {
    const start = await placeOf(from);
    const end = await placeOf(to);
    const moveBy = (part) =>
      touch(
        "touchMove",
        start.map((value, axis) => value + part * (end[axis] - value)),
      );
    // Sent together, since a finger that rests while a busy page answers would make a long press.
    await Promise.all([touch("touchStart", start), moveBy(0.4)]);
    for (const part of [0.6, 0.8, 1]) await moveBy(part);
    await touch("touchEnd");
  };
  const press = async (target) => {
    await page.touchscreen.tap(...(await placeOf(target)));
    // The click comes a moment after the touch.
    await drawn(page);
  };
  return { touch, drag, press };
}

import { Controller, findGame, newGame } from "@simplecity/engine";
import { expect, test } from "vitest";
import { Camera } from "../src/map/camera.ts";
import { Pointer } from "../src/map/pointer.ts";

/** A game seen from above, so that a cell is a square of 40 pixels. */
function playing(id, tool, device = "mouse", pictureAt = () => undefined) {
  const controller = new Controller(newGame(findGame(id), id === "harbor" ? { seed: 1 } : {}).value);
  const camera = new Camera(controller.screen().size);
  Object.assign(camera, { flat: true, tile: 40, view: { width: 2000, height: 2000 } });
  const pointer = new Pointer(controller, camera, pictureAt);
  let time = 0;
  const send = (type, [x, y], more = {}) =>
    pointer.handle({ type, id: 1, device, button: 0, at: camera.toScreen(x, y), over: "map", time, ...more });
  const drag = (from, to, more = {}) => {
    time += more.soon ? 100 : 1000;
    if (device === "mouse") send("move", from);
    send("down", from);
    send("move", to, more);
    send("up", to, more);
  };
  const click = (at, more = {}) => drag(at, at, more);
  const pieceAt = (x, y) => controller.screen().scene.tile(x, y).piece?.name;
  if (tool) pointer.pick(tool);
  return { controller, camera, pointer, send, drag, click, pieceAt, history: controller.history };
}

test("a click that slips over a cell's edge buys one building", () => {
  const { drag, pieceAt } = playing("classic", "house");
  drag([2.97, 2.5], [3.05, 2.5]);
  expect([pieceAt(2, 2), pieceAt(3, 2)]).toEqual(["House", undefined]);
});

test("a hinted move ignores a passing mouse, is made by a click on it, and is dropped by one beside it", () => {
  const { controller, send, click, history, pieceAt } = playing("region");
  controller.command("hint");
  click([0.5, 0.5]);
  expect(history.length).toBe(0);
  controller.command("hint");
  const { from, to } = controller.screen().drag;
  send("move", [15.5, 15.5]);
  expect(controller.screen().drag.to).toEqual(to);
  click([from.x + 1.5, from.y + 1.5]);
  expect([pieceAt(to.x, to.y), pieceAt(to.x + 1, to.y + 1)]).toEqual(["Residential", undefined]);
});

test("Trash acts on the picture under the pointer, and a building goes on the ground there", () => {
  const { pointer, click, pieceAt } = playing("classic", "house", "mouse", () => ({ x: 3, y: 3 }));
  click([3.5, 3.5]);
  click([2.5, 2.5]);
  pointer.pick("remove");
  click([2.5, 2.5]);
  expect([pieceAt(2, 2), pieceAt(3, 3)]).toEqual(["House", undefined]);
});

test.each([
  ["panel", "House"],
  ["trash", undefined],
])("a tile dropped on the %s moves nowhere", (over, left) => {
  const { pointer, click, drag, pieceAt } = playing("harbor", "house");
  click([5.5, 11.5]);
  pointer.pick("move");
  drag([5.5, 11.5], [6.5, 12.5], { over });
  expect([pieceAt(5, 11), pieceAt(6, 12)]).toEqual([left, undefined]);
});

test("a double-click rotates the road under it, and nothing from the sky", () => {
  const { pointer, click, history } = playing("harbor", "road");
  click([5.5, 11.5]);
  click([5.5, 11.5]);
  pointer.pick("move");
  const edits = [
    [-3, -3],
    [5.5, 11.5],
  ].map((at) => {
    const before = history.length;
    click(at);
    click(at, { soon: true });
    return history.length - before;
  });
  expect(edits).toEqual([0, 1]);
});

test("a finger previews, then builds; dragged from a building that it has not selected, it pans", () => {
  const { controller, camera, pointer, click, drag, pieceAt } = playing("harbor", "house", "touch");
  click([5.5, 11.5]);
  expect([pieceAt(5, 11), controller.screen().preview.cost]).toEqual([undefined, 100]);
  click([5.5, 11.5]);
  pointer.pick("move");
  const { x } = camera.center;
  drag([5.5, 11.5], [7.5, 11.5]);
  expect([pieceAt(5, 11), camera.center.x]).toEqual(["House", x - 2]);
});

test("the hand shows no ghost, and gives the tool back", () => {
  const { controller, pointer, click, history } = playing("classic", "house");
  pointer.toggleHand();
  click([2.5, 2.5]);
  expect([controller.screen().preview, history.length]).toEqual([undefined, 0]);
  pointer.toggleHand();
  expect(controller.screen().tool.id).toBe("house");
});

test("a second finger drops the stroke that the first began", () => {
  const { controller, send } = playing("region", "residential", "touch");
  send("down", [2.5, 2.5]);
  send("move", [5.5, 5.5]);
  expect(controller.screen().drag).toBeDefined();
  send("down", [8.5, 8.5], { id: 2 });
  expect(controller.screen().drag).toBeUndefined();
});

test.each([
  ["harbor", "road"],
  ["region", "road"],
  ["region", "powerLine"],
])("in %s, a %s runs between two clicks on bare ground", (game, tool) => {
  const { click, pieceAt, history } = playing(game, tool);
  click([5.5, 11.5]);
  expect(history.length).toBe(0);
  click([8.5, 11.5]);
  expect([4, 5, 6, 7, 8, 9].filter((x) => pieceAt(x, 11))).toEqual([5, 6, 7, 8]);
});

test.each([
  ["mouse", "house"],
  ["mouse", "move"],
  ["touch", "road"],
])("in a replay, a %s with %s is told why nothing happens", (device, tool) => {
  const { controller, click, history } = playing("harbor", tool, device);
  controller.command("turn");
  controller.command("replay");
  click([5.5, 11.5]);
  expect(controller.screen().message.text).toMatch(/This is a replay/);
  expect(history.length).toBe(1);
});

test("the cursor stays in view wherever the keys take it, at any zoom", () => {
  for (const flat of [false, true])
    for (const view of [
      { width: 750, height: 560 },
      { width: 350, height: 200 },
    ])
      for (const tile of [30, 90, 220]) {
        const camera = Object.assign(new Camera({ width: 16, height: 16 }), { flat, view, tile });
        camera.pan(900, 0);
        for (let i = 0; i < 2000; i++) {
          const cell = { x: (i * 7 + (i >> 4)) % 16, y: (i >> (i % 5)) % 16 };
          camera.reveal(cell);
          const { x, y } = camera.toScreen(cell.x + 0.5, cell.y + 0.5);
          expect(Math.min(x, y, view.width - x, view.height - y)).toBeGreaterThan(69);
        }
      }
});

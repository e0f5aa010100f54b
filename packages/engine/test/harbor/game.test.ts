import { describe, expect, test } from "vitest";
import { draw } from "../../src/core/random.ts";
import { harbor } from "../../src/play.ts";
import { begin, hold, statOf, use } from "../support/playing.ts";
import { talk } from "../support/talk.ts";

const lines = (...commands) => talk("harbor", commands.join("\n")).output.split("\n").slice(0, -2);
const roads = ({ history }) =>
  harbor.encode(history.state).tiles.flatMap(({ x, y, sides }) => (sides ? `${x},${y} ${sides}` : []));

test("chance is mulberry32", () => {
  const chance = { random: 1 };
  expect([draw(chance), draw(chance), draw(chance)]).toEqual([2693262067, 11749833, 2265367787]);
});

test("coal moves only along roads that open toward each other", () => {
  expect(
    lines("build mine 8 10", "build port 8 12", "road ew 8 11", "turn", "rotate 8 11", "turn 2").slice(3),
  ).toEqual([
    "turn 1: dug 6, hauled 0 (coal 490, score 20)",
    "rotated to road ns at 8 11",
    "turn 2: dug 6, hauled 12 (coal 502, score 20)",
    "turn 3: dug 6, hauled 6 (coal 508, score 20)",
  ]);
});

test("a joined site finishes after eight turns", () => {
  const output = lines(
    "build port 0 1",
    "road ew 1 1",
    "build plot 2 1",
    "begin 2 1",
    "turn 7",
    "info 2 1",
    "turn",
  );
  expect(output.slice(-3)).toEqual([
    "2 1 land: site, work 7/8, joined",
    expect.any(String),
    expect.stringMatching(/^finished (ore|stadium) at 2 1$/),
  ]);
});

test.each([
  ["constructor", "unknown command"],
  ["turn 1001", "usage: turn [N]"],
  ["quit now", "usage: quit"],
  ["road nn 99 0", "usage: road SIDES X Y"],
  ["move 1 1 1 16", "off the map"],
  ["rotate 1 1", "nothing there"],
  ["move 5 5 5 5", "occupied"],
  ["rotate 5 5", "not a road"],
  ["begin 5 5", "no road to a port or factory"],
])("%s is refused", (command, refusal) => {
  expect(lines("build plot 5 5", command)[1]).toBe(`no: ${refusal}`);
});

describe("dragging a road", () => {
  test("chooses each tile's sides, and going back takes the path up again", () => {
    const controller = begin(harbor);
    use(controller, "road", [1, 1], [4, 1], [3, 1], [3, 2]);
    expect(roads(controller)).toEqual(["1,1 ew", "2,1 ew", "3,1 sw", "3,2 ns"]);
  });

  test("reshapes what it meets, for the difference in price, as one step", () => {
    const controller = begin(harbor);
    use(controller, "road", [1, 1], [3, 1]);
    expect(hold(controller, "road", [2, 2], [2, 1]).cost).toBe(15);
    controller.release();
    use(controller, "road", [3, 1], [3, 0]);
    expect(roads(controller)).toEqual(["3,0 ns", "1,1 ew", "2,1 esw", "3,1 nw", "2,2 ns"]);
    controller.command("undo");
    expect([roads(controller).length, statOf(controller, "coal")]).toEqual([4, 655]);
  });

  test("turns its ends toward the mine and the port beside them", () => {
    const controller = begin(harbor);
    use(controller, "mine", [3, 7]);
    use(controller, "port", [1, 5]);
    use(controller, "road", [3, 6], [1, 6]);
    expect(roads(controller)).toEqual(["1,6 ne", "2,6 ew", "3,6 sw"]);
  });
});

test("a tile can be carried, or dropped in the trash", () => {
  const controller = begin(harbor);
  use(controller, "house", [2, 2]);
  use(controller, "move", [2, 2], [5, 5]);
  expect(harbor.encode(controller.history.state).tiles).toEqual([{ x: 5, y: 5, kind: "house" }]);
  hold(controller, "move", [5, 5], [9, 9]);
  controller.discard();
  expect([harbor.encode(controller.history.state).tiles, statOf(controller, "coal")]).toEqual([[], 650]);
});

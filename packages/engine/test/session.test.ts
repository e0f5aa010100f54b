import { encodeText } from "@simplecity/common/encoding";
import { describe, expect, test } from "vitest";
import {
  Controller,
  classic,
  GAMES,
  History,
  harbor,
  makeSave,
  openFile,
  region,
  starterGame,
} from "../src/play.ts";
import { garden } from "./support/garden.ts";
import { begin, followHint, hold, snapshot, statOf, use } from "./support/playing.ts";
import { valueIn } from "./support/talk.ts";

function firstTown() {
  const controller = begin(classic);
  for (const [tool, cell] of [
    ["house", [4, 4]],
    ["clinic", [4, 5]],
    ["silverMine", [5, 4]],
  ])
    use(controller, tool, cell);
  return controller;
}

const texts = (preview) => preview.effects.map(({ text }) => text);

describe("a preview", () => {
  test("of the road that completes a route shows next turn's coal", () => {
    const controller = begin(harbor, { seed: 1 });
    for (const [tool, cell] of [
      ["mine", [3, 7]],
      ["port", [0, 7]],
      ["condos", [5, 8]],
      ["market", [6, 8]],
    ])
      use(controller, tool, cell);
    const preview = hold(controller, "road", [3, 7], [0, 7]);
    expect([preview.costText, texts(preview)]).toEqual([
      "Costs 20 coal",
      ["Score +1 next turn", "Next haul +16"],
    ]);
  });

  test("of a gold mine beside a home shows the people it costs, affordable or not", () => {
    const controller = firstTown();
    controller.command("turn");
    const preview = hold(controller, "goldMine", [3, 4]);
    expect(texts(preview)).toEqual(["Revenue +$24", "People -5 next turn"]);
    expect(preview.refusal.reason).toBe("That costs $400; you have $0.");
  });

  test("warns of a dead end, and the hint then says so", () => {
    const controller = begin(classic);
    use(controller, "house", [0, 0]);
    expect(hold(controller, "clinic", [0, 1]).warning).toBeUndefined();
    expect(hold(controller, "clinic", [5, 5]).warning).toContain("dead end");
    controller.release();
    expect(controller.screen().hint).toMatchObject({
      deadEnd: true,
      text: expect.stringContaining("$50 short"),
    });
  });

  test("on a large region leaves out the forecast", () => {
    const preview = hold(begin(region, { width: 200, height: 200 }), "residential", [0, 0], [3, 1]);
    expect(preview).toMatchObject({ cells: [{ x: 0, y: 0, width: 4, height: 2 }], effects: [] });
    expect(preview.scene.tile(3, 1).piece.kind).toBe("residential");
  });
});

describe("skipping ahead", () => {
  test("stops at the first turn that can pay, as one step", () => {
    const controller = firstTown();
    controller.pick("house");
    controller.command("skip");
    expect([controller.screen().turn, statOf(controller, "budget")]).toEqual([5, 64]);
    controller.command("undo");
    expect(controller.screen().turn).toBe(1);
  });

  test("gives up after 1,000 turns, changing nothing", () => {
    const controller = begin(classic);
    const before = makeSave(controller.history);
    controller.pick("hospital");
    controller.command("skip");
    expect([controller.screen().message.text, makeSave(controller.history)]).toEqual([
      expect.stringContaining("1,000 turns"),
      before,
    ]);
  });
});

describe("history", () => {
  test("seeks to any turn, inside a skip too, and charts each", () => {
    const controller = firstTown();
    controller.pick("house");
    controller.command("skip");
    expect(controller.history.series("budget").map(({ value }) => value)).toEqual([0, 0, 12, 34, 64]);
    expect(controller.history.series("budget", 3).map(({ turn }) => turn)).toEqual([1, 3, 5]);
    controller.seekTurn(3);
    expect([
      controller.screen().replaying,
      statOf(controller, "budget"),
      controller.history.position,
    ]).toEqual([true, 12, 7]);
    controller.command("resume");
    use(controller, "remove", [4, 5]);
    expect(controller.history.steps(3, controller.history.length).map((step) => step.length)).toEqual([2, 1]);
  });

  test("every position of a long game is the state that play had there", () => {
    const history = valueIn(starterGame(harbor, "boom-town"));
    const seen = [snapshot(history)];
    for (let i = 0; i < 3000; i++) {
      expect(history.perform([i % 3 ? harbor.nextTurn : { type: "rotate", x: 1, y: 7 }])).toBeUndefined();
      seen.push(snapshot(history));
    }
    for (let i = 0; i < 100; i++) {
      history.seek((i * 977) % 3001);
      expect(snapshot(history)).toBe(seen[history.position]);
    }
  });

  test.each([
    { actions: 20, effort: 1e9 },
    { actions: 1e9, effort: 240 },
  ])("folds its oldest moves away past %j, says so, and still saves", (limits) => {
    const controller = new Controller(new History(garden, garden.start({}, garden.standard), {}, limits));
    use(controller, "flower", [0, 0]);
    for (let day = 0; day < 20; day++) controller.command("turn");
    const { history } = controller;
    expect([history.length, history.turnAt(0), history.setup]).toEqual([15, 5, undefined]);
    expect(controller.screen().message.text).toContain("oldest moves");
    expect(valueIn(openFile(encodeText(makeSave(history)), "save", { games: [garden] })).history.length).toBe(
      15,
    );
  });
});

describe("guidance", () => {
  test.each([classic, region, harbor])(
    "following $title's hints from nothing gives a working town",
    (game) => {
      const controller = begin(game);
      for (let i = 0; i < 14; i++) followHint(controller);
      expect(
        statOf(controller, { classic: "revenue", region: "commercial", harbor: "haul" }[game.id]),
      ).toBeGreaterThan(0);
    },
  );

  test.each(GAMES.flatMap((game) => game.starters.map(({ id }) => [id, game])))(
    "the starter %s is alive",
    (id, game) => {
      const controller = new Controller(valueIn(starterGame(game, id)));
      const { stat, won } = controller.screen().goal;
      for (let i = 0; i < 4; i++) controller.command("turn");
      expect([won, controller.screen().turn > 3, statOf(controller, stat) > 0]).toEqual([
        undefined,
        true,
        true,
      ]);
    },
  );

  test("a move that has just been made is not shown as refused, until the cursor comes back to it", () => {
    const controller = begin(classic);
    use(controller, "house", [4, 4]);
    controller.command("turn");
    expect(controller.screen().preview).toBeUndefined();
    for (const key of "lh") controller.key(key);
    expect(controller.screen().preview.refusal.code).toBe("occupied");
  });

  test("inspection fills in the formula", () => {
    const controller = firstTown();
    controller.point({ x: 4, y: 4 });
    expect(controller.screen().inspection.map(({ text }) => text)).toContain("60 * (1 health - 0 gold) / 10");
  });

  test("a zone says why it is not growing", () => {
    const controller = begin(region);
    use(controller, "industrial", [0, 0], [1, 0]);
    const reason = () => controller.screen().inspection[2].text;
    expect(reason()).toBe("Must touch a power line, or 1 lived-in zone");
    use(controller, "powerLine", [2, 0]);
    controller.point({ x: 1, y: 0 });
    expect(reason()).toBe("Ready, waiting for workers");
  });

  test("a win stops the run, and is celebrated once", () => {
    const controller = new Controller(valueIn(starterGame(region, "metropolis")));
    controller.command("run");
    for (let i = 0; i < 99; i++) controller.tick();
    expect(controller.screen()).toMatchObject({ celebrating: true, running: false });
    controller.command("cancel");
    controller.command("turn");
    expect(controller.screen().celebrating).toBe(false);
  });
});

test("a power line drawn across a road keeps the road", () => {
  const controller = begin(region, { width: 3, height: 3 });
  use(controller, "road", [0, 1], [2, 1]);
  use(controller, "powerLine", [1, 0], [1, 2]);
  expect(region.encode(controller.history.state).rows).toEqual([".T.", "-#-", ".T."]);
});

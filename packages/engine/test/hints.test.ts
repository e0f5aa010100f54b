import { encodeText } from "@simplecity/common/encoding";
import { describe, expect, test } from "vitest";
import { draw } from "../src/core/random.ts";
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
  verifyCity,
} from "../src/play.ts";
import { begin, hold, statOf, use } from "./support/playing.ts";
import { valueIn } from "./support/talk.ts";

/** Show me and confirm, or a turn if the hint has no move. Nothing that it asks for may be refused. */
function follow(controller) {
  const { history } = controller;
  const { position } = history;
  const { hint } = controller.screen();
  for (const command of hint.tool ? ["hint", "confirm"] : ["turn"]) controller.command(command);
  expect(history.position, hint.text).toBeGreaterThan(position);
  return hint;
}

function playOut(controller) {
  const start = controller.screen().turn;
  let moves = 0;
  for (let i = 0; i < 400 && !controller.screen().goal.won; i++) if (follow(controller).tool) moves++;
  const { goal, turn } = controller.screen();
  expect(goal.won).toBeDefined();
  return { moves, turns: turn - start, title: goal.won.title };
}

/** A few hints, then strokes at random with money to spare. */
function strayed(game, seed) {
  const chance = { random: seed };
  const below = (count) => draw(chance) % count;
  const controller = begin(game, game === harbor ? { seed } : {});
  for (let i = 0; i < 6; i++) follow(controller);
  const { tools, size } = controller.screen();
  game.purse?.lend(controller.history.state, game === classic ? 20_000 : 1500);
  for (let i = 0; i < 40; i++) {
    const from = [below(size.width), below(size.height)];
    use(
      controller,
      tools[below(tools.length)].id,
      from,
      from.map((at) => at + below(5) - 2),
    );
  }
  // Enough to start earning again, so that this is no dead end.
  game.purse?.lend(controller.history.state, 150);
  return new Controller(controller.history);
}

/** A classic city from rows of the course's map letters. */
function cityOf(rows, budget = 0) {
  const city = classic.start({ size: 10 }, classic.standard);
  for (const [y, row] of rows.entries())
    city.codes.set(
      [...row].map((letter) => ".CHSGEA".indexOf(letter)),
      y * 10,
    );
  city.budget = budget;
  return new Controller(new History(classic, city));
}

describe("following the hints alone", () => {
  test.each([10, 14, 20])("wins classic at size %i", (size) => {
    const { turns, moves } = playOut(begin(classic, { size }));
    expect(turns).toBeLessThanOrEqual(25);
    expect(moves).toBeLessThanOrEqual(40);
  });

  test.each([
    [16, 16],
    [2, 2],
    [3, 3],
    [5, 8],
    [1, 20],
    [300, 1],
    [200, 200],
  ])("wins a region of %i by %i", (width, height) => {
    const { turns, moves } = playOut(begin(region, { width, height }));
    expect(turns).toBeLessThanOrEqual(25);
    expect(moves).toBeLessThanOrEqual(12);
  });

  test.each([0, 1, 2, 3, 4, 5, 9999, 20300131, 4294967295])("wins harbor with a medal on seed %i", (seed) => {
    const { title, moves } = playOut(begin(harbor, { seed }));
    expect(title).toMatch(/Gold|Silver/);
    expect(moves).toBeLessThanOrEqual(60);
  });

  test.each(GAMES.flatMap((game) => game.starters.map(({ id }) => [id, game])))(
    "wins the starter %s",
    (id, game) => {
      expect(playOut(new Controller(valueIn(starterGame(game, id)))).turns).toBeLessThanOrEqual(60);
    },
  );

  test.each(GAMES.filter(({ rounds }) => !rounds))("recovers $title after the player has strayed", (game) => {
    for (let seed = 1; seed <= 6; seed++)
      expect(playOut(strayed(game, seed)).turns).toBeLessThanOrEqual(game === harbor ? 80 : 60);
  });

  test.each(["E", "C", "S"])("rebuilds a classic city that is full of %s", (letter) => {
    const rows = ["SEC".padEnd(10, letter), ...Array(9).fill(letter.repeat(10))];
    expect(playOut(cityOf(rows)).turns).toBeLessThanOrEqual(60);
  });

  test("frees a mine that is walled in", () => {
    const controller = begin(harbor);
    for (let i = 0; i < 2; i++) follow(controller);
    for (const at of [
      [2, 7],
      [4, 7],
      [3, 6],
      [3, 8],
    ])
      use(controller, "house", at);
    expect(follow(controller).tool).toBe("move");
    expect(playOut(controller).title).toContain("medal");
  });

  test("begins harbor with a mine, a port and two squares of road, and region with 16 homes", () => {
    const controller = begin(harbor);
    expect([follow(controller).tool, follow(controller).tool]).toEqual(["mine", "port"]);
    controller.command("hint");
    expect(controller.screen().preview.cost).toBe(20);
    controller.command("confirm");
    expect(statOf(controller, "haul")).toBe(6);
    const zoning = begin(region);
    follow(zoning);
    expect(zoning.history.state.zoned).toBe(16);
  });
});

describe("classic's swings", () => {
  test("a hint explains a crash, both before and after it", () => {
    const controller = cityOf(["CACACACACS", "ACACACACA."]);
    controller.command("turn");
    expect(controller.screen().hint.text).toContain("People outnumber health");
    controller.command("turn");
    expect(statOf(controller, "population")).toBeLessThan(300);
    expect(controller.screen().hint.text).toContain("rush in past the city's health");
  });

  test("a hint blames a gold mine that empties a home", () => {
    const controller = cityOf(["EG.C.S"]);
    controller.history.state.people[0] = 10;
    expect(classic.hint(controller.history.state)).toMatchObject({
      text: expect.stringContaining("flee homes beside a Gold Mine"),
      tool: "remove",
      cells: [{ x: 1, y: 0 }],
    });
  });

  test("a swing wins with no hospital, and far less health than people", () => {
    const controller = cityOf(Array(5).fill(["CAACAACAAC", "AACAACAACA"]).flat().slice(0, 6));
    expect(statOf(controller, "rate")).toBeLessThan(1500);
    controller.command("turn");
    expect(controller.screen().goal.won).toBeDefined();
  });
});

describe("harbor", () => {
  test("shows the deadline of the best medal left", () => {
    const deadline = (turn) => harbor.goal({ ...harbor.start({}, harbor.standard), turn }).deadline;
    expect([45, 46, 80, 81].map(deadline)).toEqual([
      "Gold by turn 45",
      "Silver by turn 60",
      "Bronze by turn 80",
      undefined,
    ]);
  });

  test("marks low staffing", () => {
    const controller = begin(harbor);
    const staffing = () => controller.screen().stats.find(({ id }) => id === "staffing");
    use(controller, "mine", [3, 7]);
    expect(staffing()).toMatchObject({ value: 25, bad: true });
    use(controller, "condos", [1, 1]);
    use(controller, "market", [2, 1]);
    expect(staffing()).toMatchObject({ value: 100, bad: false });
  });

  test("warns before a road paves a seam, and not once it has", () => {
    const controller = begin(harbor);
    expect(hold(controller, "road", [1, 8], [5, 8]).warning).toBeUndefined();
    expect(hold(controller, "road", [1, 7], [5, 7]).warning).toContain("Paves a seam of 25");
    controller.release();
    expect(hold(controller, "road", [3, 7], [3, 9]).warning).toBeUndefined();
  });
});

describe("region's winning step", () => {
  /** Won, and then given a zone that comes to life a step later. */
  function wonAndGrown() {
    const controller = begin(region);
    const { turns } = playOut(controller);
    controller.command("cancel");
    use(controller, "residential", [3, 6]);
    controller.command("turn");
    return { controller, turns };
  }

  test("is kept, so the win is announced once", () => {
    const { controller, turns } = wonAndGrown();
    const { goal, turn, celebrating } = controller.screen();
    expect([goal.value, goal.won.turn, turn, celebrating]).toEqual([goal.target, turns, turns + 1, false]);
    const { state } = controller.history;
    expect(valueIn(region.decode(region.encode(state), region.standard, [])).wonOn).toBe(turns);
  });

  test("is found by replay in a save that lacks it", () => {
    const { controller, turns } = wonAndGrown();
    const save = JSON.parse(makeSave(controller.history));
    const bytes = encodeText(JSON.stringify({ ...save, state: { ...save.state, wonOn: undefined } }));
    const { history, notices } = valueIn(openFile(bytes, "save"));
    expect([notices, history.length, region.goal(history.state).won.turn]).toEqual([
      [],
      controller.history.length,
      turns,
    ]);
    expect(valueIn(verifyCity(bytes, "save", 1e7)).standing).toBeUndefined();
  });
});

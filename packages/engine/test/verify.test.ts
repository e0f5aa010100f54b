import { encodeText } from "@simplecity/common/encoding";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COSTLY, edited, played, wonClassic } from "../../../test/support/cities.ts";
import {
  anySeed,
  Controller,
  classic,
  GAMES,
  History,
  harbor,
  makeSave,
  openFile,
  rankedSeed,
  region,
  seedOfDay,
  starterGame,
  verifyCity,
} from "../src/play.ts";
import { snapshot } from "./support/playing.ts";
import { valueIn } from "./support/talk.ts";

const verify = (text, most = 50_000_000) => verifyCity(encodeText(text), "It", most);
const wonHarbor = played(harbor, { setup: { seed: 3 } });
const won = wonClassic();
const harborSave = makeSave(wonHarbor);
const classicSave = makeSave(won);

describe("what is believed", () => {
  test("an honest win is kept as sent, and ranked by its turn", () => {
    expect(valueIn(verify(harborSave))).toMatchObject({
      save: harborSave,
      standing: { seed: 3, wonOn: wonHarbor.state.wonOn },
    });
    expect(valueIn(verify(classicSave))).toMatchObject({
      standing: { wonOn: 19, seed: undefined },
      summary: {
        turn: 19,
        standardRules: true,
        goal: { target: 5000 },
        figures: { budget: won.state.budget },
      },
    });
  });

  test.each([
    ["an earlier win", harborSave, { wonOn: 5 }],
    ["a higher score", harborSave, { credit: 1e9 }],
    ["more coal", harborSave, { coal: 1e6 }],
    ["another seed", harborSave, { seed: 4 }],
    ["an edited budget", classicSave, { budget: 1e6 }],
    ["an earlier turn", classicSave, { turn: 3, wonOn: 3 }],
  ])("%s is refused", (_, save, change) => {
    const forged = edited(save, ({ state }) => ({ state: { ...state, ...change } }));
    expect(verify(forged)).toMatchObject({
      ok: false,
      error: "It has a history that does not lead to its state.",
    });
  });

  test("a move that could not be paid for is refused, with its place", () => {
    const forged = edited(classicSave, ({ history }) => ({
      history: [[{ type: "build", building: "hospital", x: 0, y: 0 }], ...history],
    }));
    expect(verify(forged).error).toBe(
      "It has a move that cannot be made, at history.0. Hospital costs $500; you have $150.",
    );
  });

  test.each([
    ["a win pasted in as the start", () => new History(harbor, harbor.copy(wonHarbor.state))],
    ["a win under easier rules", () => played(harbor, { settings: { ...harbor.standard, goal: 30 } })],
    ["a game that is not won", () => played(harbor, { upTo: 10 })],
    [
      "a won region",
      () => {
        const history = valueIn(starterGame(region, "metropolis"));
        while (!history.perform([region.nextTurn]));
        return history;
      },
    ],
  ])("%s may be shared, and is not ranked", (_, make) => {
    expect(valueIn(verify(makeSave(make()))).standing).toBeUndefined();
  });

  test("a win that was undone is not a win", () => {
    const history = played(harbor);
    history.seek(3);
    expect(valueIn(verify(makeSave(history))).standing).toBeUndefined();
  });

  test("a course's file, and a save with comments, become strict saves", () => {
    for (const text of ["R,I\nT,C\n", `// mine\n${classicSave}`]) {
      const { save } = valueIn(verify(text));
      const open = (source) => snapshot(valueIn(openFile(encodeText(source), "x")).history);
      expect([JSON.parse(save).format, open(save)]).toEqual(["simplecity", open(text)]);
    }
  });
});

describe("the bound on work", () => {
  test.each(Object.keys(COSTLY))("%s is past the limit", (name) => {
    expect(verify(COSTLY[name]())).toMatchObject({ ok: false, code: "past-limit" });
  });

  test("work that only playing reveals is counted", () => {
    expect(verify(harborSave, 256 * (wonHarbor.length + 1))).toMatchObject({ code: "past-limit" });
  });

  test.each(GAMES.filter((game) => game.leastEffort))(
    "$title never promises less work than it does",
    (game) => {
      const history = played(game, { upTo: 30 });
      const start = history.stateAt(0);
      const state = history.stateAt(0);
      const actions = history.steps(0, history.length).flat();
      expect(actions.length).toBeGreaterThan(5);
      for (const action of actions) {
        game.apply(state, action);
        expect(game.leastEffort(start, action)).toBeLessThanOrEqual(game.effort(state, action));
      }
    },
  );
});

test("the seed of the day changes at midnight UTC", () => {
  expect(
    ["2030-01-31T23:59:59Z", "2030-02-01T01:00:00+01:00"].map((time) =>
      seedOfDay(rankedSeed(harbor), new Date(time)),
    ),
  ).toEqual([20300131, 20300201]);
});

test("offered seeds lie in their choice's range", () => {
  const choice = { least: 10, most: 20, step: 5 };
  const seeds = [0, 0.1, 0.2, 0.3, 1].flatMap((chance, day) => [
    anySeed(choice, chance),
    seedOfDay(choice, new Date(day * 864e5)),
  ]);
  expect(new Set(seeds)).toEqual(new Set([10, 15, 20]));
});

describe("showing a game to a visitor", () => {
  test.each([0, 3000])("with %i idle turns it plays from the start to the end in seconds", (idle) => {
    const controller = new Controller(played(classic, { idle, upTo: idle + 15 }));
    controller.present();
    expect(controller.screen()).toMatchObject({ turn: 1, running: true });
    let waited = 0;
    for (; controller.screen().running; controller.tick()) waited += controller.screen().pace;
    expect([controller.screen().turn, waited > 5000 && waited < 15_000]).toEqual([idle + 15, true]);
    controller.command("resume");
    expect(controller.screen().pace).toBe(600);
  });

  test("a branch from any turn is that moment, can still be ranked, and leaves the game alone", () => {
    const before = makeSave(wonHarbor);
    const property = fc.property(fc.nat(200), (turn) => {
      const controller = new Controller(wonHarbor);
      controller.present(turn);
      const branch = controller.branch();
      expect(harbor.encode(branch.state)).toEqual(
        harbor.encode(wonHarbor.stateAt(wonHarbor.positionOfTurn(turn))),
      );
      expect(branch.setup).toEqual({ seed: 3 });
      branch.perform([harbor.nextTurn]);
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
    expect(makeSave(wonHarbor)).toBe(before);
  });
});

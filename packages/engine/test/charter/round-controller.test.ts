import { expect, test } from "vitest";
import { placeGreedily } from "../../src/charter/ghosts.ts";
import { RoundController } from "../../src/islands.ts";
import { charter, newGame, variantFrom } from "../../src/play.ts";
import { valueIn } from "../support/talk.ts";
import { actionsOf, after, BOT_WINS, lay, layBadly } from "./playing.ts";

const ROUNDS = BOT_WINS.get(1);
const newZones = (controller) => controller.screen().cells.filter(({ zone }) => zone?.isNew);

test("the keys alone play a round", () => {
  const controller = new RoundController(after(0));
  expect(controller.screen()).toMatchObject({ stage: "card", tool: undefined });
  controller.key("2");
  while (controller.screen().stage === "place") {
    const { cells, cursor } = controller.screen();
    const to = cells.find(({ ghost }) => ghost?.isBest) ?? cells.find(({ isFree }) => isFree);
    for (let i = 0; i < Math.abs(to.x - cursor.x); i++) controller.key(to.x > cursor.x ? "ArrowRight" : "h");
    for (let i = 0; i < Math.abs(to.y - cursor.y); i++) controller.key(to.y > cursor.y ? "j" : "ArrowUp");
    controller.key("Enter");
  }
  controller.key("b");
  expect(controller.screen().building.phase).toBe("growing");
  controller.key("1");
  expect(controller.screen()).toMatchObject({ round: 2, stage: "pack", building: undefined });
});

test("Enter on a cell that is taken says why not, and a click there only inspects it", () => {
  const controller = new RoundController(after(0));
  controller.key("1");
  controller.point(controller.screen().cells.find(({ ground }) => ground === "rock"));
  controller.use();
  expect(controller.screen().message.tone).toBe("plain");
  controller.key("Enter");
  expect(controller.screen().message).toMatchObject({ tone: "bad", text: expect.stringContaining("rock") });
});

test("picks and pieces can be changed until Build, which cannot be undone", () => {
  const controller = new RoundController(after(1));
  lay(controller, ROUNDS[1]);
  const other = controller.screen().packs.find(({ isPicked }) => !isPicked);
  const shared = [..."RIC"].map((zone) =>
    Math.min(...[other.id, ROUNDS[1].pack].map((pack) => pack.split(zone).length - 1)),
  );
  controller.pickPack(other.id);
  expect(newZones(controller)).toHaveLength(shared.reduce((a, b) => a + b));
  controller.command("undo");
  controller.point(ROUNDS[1].pieces[1]);
  controller.use();
  expect([newZones(controller).length, controller.screen().tool]).toEqual([3, ROUNDS[1].pieces[1].zone]);
  controller.use();
  controller.command("build");
  controller.skip();
  controller.command("undo");
  expect(controller.screen()).toMatchObject({ round: 3, canUndo: false, message: { tone: "bad" } });
});

test("Build plays the growth out, and then counts up to the score, charter by charter", () => {
  const controller = new RoundController(after(6));
  lay(controller, ROUNDS[6]);
  const { score, cells } = controller.screen();
  controller.command("build");
  const seen = [];
  for (; controller.screen().building; controller.tick()) seen.push(controller.screen());
  const people = (screen, key) => screen.map(({ zone }) => zone?.[key]);
  expect(people(seen[0].cells, "peopleNow")).toEqual(people(cells, "peopleNow"));
  expect(people(seen.at(-1).cells, "peopleNow")).toEqual(people(cells, "people"));
  const totals = seen.map(({ building }) => building.total);
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  expect(totals.at(-1)).toBe(score);
  const multiplying = controller.screen().held.filter(({ factor }) => factor);
  expect(controller.screen().receipt.passes.map(({ card }) => card?.id)).toEqual([
    undefined,
    ...multiplying.map(({ id }) => id),
  ]);
});

test("building below the target asks first, and any other move withdraws the question", () => {
  const controller = new RoundController(after(0));
  layBadly(controller);
  controller.command("build");
  expect(controller.screen().question).toMatch(/short of 15. Building now ends the game/);
  controller.use();
  controller.use();
  controller.command("build");
  controller.command("cancel");
  expect(controller.screen()).toMatchObject({ stage: "build", question: undefined });
  controller.command("build");
  controller.command("build");
  controller.skip();
  expect(controller.screen().ending.outcome).toMatchObject({ roundsPassed: 0, isWon: false });
});

test("every zone says why it stopped, and its sum comes to its points", () => {
  const causes = new Set();
  for (const [seed, rounds] of [...BOT_WINS].slice(0, 6)) {
    // On every other island, shops take two goods a person, so that some run short of them.
    const { settings } = valueIn(
      variantFrom({
        game: "charter",
        targets: Array(10).fill(0),
        zones: { commercial: { goods: 1 + (seed % 2) } },
      }),
    );
    const history = valueIn(newGame(charter, { seed, deck: 16 }, settings));
    history.perform(rounds.slice(0, 5).flatMap(actionsOf));
    const controller = new RoundController(history);

    layBadly(controller);
    for (const cell of controller.screen().cells.filter(({ zone }) => zone)) {
      controller.point(cell);
      const [, sum, reason] = controller.screen().inspection;
      const [people, pollution = 0] = sum.text.match(/\d+(?= (people|person|pollution))/g);
      const factors = sum.text.match(/(?<=× )\d+/g) ?? [];
      expect(factors.reduce((points, factor) => points * factor, people - pollution)).toBe(cell.zone.points);
      const [, needs, has] = /needs (\d+) .* has (\d+)/.exec(reason.text) ?? [0, 1, 0];
      expect(Number(has)).toBeLessThan(Number(needs));
      expect(reason.style === "bad").toBe(cell.zone.stop.cause.startsWith("no "));
      causes.add(cell.zone.stop.cause);
    }
  }
  expect([...causes].sort()).toEqual(["few neighbors", "full", "no goods", "no power", "no workers"]);
});

test("the move that a loss names does score what it says", () => {
  const targets = charter.rounds.view(after(10).state).scores;
  const controller = new RoundController(after(3, { ...charter.standard, targets }));
  lay(controller, { ...ROUNDS[3], pieces: ROUNDS[3].pieces.slice(0, -1) });
  controller.point(controller.screen().cells.findLast(({ ghost }) => ghost?.staysEmpty));
  for (const command of ["use", "build", "build"]) controller.command(command);
  controller.skip();
  const { ending, target, score } = controller.screen();
  expect(ending.title).toMatch(`${target - score} short in round`);
  const { history } = controller;
  const state = history.stateAt(history.position - 1);
  const [from, to] = ending.marks;
  const { zone } = state.picks.pieces.find(({ x, y }) => x === from.x && y === from.y);
  charter.apply(state, charter.rounds.lift(from));
  charter.apply(state, charter.rounds.place(zone, to));
  expect(ending.lines[1]).toMatch(new RegExp(`^Moving the .* ${charter.rounds.view(state).score}: enough`));
});

test("a layout or an earlier charter that a loss names does score what it says", () => {
  const named = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const state = charter.start({ seed, deck: 16 }, charter.standard);
    const rounds = [];
    while (!charter.rounds.outcome(state)) {
      const { charters, packs } = state.island.offers[rounds.length];
      const { pieces } = placeGreedily(state, { charter: charters[0], pack: packs[0], pieces: [] });
      rounds.push({ card: charters[0], pack: packs[0], pieces });
      for (const action of actionsOf(rounds.at(-1))) charter.apply(state, action);
    }
    const { lines, marks } = charter.rounds.view(state).ending;
    const [, text, score] = /^(.*) would have scored (\d+)/.exec(lines[1]) ?? [];
    const card = charter.rounds.cards.find(({ name }) => text?.startsWith(`Taking ${name}`))?.id;
    const earlier = /in round (\d+)/.exec(text);
    const zones = text
      ?.match(/(?<=a )\w+(?= on [A-I]\d)/g)
      ?.map((name) => ({ home: "R", factory: "I", shop: "C" })[name]);
    if (earlier) rounds[earlier[1] - 1].card = card;
    else if (zones) {
      const pieces = marks.map((at, i) => ({ ...at, zone: zones[i] }));
      rounds.push({ card: card ?? rounds.at(-1).card, pack: zones.join(""), pieces });
      rounds.splice(-2, 1);
    } else continue;
    const again = charter.start({ seed, deck: 16 }, charter.standard);
    for (const action of rounds.flatMap(actionsOf)) expect(charter.apply(again, action)).toBeUndefined();
    expect(charter.rounds.view(again).scores.at(-1)).toBe(Number(score));
    named.add(earlier ? "charter" : "layout");
  }
  expect(named.size).toBe(2);
});

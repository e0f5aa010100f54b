import { describe, expect, test } from "vitest";
import { shippedIslands } from "../../src/charter/daily.ts";
import { addDays, FIRST_DAY } from "../../src/core/calendar.ts";
import { draw } from "../../src/core/random.ts";
import { dailyIsland } from "../../src/islands.ts";
import { charter, makeSave, newGame, openFile, parseVariant } from "../../src/play.ts";
import { bytes, talk, utf16, valueIn } from "../support/talk.ts";
import { LiteralCharter } from "./literal.ts";
import { actionsOf, after, BOT_WINS } from "./playing.ts";

const { rounds } = charter;
const variant = (rules) => parseVariant(bytes(JSON.stringify({ game: "charter", ...rules })), "rules.json");
const LETTERS = { land: ".", water: "~", rock: "X", tree: "&", line: "T" };
const rowsOf = (state) =>
  rounds
    .view(state)
    .cells.map(({ ground }) => LETTERS[ground])
    .join("")
    .match(/.{9}/g);

test("every island has 53 free cells, 18 of water, 4 rocks, 4 trees and 2 lines, and offers no charter twice", () => {
  for (let seed = 0; seed < 50; seed++) {
    const state = charter.start({ seed }, charter.standard);
    const text = rowsOf(state).join("");
    expect([...".~X&T"].map((letter) => text.split(letter).length - 1)).toEqual([53, 18, 4, 4, 2]);
    expect(state.island.offers.map(({ charters }) => charters.length)).toEqual([
      3, 0, 3, 0, 3, 0, 3, 0, 0, 0,
    ]);
    expect(new Set(state.island.offers.flatMap(({ charters }) => charters)).size).toBe(12);
  }
});

test("the bot's games and random ones score as the literal rules do, and the ghost, the forecast and the count all agree with Build", () => {
  const { settings } = valueIn(variant({ targets: Array(10).fill(0) }));
  const fired = new Set();
  const costs = [];
  for (let seed = 1; seed <= 20; seed++) {
    const rng = { random: seed };
    const pick = (items) => items[draw(rng) % items.length];
    const state = charter.start({ seed, deck: 16 }, settings);
    const literal = new LiteralCharter(rowsOf(state));
    const play = (action) => expect(charter.apply(state, action)).toBeUndefined();
    for (const [round, offer] of state.island.offers.entries()) {
      const bot = seed <= 12 ? BOT_WINS.get(seed)?.[round] : undefined;
      const card = bot ? bot.card : pick(offer.charters);
      if (card) play(rounds.pickCard(card));
      if (card) literal.take(card);
      const pack = bot?.pack ?? pick(offer.packs);
      play(rounds.pickPack(pack));
      let promised = 0;
      for (const [i, zone] of [...pack].entries()) {
        const near = (cell) => literal.around(cell).filter(({ kind }) => "RICT".includes(kind)).length;
        const free = literal.cells.filter(({ kind }) => kind === ".");
        const cell = bot
          ? literal.cells[bot.pieces[i].y * 9 + bot.pieces[i].x]
          : [pick(free), pick(free), pick(free)].sort((a, b) => near(b) - near(a))[0];
        const view = i === pack.length - 1 && rounds.view(state, zone);
        promised = view && view.score + view.cells[cell.y * 9 + cell.x].ghost.gain;
        play(rounds.place(zone, cell));
        cell.kind = zone;
      }
      const { frames, passes } = rounds.buildReport(state);
      play(charter.nextTurn);
      while (literal.step());
      expect(frames.at(-1)).toEqual(literal.cells.map(({ people }) => people));
      expect([charter.stats(state)[0].value, promised, passes.at(-1).total]).toEqual(
        Array(3).fill(literal.score()),
      );
      for (const { card, added } of passes) if (card && added > 0) fired.add(card.id);
    }
    const [, cost] = /^Pollution costs .* (\d+) point/.exec(rounds.view(state).advice) ?? [];
    if (!cost) continue;
    const score = literal.score();
    literal.pollution = () => [];
    costs.push([Number(cost), literal.score() - score]);
  }
  expect(fired.size).toBe(12);
  expect(costs.length).toBeGreaterThan(0);
  for (const [told, literal] of costs) expect(told).toBe(literal);
});

describe("an illegal move is refused with its reason, and changes nothing", () => {
  const place = (zone, x, y) => ({ type: "place", zone, x, y });
  const pack = { type: "pack", letters: "RICC" };
  const on = (ground) => rounds.view(after(0).state).cells.find((cell) => cell.ground === ground);
  test.each([
    [0, [{ type: "build" }], "Take a charter first."],
    [0, [{ type: "charter", id: "constructor" }], /"constructor" is not offered: take .+, .+ or /],
    [1, [{ type: "charter", id: "malls" }], "This round offers no charter."],
    [1, [place("R", 4, 4)], "Take a pack first."],
    [1, [{ type: "build" }], "Take a pack first."],
    [0, [pack], 'The pack "RICC" is not offered: take RRRRIC.'],
    [1, [pack, place("R", 9, 0)], "That is off the map."],
    [1, [pack, place("R", 0, 0)], "Nothing can be built on water."],
    [1, [pack, place("R", on("rock").x, on("rock").y)], "Nothing can be built on a rock."],
    [1, [pack, place("R", on("line").x, on("line").y)], "Nothing can be built on a power line."],
    [1, [pack, place("R", 5, 4)], "There is a zone there already."],
    [1, [pack, place("R", 7, 2), place("I", 7, 2)], "There is a zone there already."],
    [1, [pack, place("R", 7, 2), place("R", 8, 2)], "The pack has no home left to place."],
    [1, [pack, place("R", 7, 2), { type: "build" }], "Place the whole pack first: 3 pieces to go."],
    [1, [{ type: "lift", x: 5, y: 4 }], "That was built in an earlier round, so it stays."],
    [10, [pack], "The game is over."],
  ])("after %i rounds, %j", (built, actions, reason) => {
    const history = after(built);
    expect(history.perform(actions.slice(0, -1))).toBeUndefined();
    const before = makeSave(history);
    expect(charter.apply(history.state, actions.at(-1)).reason).toMatch(reason);
    expect(makeSave(history)).toBe(before);
  });
});

test("each island that ships is won by the bot's moves, with its par", () => {
  const { daily, spare } = shippedIslands();
  for (const { seed, deck, par } of [...daily, ...spare]) {
    const state = charter.start({ seed, deck }, charter.standard);
    for (const action of BOT_WINS.get(seed).flatMap(actionsOf)) charter.apply(state, action);
    expect([seed, rounds.outcome(state)]).toEqual([seed, { roundsPassed: 10, score: par, isWon: true }]);
  }
});

test("each day has an island of its own, until 2028-01-16", () => {
  const seeds = Array.from({ length: 392 }, (_, day) => dailyIsland(addDays(FIRST_DAY, day)).seed);
  expect(new Set([...seeds, ...shippedIslands().spare.map(({ seed }) => seed)]).size).toBe(
    392 + shippedIslands().spare.length,
  );
});

describe("a rules file", () => {
  const lighthouses = {
    name: "Lighthouses",
    zone: "commercial",
    when: { count: "water", least: 3 },
    factor: 5,
  };

  test("adds a charter with one entry, which is dealt and described, and leaves games of the old deck as they were", () => {
    const { settings } = valueIn(variant({ charters: { lighthouses } }));
    const offers = Array.from(
      { length: 30 },
      (_, seed) => rounds.view(valueIn(newGame(charter, { seed }, settings)).state).cards,
    );
    expect(offers.flat().find(({ id }) => id === "lighthouses").text).toBe(
      "Shops with 3+ cells of water around them score ×5.",
    );
    expect(rounds.outcome(after(10, settings).state)).toEqual(rounds.outcome(after(10).state));
  });

  test("is kept in the save", () => {
    const history = after(2, valueIn(variant({ zones: { commercial: { worth: 50 } } })).settings);
    const { state } = valueIn(openFile(bytes(makeSave(history)), "save")).history;
    expect(rounds.view(state).scores).toEqual(rounds.view(history.state).scores);
    expect(rounds.view(state).scores[0]).toBeGreaterThan(rounds.view(after(2).state).scores[0]);
  });

  test.each([
    [{ targets: Array(14).fill(1) }, "an island has 53 free cells"],
    [{ targets: [1, 2] }, "list rounds from 1 to 2"],
    [{ charterRounds: [1, 2, 3, 4, 5, 6, 7, 8, 9] }, "no charter is offered twice"],
    [{ packs: ["RRI", "RIR", "RRC"] }, "all differ"],
    [{ firstPack: "RRX" }, "letters R, I and C"],
    [{ charters: { idle: { name: "Idle" } } }, "have a factor"],
    [{ charters: { Big: lighthouses } }, "small letters"],
    [{ charters: { 7: lighthouses } }, "small letters"],
  ])("%j is refused", (rules, cause) => expect(variant(rules).error).toContain(cause));
});

describe("the dialogue", () => {
  const lines = BOT_WINS.get(1)
    .flatMap(actionsOf)
    .map((action) => Object.values(action).join(" "));
  const scores = (input) => talk("charter", input).output.match(/^round \d+ score \d+/gm);

  test("prints each round's score, however the transcript was saved", () => {
    const expected = rounds.view(after(10).state).scores.map((score, i) => `round ${i + 1} score ${score}`);
    expect(scores(`new 1\n${lines.join("\n")}\n`)).toEqual(expected);
    expect(scores(`new 1 # again\r${lines.join("\r")}`)).toEqual(expected);
    expect(scores(utf16(`NEW 1 # again\r\n\r\n${lines.join(" \r\n").toUpperCase()}`))).toEqual(expected);
  });

  test("says why it refuses, and goes on", () => {
    expect(talk("charter", "build\nplace X 1 1\nnew -1\nfly\ninfo 9 9\n").output.split("\n")).toEqual([
      "no: take a charter first",
      "no: usage: place R|I|C X Y",
      "no: usage: new SEED",
      "no: unknown command",
      "no: that is off the map",
      "bye after round 0",
      "",
    ]);
  });
});

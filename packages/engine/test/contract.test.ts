import { encodeText } from "@simplecity/common/encoding";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  APP_COMMANDS,
  COMMANDS,
  Controller,
  GAMES,
  makeSave,
  newGame,
  openFile,
  starterGame,
} from "../src/play.ts";
import { CURSOR_KEYS } from "../src/session/commands.ts";
import { garden } from "./support/garden.ts";
import { snapshot } from "./support/playing.ts";
import { holds } from "./support/properties.ts";
import { valueIn } from "./support/talk.ts";

const games = [...GAMES, garden];
const cell = fc.record({ x: fc.integer({ min: -1, max: 16 }), y: fc.integer({ min: -1, max: 16 }) });
const stroke = fc.record({ tool: fc.nat(99), cells: fc.array(cell, { minLength: 1, maxLength: 3 }) });
const moves = fc.oneof(stroke, stroke, fc.constantFrom("turn", "turn", "undo", "redo", "skip", "shortcut"));
const anyIntent = fc.oneof(
  moves,
  fc.constantFrom(...Object.keys(COMMANDS)),
  fc.record({ turn: fc.integer({ min: -2, max: 9 }) }),
);
const plays = (intent) => fc.array(intent, { maxLength: 25, size: "max" });

function intend(controller, intent) {
  if (typeof intent === "string") controller.command(intent);
  else if ("turn" in intent) controller.seekTurn(intent.turn);
  else {
    const { tools } = controller.screen();
    controller.pick(tools[intent.tool % tools.length].id);
    for (const [i, at] of intent.cells.entries()) {
      controller.point(at);
      if (i === 0) controller.press();
    }
    controller.release();
  }
}

describe.each(games)("$title", (game) => {
  const openings = fc.constantFrom(undefined, ...game.starters.map(({ id }) => id));
  const open = (starter) => {
    const history = valueIn(starter ? starterGame(game, starter) : newGame(game));
    // This controller has no intent for a game's offers, so the first card is taken for it.
    const card = game.rounds?.view(history.state).cards[0];
    if (card) history.perform([game.rounds.pickCard(card.id)]);
    return new Controller(history);
  };

  test("random play never throws, and looking changes nothing", () => {
    holds(
      fc.property(openings, plays(anyIntent), (starter, intents) => {
        const controller = open(starter);
        const statIds = controller.screen().stats.map(({ id }) => id);
        for (const intent of intents) {
          intend(controller, intent);
          controller.tick();
          const before = snapshot(controller.history);
          const { scene, cursor, stats, inspection, goal } = controller.screen();
          expect(scene.tile(cursor.x, cursor.y).ground).toBeDefined();
          expect(stats.map(({ id }) => id)).toEqual(statIds);
          expect(JSON.stringify([stats.map(({ text }) => text), inspection, goal])).not.toMatch(
            /NaN|undefined|null/,
          );
          expect(snapshot(controller.history)).toBe(before);
        }
      }),
      20,
    );
  });

  test("a refused move changes nothing, and the preview knew", () => {
    let refusals = 0;
    holds(
      fc.property(openings, plays(stroke), (starter, strokes) => {
        const controller = open(starter);
        const { history } = controller;
        for (const { tool, cells } of strokes) {
          const { tools } = controller.screen();
          controller.pick(tools[tool % tools.length].id);
          controller.point(cells[0]);
          controller.press();
          controller.point(cells.at(-1));
          const { preview } = controller.screen();
          const before = makeSave(history);
          const funds = game.purse?.funds(history.state) ?? 0;
          controller.release();
          if (preview?.refusal) refusals++;
          expect(makeSave(history) === before).toBe(!preview || preview.refusal !== undefined);
          if (preview && !preview.refusal)
            expect(game.purse?.funds(history.state) ?? 0).toBe(funds - preview.cost);
        }
      }),
      15,
    );
    expect(refusals).toBeGreaterThan(0);
  });

  test("undo goes back one gesture, and redo then is the identity", () => {
    holds(
      fc.property(openings, plays(fc.oneof(stroke, fc.constantFrom("turn", "skip"))), (starter, intents) => {
        const controller = open(starter);
        const { history } = controller;
        for (const intent of intents) {
          const before = snapshot(history);
          const length = history.length;
          intend(controller, intent);
          if (history.length === length) continue;
          const after = snapshot(history);
          history.undo();
          expect(snapshot(history)).toBe(before);
          history.redo();
          expect(snapshot(history)).toBe(after);
        }
      }),
      15,
    );
  });

  test("saving and loading at every move gives the same game as not doing so", () => {
    holds(
      fc.property(openings, plays(moves), (starter, intents) => {
        const steady = open(starter);
        let reloaded = open(starter);
        for (const intent of intents) {
          const { tool, cursor } = steady.screen();
          reloaded.pick(tool.id);
          reloaded.point(cursor);
          intend(steady, intent);
          intend(reloaded, intent);
          const opened = valueIn(openFile(encodeText(makeSave(reloaded.history)), "save", { games }));
          expect(opened.notices).toEqual([]);
          reloaded = new Controller(opened.history);
          expect(makeSave(reloaded.history)).toBe(makeSave(steady.history));
        }
      }),
      10,
    );
  });

  test("its settings pass their own schema, and no two keys clash", () => {
    expect(game.settingsSchema.parse(game.standard)).toEqual(game.standard);
    const commands = [...Object.values(COMMANDS), ...Object.values(APP_COMMANDS), ...open().screen().tools];
    const keys = [...commands.map(({ key }) => key), ...Object.keys(CURSOR_KEYS)];
    expect(new Set(keys).size).toBe(keys.length);
    expect(JSON.stringify(game.instructions(game.standard))).not.toMatch(/NaN|undefined/);
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { draw } from "../../src/core/random.ts";
import { region } from "../../src/play.ts";
import { CODE_SHIFT, RANK_SHIFT } from "../../src/region/cell-word.ts";
import { regionRules } from "../../src/region/rules.ts";
import { CODE, STANDARD_REGION } from "../../src/region/settings.ts";
import { WaitingLine } from "../../src/region/waiting-line.ts";
import { holds } from "../support/properties.ts";
import { expectSamePlay, layouts, moves } from "./random.ts";

test("the fast game equals the literal one, painted over or not", () => {
  holds(
    fc.property(layouts, moves, (rows, actions) =>
      expectSamePlay(rows, actions, regionRules(STANDARD_REGION)),
    ),
    300,
  );
});

test("they are equal under any needs", () => {
  const needs = fc.array(fc.nat(4), { minLength: 1, maxLength: 9 });
  holds(
    fc.property(layouts, moves, fc.tuple(needs, needs, needs), (rows, actions, lists) => {
      const settings = structuredClone(STANDARD_REGION);
      for (const [i, zone] of Object.values(settings.zones).entries()) zone.needs = lists[i];
      expectSamePlay(rows, actions, regionRules(settings));
    }),
  );
});

test("a waiting line serves the highest rank, then the least place, however often its cells have moved", () => {
  const land = region.start({ width: 1000, height: 1000 }, region.standard);
  holds(
    fc.property(fc.nat(), fc.constantFrom(5, 9000), (seed, moves) => {
      const state = { random: seed };
      const pick = (items) => items[draw(state) % items.length];
      const words = new Int32Array(land.codes.length);
      const ranks = new Map();
      const line = new WaitingLine(land, words, CODE.industrial);
      const cells = Array.from({ length: 1 + (moves >> 2) }, () => draw(state) % words.length);
      for (let i = 0; i < moves; i++) {
        const cell = pick(cells);
        const rank = pick([-1, 0, 1, 70]);
        if (ranks.delete(cell)) line.size--;
        words[cell] = ((rank + 1) << RANK_SHIFT) | (CODE.industrial << CODE_SHIFT);
        if (rank < 0) continue;
        ranks.set(cell, rank);
        line.join(rank, cell);
      }
      const served = [];
      while (line.size > 0) {
        served.push(line.serve());
        words[served.at(-1)] = 0;
      }
      expect(served).toEqual(
        [...ranks].sort(([a, first], [b, second]) => second - first || a - b).map(([cell]) => cell),
      );
    }),
    30,
  );
});

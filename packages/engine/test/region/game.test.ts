import fc from "fast-check";
import { expect, test } from "vitest";
import { regionRules } from "../../src/region/rules.ts";
import { STANDARD_REGION } from "../../src/region/settings.ts";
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

test("a waiting line serves the highest rank, then the least place, however far apart", () => {
  const entries = fc.uniqueArray(fc.tuple(fc.nat(5), fc.nat(99_999)), { selector: ([, place]) => place });
  holds(
    fc.property(entries, (all) => {
      const line = new WaitingLine(100_000);
      for (const entry of all) line.join(...entry);
      for (const entry of all.slice(0, 2)) line.leave(...entry);
      const order = all.slice(2).sort((a, b) => b[0] - a[0] || a[1] - b[1]);
      expect(order.map(() => line.serve())).toEqual(order.map(([, place]) => place));
      expect(line.size).toBe(0);
    }),
  );
});

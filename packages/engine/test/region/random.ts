import fc from "fast-check";
import { expect } from "vitest";
import { applyToRegion } from "../../src/region/actions.ts";
import { rowOf } from "../../src/region/land.ts";
import { pollutionOf } from "../../src/region/pollution.ts";
import { CELLS } from "../../src/region/settings.ts";
import { copyRegion, startRegion } from "../../src/region/state.ts";
import { LiteralRegion } from "./literal.ts";

const LETTERS = " RIC-T#P";

export const layouts = fc
  .tuple(
    fc.integer({ min: 1, max: 8 }),
    fc.integer({ min: 1, max: 8 }),
    fc.constantFrom("RRRRRRIIICCT#P- ", "RRRRRRRRIIIIIIIICT", "  R"),
  )
  .chain(([width, height, letters]) => {
    const row = fc.array(fc.constantFrom(...letters), { minLength: width, maxLength: width });
    return fc.array(
      row.map((cells) => cells.join("")),
      { minLength: height, maxLength: height },
    );
  });

const side = fc.integer({ min: 1, max: 3 });
const paint = fc.record({
  type: fc.constant("paint"),
  cell: fc.constantFrom(...CELLS),
  x: fc.nat(6),
  y: fc.nat(6),
  width: side,
  height: side,
});
export const moves = fc.array(
  fc.oneof(
    { arbitrary: fc.constant({ type: "turn" }), weight: 6 },
    { arbitrary: paint, weight: 3 },
    { arbitrary: fc.constant("copy"), weight: 1 },
  ),
  { minLength: 12, maxLength: 24 },
);

export function layoutFrom(rows) {
  const codes = Uint8Array.from(rows.join(""), (letter) => LETTERS.indexOf(letter));
  return { width: rows[0].length, height: rows.length, codes };
}

export function expectSamePlay(rows, actions, rules, Literal = LiteralRegion) {
  let region = startRegion(layoutFrom(rows), rules);
  const { residential, industrial, commercial } = rules.settings.zones;
  const literal = new Literal(rows, {
    R: residential.needs,
    I: industrial.needs,
    C: commercial.needs,
  });
  const inner = (cells) => rows.flatMap((_, y) => [...rowOf(region, cells, y)]);
  for (const action of actions) {
    if (action === "copy") region = copyRegion(region);
    else if (action.type === "turn") expect(applyToRegion(region, action) === undefined).toBe(literal.step());
    else if (!applyToRegion(region, action)) literal.paint(LETTERS[CELLS.indexOf(action.cell)], action);
    const pollution = literal.pollution();
    expect(inner(region.people)).toEqual(literal.cells.map(({ people }) => people));
    expect(inner(pollutionOf(region).levels)).toEqual(pollution);
    expect(pollutionOf(region).total).toBe(pollution.reduce((a, b) => a + b));
    expect(Object.values(region.totals)).toEqual([..."RIC"].map((kind) => literal.total(kind)));
  }
}

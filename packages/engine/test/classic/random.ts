import fc from "fast-check";
import { expect } from "vitest";
import { applyToCity } from "../../src/classic/actions.ts";
import { statusOf } from "../../src/classic/figures.ts";
import { BUILDINGS } from "../../src/classic/settings.ts";
import { copyCity, startCity } from "../../src/classic/state.ts";
import { LiteralCity } from "./literal.ts";

const cell = fc.record({ code: fc.integer({ min: 0, max: 6 }), people: fc.nat(400) });

export const plans = fc.integer({ min: 1, max: 6 }).chain((size) =>
  fc.record({
    size: fc.constant(size),
    budget: fc.oneof(fc.nat(2000), fc.constantFrom(50, 300, 400, 500)),
    turn: fc.nat(99),
    cells: fc.array(cell, { minLength: size * size, maxLength: size * size }).map((cells) =>
      cells.map(({ code, people }, i) => ({
        code,
        people: code >= 5 ? people : 0,
        x: i % size,
        y: Math.floor(i / size),
      })),
    ),
  }),
);

const place = { x: fc.nat(6), y: fc.nat(6) };
export const moves = fc.array(
  fc.oneof(
    fc.constant({ type: "turn" }),
    fc.record({ type: fc.constant("build"), building: fc.constantFrom(...BUILDINGS), ...place }),
    fc.record({ type: fc.constant("demolish"), ...place }),
  ),
  { maxLength: 14, size: "max" },
);

export function cityFrom({ size, budget, turn, cells }, rules) {
  const city = Object.assign(startCity({ size }, rules), { budget, turn });
  city.codes.set(cells.map(({ code }) => code));
  city.people.set(cells.map(({ people }) => people));
  return city;
}

export function expectSamePlay(plan, actions, rules, Literal = LiteralCity) {
  let city = cityFrom(plan, rules);
  const literal = new Literal(plan.size, plan.budget, plan.turn, plan.cells);
  for (const action of actions) {
    city = copyCity(city);
    const taken = applyToCity(city, action) === undefined;
    if (action.type === "turn") literal.playTurn();
    else if (action.type === "demolish") expect(taken).toBe(literal.demolish(action.x, action.y));
    else expect(taken).toBe(literal.build(BUILDINGS.indexOf(action.building) + 1, action.x, action.y));
    expect([city.budget, city.turn, statusOf(city)]).toEqual([
      literal.budget,
      literal.turn,
      literal.status(),
    ]);
    expect([...city.people]).toEqual(literal.cells.map(({ people }) => people));
  }
}

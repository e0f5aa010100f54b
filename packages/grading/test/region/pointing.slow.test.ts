// What the staff can point at in a region program's output, and what they are asked about.
import { STANDARD_REGION } from "@simplecity/engine/region/settings";
import { describe, expect, test } from "vitest";
import { runProbe } from "../../src/region/converse/run-probe.ts";
import { probesOf } from "../../src/region/probes/probes.ts";
import { readRuns } from "../../src/region/read/read.ts";
import { namesOfSlot, slotNamer } from "../../src/region/read/slots.ts";
import { programOf, understood } from "./converse/programs.ts";
import { range, textAt } from "./marking.ts";
import { studentProgram } from "./student/program.ts";
import { styleOf } from "./student/style.ts";

const probesByScale = new Map();

async function conversationsWith(program) {
  const { setup, scale } = await understood(program);
  const key = JSON.stringify(scale);
  if (!probesByScale.has(key)) probesByScale.set(key, probesOf(STANDARD_REGION, 1, scale, false));
  const runs = [];
  for (const probe of probesByScale.get(key).slice(0, 8)) runs.push(await runProbe(setup, probe));
  return runs;
}

const figuresOf = ({ traces: [trace] }, name) =>
  trace.supplies[name] ?? (trace.totals[name] ? [trace.totals[name]] : []);

test.each(range(1, 6))(
  "in style %i, each slot is read as what the staff say, from where it is shown",
  async (style) => {
    const conversations = await conversationsWith(studentProgram(styleOf(style)));
    const runs = conversations.map(({ run }) => run);
    const slots = readRuns(conversations, STANDARD_REGION).slots();
    expect(slots.map(({ takenAs }) => takenAs)).toEqual(
      expect.arrayContaining(["pollution-map", "workers", "industrial"]),
    );
    for (const { name, kind, canBe, places } of slots) {
      const item = kind === "map" ? canBe[0] : canBe.at(-1);
      const shown = places.filter(({ run }) => run === 0).map(({ locate }) => ({ run: 0, ...locate() }));
      const reading = readRuns(conversations, STANDARD_REGION, { [item]: name });
      expect(reading.doubts.map(({ question }) => question.reason).join()).not.toContain("names nothing");
      for (const place of shown.slice(-1))
        if (kind === "map")
          expect(reading.traces[0].pollution).toMatchObject({
            start: place.line,
            end: place.line + place.lines,
          });
        else
          expect(figuresOf(reading, item)).toContainEqual(
            expect.objectContaining({ line: place.line, value: Number(textAt(runs, place)) }),
          );
    }
  },
);

/** Right, but for what it prints in place of the region's totals. */
const withTotals = (print) =>
  programOf((kit) => {
    const name = kit.line("File: ");
    kit.load(name);
    kit.simulate();
    kit.pollution();
    print(
      kit,
      kit.town.lots.reduce((sum, { people }) => sum + people, 0),
      name,
    );
    kit.area();
  });

test("a figure is found behind colors, a list's mark and a file's name", async () => {
  const program = withTotals((kit, people, name) =>
    kit.say(`1. \x1b[1;32mPopulation of ${name}:\x1b[0m ${people}\r`),
  );
  const conversations = await conversationsWith(program);
  const { traces, slots } = readRuns(conversations, STANDARD_REGION);
  const [{ run, locate }] = slots().find(({ takenAs }) => takenAs === "population").places;
  expect(
    textAt(
      traces.map((trace) => trace.run),
      { run, ...locate() },
    ),
  ).toBe(String(traces[run].totals.population.value));
});

test("an answer of the wrong kind is refused, and one slot can be two figures", async () => {
  const conversations = await conversationsWith(studentProgram(styleOf(4)));
  const { name } = readRuns(conversations, STANDARD_REGION)
    .slots()
    .find(({ takenAs }) => takenAs === "industrial");
  const answered = (answers) => readRuns(conversations, STANDARD_REGION, answers);
  expect(answered({ workers: name }).doubts[0].question.reason).toContain("names nothing");
  const { totals } = answered({ industrial: name, commercial: name }).traces[0];
  expect(totals.commercial).toBe(totals.industrial);
});

test("two slots with one short name are told apart", () => {
  const keys = range(1, 600).map((i) => `total ${i * i} #@0`);
  expect(new Set(keys.map((key) => namesOfSlot(key)[0])).size).toBeLessThan(keys.length);
  expect(new Set(keys.map(slotNamer(keys))).size).toBe(keys.length);
});

describe("a number that is no total is not offered as one:", () => {
  const offered = async (print) => {
    const program = withTotals((kit, people) => {
      kit.say(`Population: ${people}`);
      print(kit, people);
    });
    const { doubts } = readRuns(await conversationsWith(program), STANDARD_REGION);
    return doubts.flatMap(({ question }) => question.choices.slice(0, -1));
  };
  const split = (names) => (kit, people) =>
    kit.say(...names.map((name, i) => `${name}: ${Math.floor((people + i) / names.length)}`));

  test("a part of a breakdown, unless the parts could be the zones", async () => {
    expect(await offered(split(["Bakers", "Tailors", "Sailors", "Cooks"]))).toEqual([]);
    expect(await offered(split(["Bakers", "Tailors", "Sailors"]))).toHaveLength(3);
  });

  test("an item of a list", async () => {
    const list = (length) => (kit, people) =>
      kit.say(...range(1, length(people)).map((i) => `Age: ${people + 7 * i}`));
    expect(await offered(list((people) => 1 + (people % 11)))).toEqual([]);
    expect(await offered(list(() => 3))).toHaveLength(3);
  });
});

// What the staff can point at in a region program's output, and what they are asked about.
import { STANDARD_REGION } from "@simplecity/engine/region/settings";
import { describe, expect, test } from "vitest";
import { markProgram } from "../../src/mark.ts";
import { runProbe } from "../../src/region/converse/run-probe.ts";
import { probesOf } from "../../src/region/probes/probes.ts";
import { readRuns } from "../../src/region/read/read.ts";
import { namesOfSlot, slotNamer } from "../../src/region/read/slots.ts";
import { programOf, understood } from "./converse/programs.ts";
import { marked, range, rubricWith, ruleOf } from "./marking.ts";
import { studentProgram } from "./student/program.ts";
import { styleOf } from "./student/style.ts";

const textAt = (runs, { run, line, start, end }) => runs[run].output.split("\n")[line].slice(start, end);

async function conversationsWith(program) {
  const { setup, scale } = await understood(program);
  const runs = [];
  for (const probe of probesOf(STANDARD_REGION, 1, scale, false).slice(0, 8))
    runs.push(await runProbe(setup, probe));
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

test("a question says which run shows its choices", async () => {
  const { questions, slots, runs } = await marked(1, ["prints-residents-as-workers"]);
  const [{ run, choices }] = questions;
  const slot = slots.find(({ name }) => choices[0].answer === `workers=${name}`);
  expect([slot.canBe[0], slot.takenAs]).toEqual(["workers", undefined]);
  const shown = slot.places.filter((place) => place.run === run).map((place) => textAt(runs, place));
  expect(shown).toContain(choices[0].meaning.split(" ")[0]);
});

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

test("a map that was taken for the final one can be set aside", async () => {
  const program = programOf((kit) => {
    kit.load(kit.line("File: "));
    kit.report();
    kit.map("Forecast", (lot) => (lot.people ? lot.people + 1 : lot.letter));
    kit.area();
  });
  const markedWith = (answers) =>
    markProgram(rubricWith({ only: ["final-map", "zone-totals"] }), program, { answers });
  const { report, slots, runs } = await markedWith({});
  const headed = (heading) =>
    slots.find(
      ({ kind, places: [{ run, line }] }) =>
        kind === "map" && runs[run].output.split("\n")[line - 1] === heading,
    );
  expect([report.score < 100, headed("Forecast").takenAs]).toEqual([true, "final-map"]);
  const answered = await markedWith({ "final-map": headed("Final state").name });
  expect([answered.report.score, answered.questions]).toEqual([100, []]);
  const without = await markedWith({ "final-map": "none" });
  expect(without.slots.map(({ takenAs }) => takenAs)).not.toContain("final-map");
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

describe("a map in symbols that cannot be read holds the mark", () => {
  const drawn = (symbols, isUnreadable) =>
    markProgram(
      rubricWith(),
      programOf((kit) => {
        const map = kit.map.bind(kit);
        kit.map = (heading, cell) =>
          map(heading, isUnreadable(heading) ? ({ x, y }) => [...symbols][(x + y) % 3] : cell);
        kit.load(kit.line("File: "));
        kit.report();
        kit.area();
      }),
    );

  test.each([
    ["initial-map", "hfs", "Initial", "the first map"],
    ["initial-map", "🏠🏭🏪", "Initial", "the first map"],
    ["refresh", "hfs", "Time step", "the map of a step"],
  ])("if it could be what %s asks for, drawn in %s", async (rule, symbols, heading, what) => {
    const { report, questions } = await drawn(symbols, (each) => each.startsWith(heading));
    expect(ruleOf(report, rule).verdict).not.toBe("right");
    expect(questions).toContainEqual(
      expect.objectContaining({ column: "award", rules: [rule], text: `Is that ${what}, and right?` }),
    );
  });
});

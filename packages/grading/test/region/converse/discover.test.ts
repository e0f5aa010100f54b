import { encodeText } from "@simplecity/common/encoding";
import { STANDARD_REGION } from "@simplecity/engine/region/settings";
import { describe, expect, test } from "vitest";
import type { Program } from "../../../src/core/program.ts";
import type { RegionConversation } from "../../../src/region/conversation.ts";
import { discover } from "../../../src/region/converse/discover.ts";
import { runProbe } from "../../../src/region/converse/run-probe.ts";
import { studentProgram } from "../student/program.ts";
import { styleOf } from "../student/style.ts";
import {
  areaMark,
  CORNERS,
  type Kit,
  type Main,
  OWN,
  PROBE,
  programOf,
  report,
  TWO,
  understood,
  withCorners,
  withPause,
} from "./programs.ts";

test.each(Array.from({ length: 24 }, (_, seed) => seed))(
  "wording %i is no departure and no doubt",
  async (seed) => {
    const { setup, form, parts, doubts } = await understood(studentProgram(styleOf(seed)));
    expect({ form, parts, doubts }).toEqual({ form: "handout", parts: [], doubts: [] });
    const numbersIn = ({ run }: RegionConversation) => run.stdin.trim().split(/\s+/).slice(1).map(Number);
    expect(numbersIn(await runProbe(setup, PROBE))).toEqual(CORNERS);
    const refusal = await runProbe(setup, { ...PROBE, outside: CORNERS.with(seed % 4, 15) });
    expect([refusal.isLeftWaiting, numbersIn(refusal).at(-1)]).toEqual([false, CORNERS[3]]);
  },
);

test("a program that takes the handout's input is found out in three runs, even if it grows wrongly", async () => {
  const main: Main = (kit) => {
    kit.load(kit.line("File: "));
    kit.limit--;
    kit.report();
    kit.area();
  };
  expect(await understood(programOf(main))).toMatchObject({ runs: 3, form: "handout" });
});

test("a probe with no use for an area ends at the corners' prompt, but its input has them", async () => {
  const { setup } = await understood(programOf(withPause((kit) => kit.line("Press Enter"))));
  const { run, rest, isLeftWaiting } = await runProbe(setup, { ...PROBE, wantsArea: false });
  expect([rest.endsWith("x1: "), isLeftWaiting]).toEqual([true, true]);
  expect(run.stdin).toBe((await runProbe(setup, PROBE)).run.stdin);
});

test("a last pause in a program with no area is not given corners", async () => {
  const main: Main = (kit) => {
    report(kit);
    kit.line("Pulse una tecla para salir");
  };
  expect(await understood(programOf(main))).toMatchObject({
    template: "{config}\n\n",
    doubts: [],
    parts: [],
  });
});

test("a fixed name and a form of the files are found together, and no more", async () => {
  const main: Main = (kit) => {
    kit.load("town.txt", (line) => line);
    kit.report();
    kit.area();
  };
  const submission = new Map([["main.py", encodeText('open("town.txt")')]]);
  const { form, parts, setup } = await understood(programOf(main), { submission });
  expect([form, parts]).toEqual(["bare config=town.txt", ["the files' form", "the file's name"]]);
  expect(setup.inputProfile?.shownBy.name).toBe("the handout's input");
});

test("a program that takes only small regions is probed on those", async () => {
  const main: Main = (kit) => {
    kit.load(kit.line("File: "));
    if (kit.town.width > 10) kit.fail();
    kit.report();
  };
  expect((await understood(programOf(main))).scale.side).toBe(8);
});

test("where the machine cannot tell a wait from a pause, the input is given all at once", async () => {
  const program = programOf(withCorners((kit) => [1, 2].flatMap(() => kit.numbers("Corner: ", TWO))));
  const blind: Program = async (request) =>
    request.answer ? { stdout: new Uint8Array(), left: new Map(), cannotConverse: true } : program(request);
  const { setup, doubts, parts } = await understood(blind);
  const { exchanges, rest } = await runProbe(setup, PROBE);
  expect({ exchanges, doubts, parts }).toEqual({ exchanges: undefined, doubts: [], parts: [] });
  expect(rest).toContain(areaMark(CORNERS));
});

describe("doubts", () => {
  const withWind = (blow: (kit: Kit, way: number) => void): Program =>
    programOf((kit) => {
      kit.load(kit.line("File: "));
      const way = Number(kit.word("Which way is the wind?\n1. North  2. South\nYour pick: "));
      kit.simulate();
      blow(kit, way);
    });
  const answered = (choice?: { answer: string }) => ({ template: choice?.answer.replaceAll("\\n", "\n") });

  test("an answer that changes no map is none", async () => {
    expect((await understood(withWind((kit) => kit.pollution()))).doubts).toEqual([]);
  });

  test("an answer that changes a map is one, until the staff choose", async () => {
    const program = withWind((kit, way) => kit.map("Pollution map", (lot) => lot.pollution * way));
    const { doubts } = await understood(program);
    expect(doubts).toMatchObject([
      {
        rules: ["pollution-map", "pollution-total"],
        question: { column: "input", text: expect.stringContaining("Your pick") },
      },
    ]);
    const settled = await understood(program, answered(doubts[0]?.question.choices[1]));
    expect(settled.doubts).toEqual([]);
    expect((await runProbe(settled.setup, PROBE)).run.stdin).toBe(`${PROBE.plan.config}\n2\n`);
  });

  test("a word that cannot be guessed is asked for, and then typed at every step", async () => {
    const program = programOf(
      withPause((kit) => {
        while (kit.line("Say the magic word: ") !== "please");
      }),
    );
    const [doubt] = (await understood(program)).doubts;
    expect(doubt?.question.text).toContain("Say the magic word:");
    expect(doubt?.rules).toContain("stopping");
    const { setup, doubts } = await understood(program, { template: "magic word => please" });
    expect(doubts).toEqual([]);
    expect((await runProbe(setup, PROBE)).run.output).toContain(areaMark(CORNERS));
  });

  test("corners that are refused in every form are asked about", async () => {
    const program = programOf(
      withCorners((kit) => kit.numbers("Corners: ", /^(\S+)\/(\S+) to (\S+)\/(\S+)$/)),
    );
    expect((await understood(program)).doubts).toMatchObject([{ rules: ["area-totals", "area-bounds"] }]);
    const { setup, doubts } = await understood(program, { template: "{config}\n{x1}/{y1} to {x2}/{y2}" });
    const { run } = await runProbe(setup, { ...PROBE, outside: [1, 1, 15, 15] });
    expect(doubts).toEqual([]);
    expect(run.output).toContain(areaMark(CORNERS));
  });

  test("a program that is not understood comes with its prompt", async () => {
    const locked = programOf((kit) => kit.line("What is the password? ") === "sesame" && report(kit));
    const found = await discover(locked, { settings: STANDARD_REGION, sanitize: false });
    expect(found).toMatchObject({
      question: { column: "input", text: expect.stringContaining("the password") },
    });
    expect((await understood(locked, { template: "password => sesame" })).parts).toEqual([OWN]);
  });
});

test("a menu's map is chosen before the run if nothing else shows the empty region", async () => {
  const main: Main = (kit) => {
    kit.load(kit.line("File: "));
    const run = () => {
      while (kit.step());
    };
    kit.menu("1. Show the map\n2. Run\n3. Quit\n", { 1: () => kit.map("The map"), 2: run, 3: () => true });
  };
  expect((await understood(programOf(main))).template).toBe("{config}\n1\n2\n1\n3\n");
});

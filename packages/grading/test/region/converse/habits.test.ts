import { describe, expect, test } from "vitest";
import { runProbe } from "../../../src/region/converse/run-probe.ts";
import { HABITS } from "./habits.ts";
import { areaMark, CORNERS, PROBE, programOf, understood } from "./programs.ts";

describe.each(HABITS)("a program that %s", (_, main, parts) => {
  const program = programOf(main);
  let once: ReturnType<typeof understood> | undefined;
  const find = () => {
    once ??= understood(program);
    return once;
  };

  test("shows every step, its pollution and the area, with no doubt", async () => {
    const { setup, doubts, parts: departed } = await find();
    const { run, isLeftWaiting } = await runProbe(setup, PROBE);
    expect(run.output.match(/(?<=Time step )\d+/g)?.join("")).toBe("1234567");
    expect(run.output.match(/Pollution map|AREA \w+/g)).toEqual(["Pollution map", areaMark(CORNERS)]);
    expect({ doubts, departed, isLeftWaiting }).toEqual({
      doubts: [],
      departed: parts,
      isLeftWaiting: false,
    });
  });

  test("is given good corners once it has refused bad ones", async () => {
    const { setup } = await find();
    for (const at of [0, 3]) {
      const { run } = await runProbe(setup, { ...PROBE, outside: CORNERS.with(at, 15) });
      expect(run.stdin).toMatch(/\b1[56]\b/);
      expect(run.output.match(/AREA \w+/g)).toEqual([areaMark(CORNERS)]);
    }
  });

  test("is driven as well by the form and the template that are reported", async () => {
    const { form, template } = await find();
    const { setup, doubts } = await understood(program, { form, template });
    expect((await runProbe(setup, PROBE)).run.output).toContain(areaMark(CORNERS));
    expect(doubts).toEqual([]);
  });
});

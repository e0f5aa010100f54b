import { STANDARD_REGION } from "@simplecity/engine/region/settings";
import { expect, test } from "vitest";
import { discover } from "../../../src/region/converse/discover.ts";
import { runProbe } from "../../../src/region/converse/run-probe.ts";
import { startTyping } from "../../../src/region/converse/try-typing.ts";
import { areaMark, CORNERS, PROBE, programOf, report, understood, withPause } from "./programs.ts";

const OPTIONS = { settings: STANDARD_REGION, sanitize: false };
const AREA = ["{x1}", "{y1}", "{x2}", "{y2}"];

const locked = programOf((kit) => {
  kit.line("Welcome. Press Enter.");
  while (kit.line("Password: ") !== "sesame");
  report(kit);
  kit.area();
  kit.line("Press Enter to leave.");
  kit.say("Goodbye");
});

test("a program goes as far as the lines take it, and marking has the same conversation", async () => {
  const type = startTyping(locked, OPTIONS);
  const { question } = await discover(locked, OPTIONS);
  expect(await type(question.typed)).toMatchObject({
    output: "Welcome. Press Enter.\nPassword: ",
    isWaiting: true,
  });

  const { output, fields, files, isWaiting } = await type(["", "sesame", "{config}"]);
  expect(output).toContain(`Password: sesame\nConfiguration file: ${fields.config}\n`);
  expect([output.endsWith("x1: "), isWaiting, Object.keys(files)]).toEqual([
    true,
    true,
    [fields.config, fields.layout],
  ]);

  const whole = await type(["", "sesame", "{config}", ...AREA, ""]);
  expect([whole.isWaiting, whole.input]).toEqual([
    false,
    "{enter}\nsesame\n{config}\n{x1}\n{y1}\n{x2}\n{y2}\n{enter}",
  ]);
  const { firstRuns } = await understood(locked, { template: whole.input });
  expect(firstRuns[0].output).toBe(whole.output);
});

test("what is typed at each step of the first town answers each step of a longer run", async () => {
  const program = programOf(withPause((kit) => kit.line("Magic word? ") === "please" || kit.fail()));
  const { input, isWaiting } = await startTyping(
    program,
    OPTIONS,
  )(["{config}", ...Array(5).fill("please"), ...AREA]);
  expect(isWaiting).toBe(false);
  const { setup } = await understood(program, { template: input });
  for (const timeLimit of [2, 9]) {
    const { run } = await runProbe(setup, { ...PROBE, plan: { ...PROBE.plan, timeLimit } });
    expect(run.output).toContain(areaMark(CORNERS));
  }
});

test("the form of a program's files is found once the lines let it read them", async () => {
  const type = startTyping(
    programOf((kit) => {
      while (kit.line("Password: ") !== "sesame");
      kit.load("config1.txt");
      kit.report();
    }),
    OPTIONS,
  );
  expect((await type([])).output).toBe("Password: ");
  expect((await type(["sesame"])).output).toContain("Final state");
});

test("a program that waits with no prompt is shown waiting", async () => {
  const program = programOf((kit) => {
    kit.load(kit.line(""));
    kit.report();
  });
  expect(await startTyping(program, OPTIONS)([])).toMatchObject({
    output: "",
    isWaiting: true,
    fault: undefined,
  });
});

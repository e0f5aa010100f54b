import { expect, test } from "vitest";
import { dialogueProgram } from "../src/core/program.ts";
import { TimeBudgetedProgram } from "../src/time-budget.ts";

const REQUEST = { stdin: new Uint8Array(), files: new Map(), wanted: [], outputBytes: 1000, sanitize: false };
const TIMEOUT = { fault: { verdict: "timeout", message: "" }, chargedSeconds: 5 };

async function counting(prompt, answers) {
  const program = dialogueProgram(function* () {
    if (prompt) yield { kind: "print", text: prompt };
    let lines = 0;
    while (yield { kind: "input" }) lines++;
    yield { kind: "print", text: `${lines} lines` };
  });
  const { stdout, fault } = await program({ ...REQUEST, answer: () => answers.shift() });
  return [Buffer.from(stdout).toString(), fault];
}

test("a dialogue with no answer stops there, unless it has printed nothing", async () => {
  expect(await counting("? ", ["a\n", "b\n"])).toEqual(["? ", undefined]);
  expect(await counting("", ["a\n", "b\n"])).toEqual(["2 lines", undefined]);
});

async function rationing(outcomes, request = REQUEST) {
  const requests = [];
  const rationed = new TimeBudgetedProgram(async (each) => ({ ...outcomes[requests.push(each) - 1] }));
  for (const _ of outcomes) await rationed.run(request);
  return { rationed, requests };
}

test("the limit on all runs counts the program's own time, not the clock", async () => {
  const whyStopped = async (outcome) => (await rationing(Array(4).fill(outcome))).rationed.whyStopped;
  expect(await whyStopped({ seconds: 200, chargedSeconds: 1 })).toBeUndefined();
  expect(await whyStopped({ seconds: 200, chargedSeconds: 200 })).toMatch(/300 s/);
});

test("the limit on all runs grows with the limit on one, and a stalled grader does not use it up", async () => {
  const whyStopped = async (runs, outcome) =>
    (await rationing(Array(runs).fill(outcome))).rationed.whyStopped;
  expect(await whyStopped(2, { ...TIMEOUT, chargedSeconds: 900, limitSeconds: 5 })).toBeUndefined();
  expect(await whyStopped(50, { chargedSeconds: 8, limitSeconds: 20 })).toBeUndefined();
  expect(await whyStopped(160, { chargedSeconds: 8, limitSeconds: 20 })).toMatch(/1200 s/);
});

test.each([
  ["quick", [0, 0.01, 0], 0.05],
  ["slow once", [0, 0.3, 0], 0.15],
  ["hardly seen", [0], 0.15],
])("after a timeout, a program that was %s gets its share of the time", async (_, times, share) => {
  const { requests } = await rationing([...times.map((chargedSeconds) => ({ chargedSeconds })), TIMEOUT, {}]);
  expect(requests.slice(-2).map(({ timeShare }) => timeShare)).toEqual([undefined, share]);
});

test("a conversation that cannot be had is tried once, and a transcript is still run as a probe", async () => {
  const talk = { ...REQUEST, answer: () => "" };
  const { rationed, requests } = await rationing([{ cannotConverse: true }], talk);
  expect(await rationed.run(talk)).toMatchObject({ cannotConverse: true });
  await rationed.run(REQUEST);
  expect(requests.map(({ answer, isProbe }) => [Boolean(answer), isProbe])).toEqual([
    [true, true],
    [false, true],
  ]);
});

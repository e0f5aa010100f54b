import { decodeText, encodeText } from "@simplecity/common/encoding";
import { expect, test } from "vitest";
import { openQuestions } from "../../src/holds.ts";
import { marked, markedFaulty, printing, programWith, rubricFor } from "./programs.ts";

/** Takes whatever is typed without printing, and plays only once its input has ended. */
const readingAllFirst = (program) => (request) => {
  const parts = [];
  for (let part = request.answer?.(new Uint8Array()); part; part = request.answer(new Uint8Array()))
    parts.push(part);
  return program({
    ...request,
    answer: undefined,
    stdin: request.answer ? encodeText(parts.join("")) : request.stdin,
  });
};

const unheard = (program) => async (request) =>
  request.answer ? { stdout: new Uint8Array(), left: new Map(), cannotConverse: true } : program(request);

/** Crashes just before it would print the text that `where` finds for its nth run. */
function crashing(where, fault = { verdict: "crash", message: "It crashed." }) {
  const program = programWith();
  let runs = 0;
  return async (request) => {
    const outcome = await program(request);
    const text = decodeText(outcome.stdout);
    const at = where(text, runs++);
    return at < 0 ? outcome : { ...outcome, stdout: encodeText(text.slice(0, at)), fault };
  };
}

test.each([
  ["reads all of its input first", readingAllFirst],
  ["is on a machine that cannot tell when it waits", unheard],
])("a program that %s is marked like any other", async (_, wrap) => {
  const right = await marked(wrap(programWith()));
  expect([right.score, right.questions]).toEqual([100, []]);
  const { faults, mistakes } = await markedFaulty(wrap(programWith({ mistakes: ["exact-budget-refused"] })));
  expect([faults, mistakes]).toEqual([{ construct: "wrong" }, ["exact-budget-refused"]]);
});

test("a program that prints nothing is in doubt, not marked", async () => {
  const { questions, faults } = await marked(printing(""));
  expect(questions[0].reason).toContain("It printed nothing.");
  expect(Object.values(faults)).not.toContain("wrong");
});

test("the machine's fault is passed on", async () => {
  const fault = { verdict: "grader-error", message: "The disk is full." };
  const { machineFault } = await marked(async () => ({ stdout: new Uint8Array(), left: new Map(), fault }));
  expect(machineFault).toBe(fault.message);
});

test("a crash at one command is that command's fault, and the mark is final", async () => {
  const { faults, questions, rule } = await markedFaulty(crashing((text) => text.indexOf("Cannot demolish")));
  expect(Object.keys(faults).filter((id) => faults[id] === "wrong")).toEqual(["demolish"]);
  expect(rule("demolish").evidence).toContain("the main menu never comes back. It crashed.");
  expect(questions).toEqual([]);
});

test("crashes that come by chance hold the mark", async () => {
  const { questions } = await marked(crashing((text, run) => (run % 4 === 3 ? text.length >> 1 : -1)));
  expect(questions.map(({ reason }) => reason).join()).toContain("though it did in runs like that one");
});

test("figures that differ between two runs on one input hold the mark", async () => {
  let count = 0;
  const reword = (text) => text.replace(/(?<=Population Change: ).*/, () => count++);
  expect((await marked(programWith({ reword }))).questions[0].reason).toContain("Run twice");
});

test("a sanitizer's report is the evidence of memory, and is nowhere else", async () => {
  const fault = { verdict: "sanitizer", message: "heap-use-after-free in City::demolish_at" };
  const program = crashing((text) => text.indexOf("Cannot demolish"), fault);
  const { report, notes, rule } = await markedFaulty(program, rubricFor({}, undefined, true));
  expect(rule("memory").evidence).toBe(fault.message);
  expect(JSON.stringify([report, notes]).split("heap-use-after-free")).toHaveLength(2);
});

test("output that was memorised under another seed earns little, and is held", async () => {
  const program = programWith();
  const keyOf = ({ files, stdin }) => JSON.stringify([[...files.values()].map(String), decodeText(stdin)]);
  const table = new Map();
  await marked(
    unheard(async (request) => table.set(keyOf(request), await program(request)).get(keyOf(request))),
  );
  const repeating = unheard(async (request) => table.get(keyOf(request)) ?? printing("")());
  const { score, questions } = await marked(repeating, rubricFor({ seed: 99 }));
  expect(score).toBeLessThan(20);
  expect(questions).not.toEqual([]);
});

test("chance crashes under two rules still hold the mark once the staff have awarded one", async () => {
  const left = ["Cannot demolish", "Cannot construct"];
  const onceEach = (text) => {
    const i = left.findIndex((words) => text.includes(words));
    return i < 0 ? -1 : text.indexOf(left.splice(i, 1)[0]);
  };
  const { doubts, report } = await marked(crashing(onceEach));
  const asked = doubts.flatMap(({ rules = [] }) => rules);
  expect(asked).toHaveLength(2);
  const awarded = report.rules.map((rule) => ({ ...rule, byStaff: rule.id === asked[0] }));
  expect(openQuestions(awarded, doubts).map(({ text }) => text)).toContain(`Is that a fault in ${asked[1]}?`);
});

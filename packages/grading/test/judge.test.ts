// The fitter, the pass for what hides what, and part marks, on a rubric small enough to work out by hand.

import { classic, region } from "@simplecity/engine";
import { describe, expect, test } from "vitest";
import { decideVerdicts } from "../src/core/hiding.ts";
import { judgeRules } from "../src/core/judge.ts";
import { partMarkBasisOf, shareKept } from "../src/core/part-marks.ts";
import { findGradable } from "../src/games.ts";

const HANDOUT = { times: 2, plus: 0 };
const mistake = (id, credit, change) => ({
  id,
  sentence: id,
  credit,
  apply: (model) => ({ ...model, ...change }),
});
const TRIPLES = mistake("triples", 0.5, { times: 3 });
const ADDS_ONE = mistake("adds-one", 0.8, { plus: 1 });

/** A rule that a program doubles its input. Each run has one input, and the parts are the odd and the even ones. */
const rule = (id, more = {}) => ({
  id,
  dependsOn: [],
  parts: { odd: 1, even: 3 },
  mistakes: [],
  observe: (runs) =>
    runs.map((run) => ({
      part: run.input % 2 ? "odd" : "even",
      run,
      holds: ({ times, plus }) => run.output === times * run.input + plus,
    })),
  ...more,
});

/** Inputs above 10 are the fresh probes. */
function judged(rules, program, { inputs = [1, 2, 3, 4, 11, 12, 13, 14], accept = [] } = {}) {
  const reading = inputs.map((input) => ({ input, output: program(input) }));
  const fresh = new Set(reading.filter(({ input }) => input > 10));
  const findings = judgeRules({ rules, handout: HANDOUT, reading, fresh, accept });
  const ruled = decideVerdicts(rules, findings);
  return Object.fromEntries(
    rules.map((each) => {
      const finding = findings.get(each.id);
      const kept = (choices) =>
        shareKept(each.id, partMarkBasisOf(each, finding), { credit: {}, partMarks: true, ...choices });
      return [each.id, { ...ruled.get(each.id), causes: finding.named.map(({ id }) => id), kept }];
    }),
  );
}

const DOUBLING = rule("doubling", { mistakes: [TRIPLES, ADDS_ONE] });

describe("the fitter", () => {
  test("names two mistakes that only explain the output together", () => {
    expect(judged([DOUBLING], (n) => 3 * n + 1).doubling.causes).toEqual(["triples", "adds-one"]);
  });

  test("names no mistake that the fresh probes do not show", () => {
    expect(judged([DOUBLING], (n) => 3 * n, { inputs: [1, 2, 3, 4] }).doubling).toMatchObject({
      verdict: "wrong",
      causes: [],
    });
  });

  test("names no mistake that a right answer contradicts", () => {
    expect(judged([DOUBLING], (n) => (n === 4 ? 8 : 3 * n)).doubling.causes).toEqual([]);
  });

  test("names neither of two mistakes that fit alike", () => {
    const rivals = rule("doubling", { mistakes: [TRIPLES, mistake("adds-itself-twice", 0.5, { times: 3 })] });
    expect(judged([rivals], (n) => 3 * n).doubling.causes).toEqual([]);
  });

  test("charges a mistake once, and judges later rules as if the handout had it", () => {
    const { doubling, later } = judged([DOUBLING, rule("later")], (n) => 3 * n);
    expect([doubling.verdict, later.verdict]).toEqual(["wrong", "right"]);
  });

  test("charges nothing for a cause that the staff accept", () => {
    expect(judged([DOUBLING], (n) => 3 * n, { accept: ["triples"] }).doubling.verdict).toBe("right");
  });
});

describe("what hides what", () => {
  const unseen = (part) =>
    rule("later", {
      dependsOn: ["doubling"],
      observe: (runs) => [{ part: part === "odd" ? "even" : "odd", run: runs[0], holds: () => true }],
    });

  test("a rule with a part that no probe showed is not right", () => {
    expect(judged([DOUBLING, unseen("odd")], (n) => 2 * n).later).toMatchObject({
      verdict: "unjudged",
      hiddenBy: undefined,
    });
  });

  test("another rule's fault excuses a small part, but not most of a rule", () => {
    const verdicts = ["odd", "even"].map((part) => judged([DOUBLING, unseen(part)], () => 0).later);
    expect(verdicts).toMatchObject([{ verdict: "right" }, { verdict: "unjudged", hiddenBy: "doubling" }]);
  });

  test("what rests on a rule with an unknown fault proves nothing", () => {
    const resting = rule("later", {
      dependsOn: ["doubling"],
      observe: (runs) => DOUBLING.observe(runs).map((seen) => ({ ...seen, assumes: [["doubling"]] })),
    });
    expect(judged([DOUBLING, resting], () => 0).later.verdict).toBe("unjudged");
  });
});

describe("a wrong rule keeps", () => {
  const oddIsWrong = judged([DOUBLING], (n) => (n % 2 ? 0 : 2 * n)).doubling;
  const triples = judged([DOUBLING], (n) => 3 * n).doubling;

  test("the parts that hold", () => expect(oddIsWrong.kept()).toBe(0.75));
  test("its cause's credit, where one slip breaks every part", () => expect(triples.kept()).toBe(0.5));
  test("nothing, without part marks", () =>
    expect([oddIsWrong, triples].map(({ kept }) => kept({ partMarks: false }))).toEqual([0, 0]));

  test("what the staff give its cause, or else the rule", () => {
    expect(triples.kept({ credit: { triples: 0.25, doubling: 0.1 } })).toBe(0.25);
    expect(oddIsWrong.kept({ credit: { triples: 0.25, doubling: 0.1 }, partMarks: false })).toBe(0.1);
  });

  test("most of a part that is seldom broken", () => {
    const inputs = Array.from({ length: 20 }, (_, i) => i + 1);
    expect(judged([DOUBLING], (n) => (n === 2 ? 0 : 2 * n), { inputs }).doubling.kept()).toBeCloseTo(0.8125);
  });
});

test.each([region, classic])("in $id no mistake is charged to more than two rules", ({ id, standard }) => {
  const listed = findGradable(id)
    .rubric.rules(standard)
    .flatMap(({ mistakes }) => mistakes);
  const most = Math.max(...listed.map((one) => listed.filter((other) => other === one).length));
  expect([1, 2]).toContain(most);
});

test("the staff's credit for a cause is lost once, however many forms of it there are", () => {
  const forms = [TRIPLES, ADDS_ONE].map((each) => ({ ...each, id: "sums" }));
  const { doubling } = judged([rule("doubling", { mistakes: forms })], (input) => 3 * input + 1);
  expect(doubling.kept({ credit: { sums: 0.75 } })).toBe(0.75);
});

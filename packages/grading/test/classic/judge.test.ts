import { expect, test } from "vitest";
import { marked, programWith, rubricFor } from "./programs.ts";

const THREE = ["turn-starts-at-zero", "demolish-refunds", "floor-division"];

test("a right program gets full marks, from twelve runs", async () => {
  const { score, mistakes, questions, runs } = await marked(programWith());
  expect([score, mistakes, questions, runs.length]).toEqual([100, [], [], 12]);
});

test.each([
  [1, 1],
  [2, 2],
])(
  "each of three mistakes is named, and costs part of its own rule, under seed %i with %i jobs",
  async (seed, jobs) => {
    const program = programWith({ mistakes: THREE });
    const runs = { now: 0, most: 0 };
    const counted = async (request) => {
      runs.most = Math.max(runs.most, ++runs.now);
      const outcome = await program(request);
      runs.now--;
      return outcome;
    };
    const { mistakes, faults, score } = await marked(counted, rubricFor({ seed }), {}, jobs);
    expect([mistakes, score, runs.most]).toEqual([THREE, 96.4, jobs]);
    expect(faults).toEqual({ "new-game": "wrong", demolish: "wrong", growth: "wrong" });
  },
);

import { expect, test } from "vitest";
import { markFor, markOf } from "../src/class/marks.ts";

const PERSON = { name: "one", ids: [] };
const DEADLINE = { due: 0, percentPerMinute: 1 };
const assessed = (score, more = {}) => ({
  status: "graded",
  report: { score, max: 100, cases: [] },
  wasMarked: true,
  notes: [],
  ...more,
});
const DOUBT = { status: "needs-review", hold: { reason: "It needed a header.", remedy: "Accept it." } };

test("a held mark gives every reason that accepting it would waive", () => {
  const mark = (adjustment) =>
    markOf(PERSON, assessed(80, DOUBT), { markedLate: true, doubt: "It is a draft." }, adjustment, DEADLINE);
  expect(mark({})).toMatchObject({
    status: "needs-review",
    score: undefined,
    provisional: 80,
    hold: { reason: "It needed a header. It is a draft. It is marked late, with no time." },
  });
  expect(mark({ accept: true })).toMatchObject({ status: "graded", score: 80, hold: undefined });
  expect(mark({ accept: true, handedIn: 5 * 60_000 })).toMatchObject({ status: "graded", score: 75 });
});

test("accepting does not mark a hand-marked item", () => {
  const assessment = assessed(80, DOUBT);
  assessment.report.rules = [
    { id: "map", component: "city", score: 80, max: 90 },
    { id: "style", component: "by hand", score: 0, max: 10 },
  ];
  const mark = (adjustment) => markOf(PERSON, assessment, {}, adjustment, undefined);
  expect(mark({})).toMatchObject({ status: "needs-review", needsOnlyHandMarks: false });
  expect(mark({ accept: true })).toMatchObject({ status: "needs-review", needsOnlyHandMarks: true });
  expect(mark({ accept: true, award: { style: 4 } })).toMatchObject({ status: "graded", score: 84 });
});

test("a group has no mark while the machine failed on one of its submissions", () => {
  const failed = { status: "grader-error", wasMarked: false, hold: { reason: "No disk.", remedy: "" } };
  const submissions = [{ assessment: assessed(40) }, { assessment: assessed(0, failed) }];
  const entry = { person: PERSON, submissions, adjustments: [{ accept: true }] };
  expect(markFor({}, entry, ({ assessment }) => assessment, undefined).status).toBe("grader-error");
});

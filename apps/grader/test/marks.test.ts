import { expect, test } from "vitest";
import { assessmentOf } from "../src/class/release-0.1-files.ts";
import { shownReasons } from "../src/marks/change.ts";
import { markOf } from "../src/marks/marks.ts";
import { assessment, HELD, rule, UNREAD } from "./example-class.ts";

const PERSON = { name: "one", ids: [] };
const DEADLINE = { due: 0, percentPerMinute: 1 };
const assessed = (score, more = {}) => ({
  status: "graded",
  report: { score, max: 100, cases: [] },
  wasMarked: true,
  notes: [],
  ...more,
});

test("a held mark gives every reason that accepting it would waive", () => {
  const mark = (adjustment) =>
    markOf(PERSON, assessed(80, HELD), { markedLate: true, doubt: "It is a draft." }, adjustment, DEADLINE);
  expect(mark({})).toMatchObject({
    status: "needs-review",
    score: undefined,
    provisional: 80,
    hold: { reason: "It is marked late, with no time. It needed a header. It is a draft." },
  });
  const accepted = shownReasons([mark({})]);
  expect(mark({ accepted })).toMatchObject({ status: "graded", score: 80 });
  expect(mark({ accepted, handedIn: 5 * 60_000 })).toMatchObject({ status: "graded", score: 75 });
});

test("accepting does not mark a hand-marked item", () => {
  const held = assessed(80, HELD);
  held.report.rules = [
    { id: "map", component: "city", score: 80, max: 90 },
    { id: "style", component: "by hand", score: 0, max: 10 },
  ];
  const mark = (adjustment) => markOf(PERSON, held, {}, adjustment, undefined);
  expect(mark({})).toMatchObject({
    status: "needs-review",
    hold: { reason: "Not yet marked by hand: style. It needed a header." },
  });
  expect(mark({ accepted: ["It needed a header."] }).hold.questions).toMatchObject([
    { column: "award", choices: [{ answer: "style=10" }, { answer: "style=5" }, { answer: "style=0" }] },
  ]);
  expect(mark({ accepted: ["It needed a header."], award: { style: 4 } })).toMatchObject({
    status: "graded",
    score: 84,
  });
});

test("awarding the rules that are in doubt makes a mark final, with no accept", () => {
  const held = assessment({ doubts: [UNREAD] }, [rule("goods", "unjudged")]);
  const mark = (award) => markOf(PERSON, held, {}, { award }, undefined);
  const columns = (award) => mark(award).hold.questions.map(({ column }) => column);
  expect(columns({})).toEqual(["answer", "award"]);
  expect(columns({ goods: 1 })).toEqual(["answer"]);
  expect(columns({ power: 2 })).toEqual(["award"]);
  expect(mark({ goods: 1 })).toMatchObject({ status: "needs-review", score: undefined, provisional: 4.33 });
  expect(mark({ goods: 1, power: 2 })).toMatchObject({ status: "graded", score: 6.33 });
});

test("a mark that release 0.1 made final stays so, however much of it was unjudged", () => {
  const { rules, max, cases } = assessment({}, [rule("goods", "unjudged")]).report;
  const old = assessmentOf("region", { status: "graded", earned: 3.33, notes: [], rules, max, cases });
  expect(markOf(PERSON, old, {}, {}, undefined)).toMatchObject({ status: "graded", score: 3.33 });
});

test("a program that was never marked would get 0, which is what accepting gives it", () => {
  const mark = (adjustment) => markOf(PERSON, assessed(0, { ...HELD, wasMarked: false }), {}, adjustment);
  expect([mark({}).provisional, mark({ accepted: ["It needed a header."] }).score]).toEqual([0, 0]);
});

import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { feedbackPage } from "../src/reports/feedback-page.ts";
import { ruleLines } from "../src/reports/rubric-text.ts";
import { findingMarkup } from "../src/reports/rule-markup.ts";
import { assessment, exampleClass, flood, HELD, PLACE, TAGS } from "./example-class.ts";

function workOf(page, student) {
  const blob = new RegExp(`id="blob-${student}">([^<]*)`).exec(page)[1];
  return gunzipSync(Buffer.from(blob, "base64")).toString();
}

function suiteAssessment() {
  const cases = [
    { name: "half", verdict: "wrong-output", score: 0.6667, max: 2, message: "The total differs." },
    { name: "kept-back", verdict: "wrong-output", score: 0, max: 1, hidden: true, message: "SECRET" },
  ];
  return assessment({ report: { game: "region", score: 0.6667, max: 3, cases } });
}

test("the report opens on what needs a decision, and says whether programs were isolated", () => {
  const { page } = exampleClass({ one: assessment(), two: assessment(HELD) });
  expect(page).toMatch(
    /Needs a decision.*two.*would get 3\.33.*It needed a header.*Does its mark stand.*Most often wrong.*Students/s,
  );
  expect(page).toContain("Programs were isolated");
  expect(page).toContain("default-src 'none'");
  expect(exampleClass({}, { isolated: false }).page).toMatch(/not isolated.*Ubuntu 24\.04.*sysctl/s);
});

test("a student's work has both maps, the runs, the log and the sources, all as text", () => {
  const { page, marks } = exampleClass({ [TAGS]: assessment({ ...HELD, notes: [TAGS] }) });
  const work = workOf(page, 0);
  expect(work).toMatch(/handout.*Theirs.*<mark>R<.*Right.*<mark>1<.*Printed.*Build log.*main\.cpp/s);
  for (const text of [page, work, feedbackPage(marks[0], PLACE)]) expect(text).not.toContain("<b id=stray");
});

test("a flooding program is cut, and the page says so", () => {
  const { page } = exampleClass({ one: assessment() }, { runs: flood(130) });
  expect(page.length).toBeLessThan(450_000);
  expect(page).toContain("some of the work of 1 student is left out");
  expect(workOf(page, 0)).toMatch(/Left out to keep this page small: \d+ runs/);
});

test("feedback gives each wrong rule once, in order, and nothing that is for staff", () => {
  const { marks } = exampleClass({ one: assessment({ ...HELD, staffNotes: ["Look closely."] }) });
  const page = feedbackPage(marks[0], PLACE);
  expect(page).toMatch(
    /reading.*3\.33 <small[^>]*>of 3\.33.*What is right.*1\. <b>power.*<mark>.*About power.*cd student\/power.*config\.txt.*2\. <b>refresh/s,
  );
  expect(page.match(/About power/g)).toHaveLength(1);
  expect(page).not.toMatch(/needed a header|mark stand|Look closely|3\.333|<script/);
});

test("a sanitizer's report keeps its lines, and its controls stay text", () => {
  const rule = { evidence: "It leaks memory:\n#0 in main\x1b[2J", handout: "No leaks." };
  const [sentence, frame] = ruleLines(rule, []);
  expect(sentence).toBe("It leaks memory:");
  expect(frame).toMatch(/^ {2}#0 in main\\\w+\[2J$/);
  expect(findingMarkup(rule, [], 0).text).toContain(`<p>${sentence}</p><pre>\n${frame.trim()}</pre>`);
});

test("a suite shows partial credit, and a hidden case only to staff", () => {
  const { page, marks } = exampleClass({ one: suiteAssessment() });
  expect(workOf(page, 0)).toMatch(/tag part.*0\.67 of 2.*SECRET/s);
  expect(feedbackPage(marks[0], PLACE)).toContain("The total differs.");
  expect(feedbackPage(marks[0], PLACE)).not.toContain("SECRET");
});

test("a wrong rule says which of its parts hold", () => {
  const parts = Object.entries({ "#": "broken", T: "holds", P: "holds", corners: "unseen" });
  const rule = {
    verdict: "wrong",
    evidence: "",
    handout: "",
    parts: parts.map(([name, verdict]) => ({ name, verdict })),
  };
  expect(ruleLines(rule, []).slice(-3)).toEqual([
    "  Parts that are right: T; P",
    "  Parts that are wrong: #",
    "  Parts not seen: corners",
  ]);
  expect(findingMarkup(rule, [], 0).text).toMatch(/right: .*>T<.*>P<.*wrong: .*>#<.*not seen: .*>corners</);
});

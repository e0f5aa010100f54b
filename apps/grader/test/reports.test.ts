import { expect, test } from "vitest";
import { Marker } from "../src/marks/class-marks.ts";
import { feedbackPage } from "../src/reports/feedback-page.ts";
import { ruleLines } from "../src/reports/rubric-text.ts";
import { findingMarkup } from "../src/reports/rule-markup.ts";
import { assessment, exampleView, HELD, PLACE, TAGS } from "./example-class.ts";

const marksOf = (assessments) => new Marker(exampleView(assessments)).markAll();

function suiteAssessment() {
  const cases = [
    { name: "half", verdict: "wrong-output", score: 0.6667, max: 2, message: "The total differs." },
    { name: "kept-back", verdict: "wrong-output", score: 0, max: 1, hidden: true, message: "SECRET" },
  ];
  return assessment({ report: { game: "region", score: 0.6667, max: 3, cases } });
}

test("a student's name, notes and output stay text in their feedback", () => {
  const page = feedbackPage(marksOf({ [TAGS]: assessment({ notes: [TAGS] }) })[0], PLACE);
  expect(page).toContain("&lt;b id=stray");
  expect(page).not.toContain("<b id=stray");
});

test("feedback gives each wrong rule once, in order, and nothing that is for staff", () => {
  const marks = marksOf({ one: assessment({ ...HELD, staffNotes: ["Look closely."] }) });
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

test("a suite's feedback has nothing of a hidden case", () => {
  const marks = marksOf({ one: suiteAssessment() });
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

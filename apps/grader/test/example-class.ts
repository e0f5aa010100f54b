// A class's results as the pages get them, made without running anything.
import { randomBytes } from "node:crypto";
import { rosterOf } from "../src/class/register.ts";
import { markFor } from "../src/marks/marks.ts";
import { aboutHelpToBuild } from "../src/marks/questions.ts";
import { classPage } from "../src/reports/class-page.ts";

export const TAGS = "</script><b id=stray>&amp;";

export const PLACE = { folder: "student", program: "PROGRAM" };

const RUN = {
  name: "probe",
  args: [],
  stdin: "config.txt\n",
  files: { "config.txt": "1\n" },
  output: TAGS,
};

export function rule(id, verdict, more = {}) {
  const score = verdict === "right" ? 3.3333 : 0;
  return {
    id,
    component: "growth",
    verdict,
    score,
    max: 3.3333,
    evidence: "",
    handout: `About ${id}.`,
    ...more,
  };
}

export function assessment(more = {}, extraRules = []) {
  const panels = [
    { title: "Yours", rows: [["T", "R"]] },
    { title: "Right", rows: [["T", "1"]] },
  ];
  const rules = [
    rule("input", "right", { component: "reading" }),
    rule("power", "wrong", {
      evidence: `It printed ${TAGS}.`,
      picture: { panels, marked: [{ x: 1, y: 0 }] },
      run: { ...RUN, index: 0 },
    }),
    rule("refresh", "wrong", { evidence: "It printed too few maps." }),
    ...extraRules,
  ];
  const max = rules.reduce((sum, each) => sum + each.max, 0);
  const report = { game: "region", score: 3.3333, max, rules, cases: [], input: { form: "handout" } };
  return { status: "graded", report, wasMarked: true, notes: [], ...more };
}

export const HELD = { doubts: [{ question: aboutHelpToBuild("It needed a header.") }] };

/** A doubt about the output that matters only while `power` loses points. */
export const UNREAD = {
  rules: ["power"],
  question: {
    reason: "Two figures could be the workers.",
    text: "Which is the workers?",
    column: "answer",
    choices: [
      { answer: "workers=k3f", meaning: `Free: 4\n${TAGS}\x1b[2J` },
      { answer: "workers=none", meaning: "Neither." },
    ],
  },
};

/** Output that does not compress. */
export function flood(runs) {
  return Array.from({ length: runs }, () => ({ ...RUN, output: randomBytes(15_000).toString("base64") }));
}

/** `assessments` are by student's name. */
export function exampleClass(
  assessments,
  { adjustments = [], runs = [RUN], isolated = true, groups = [] } = {},
) {
  const submissions = Object.keys(assessments).map((name) => ({
    people: [{ name, ids: [] }],
    entries: [],
    source: name,
  }));
  const works = new Map(submissions.map((each) => [each, { assessment: assessments[each.source] }]));
  const roster = rosterOf(submissions, groups, adjustments);
  const marks = roster.map((entry) => markFor({}, entry, (each) => works.get(each).assessment, undefined));
  const page = classPage(
    { game: "region", marks, remarks: [], isolated, adjustments, works },
    roster,
    () => ({
      feedback: "feedback/student.html",
      inputs: PLACE,
      details: { buildLog: `log ${TAGS}`, runs },
      sources: new Map([["main.cpp", Buffer.from(`// ${TAGS}`)]]),
      folder: "sources/student",
    }),
  );
  return { marks, page };
}

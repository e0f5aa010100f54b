// A class's results as the pages get them, made without running anything.
import { randomBytes } from "node:crypto";
import { buildHelpQuestion } from "../src/marks/questions.ts";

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

export const HELD = { doubts: [{ question: buildHelpQuestion("It needed a header.") }] };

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

/** A class as its page is given it. `assessments` are by student's name, which is also their key and their submission's id. */
export function exampleView(assessments) {
  const names = Object.keys(assessments);
  const handIn = (name) => ({
    digest: "d1",
    givenFor: "s1",
    ranUnder: { scheme: "s1", override: "{}" },
    result: name,
  });
  return {
    revision: 1,
    version: "v1",
    terms: {
      game: "region",
      scheme: "s1",
      title: "region",
      max: 10,
      ownShare: 0.5,
      credit: {},
      partMarks: true,
    },
    students: names.map((name) => ({
      key: name,
      person: { name, ids: [] },
      submissions: [name],
      earlier: [],
    })),
    submissions: Object.fromEntries(names.map((name) => [name, handIn(name)])),
    assessments,
    decisions: [],
    isolated: true,
    handouts: {},
    causes: {},
    remarks: [],
    alike: [],
    takesTyping: false,
  };
}

export function exampleWork(runs = [RUN]) {
  const sources = [{ path: "main.cpp", text: `// ${TAGS}` }];
  return { assessment: assessment(), buildLog: `log ${TAGS}`, runs, slots: [], sources };
}

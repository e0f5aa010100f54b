import { encodeText } from "@simplecity/common/encoding";
import { describe, expect, test } from "vitest";
import { adviceFor } from "../src/advice.ts";
import { markProgram } from "../src/mark.ts";
import { judgeStructure } from "../src/structure/results.ts";
import { programOf } from "./region/converse/programs.ts";
import { rubricWith, ruleOf } from "./region/marking.ts";
import { studentProgram } from "./region/student/program.ts";
import { styleOf } from "./region/student/style.ts";

const folderOf = (files) =>
  new Map(
    Object.entries(files).flatMap(([path, text]) => (text === undefined ? [] : [[path, encodeText(text)]])),
  );

const WORK = "{ int a = 0; for (int i = 0; i < 9; i++) { a += i; } a *= 2; return a; }";
const MAIN = "int main() { return simulate(); }\n";
const SIMULATION = `int simulate() ${WORK}\n`;
const TIDY = {
  "main.cpp": `#include "town.h"\n${MAIN}`,
  "town.h": "int simulate();\n",
  "town.cpp": `#include "town.h"\n${SIMULATION}`,
  "README.md": "Run make.",
};
const NO_TOWN = { "town.h": undefined, "town.cpp": undefined };

test.each([
  ["a tidy program", {}, []],
  ["a single file", { ...NO_TOWN, "main.cpp": SIMULATION + MAIN }, ["own-main"]],
  [
    "a token second file",
    { "main.cpp": `int grow() ${WORK}\n${TIDY["main.cpp"]}`, "town.cpp": "int simulate() { return 0; }" },
    ["own-main"],
  ],
  [
    "a main that mostly prints",
    { "main.cpp": `int main() { ${'std::cout << "a;b";'.repeat(30)} simulate(); }` },
    [],
  ],
  [
    "a simulation in a header",
    { "town.cpp": undefined, "town.h": `namespace t { class Town { public: int simulate() ${WORK} }; }` },
    [],
  ],
  [
    "other endings and folders",
    {
      ...NO_TOWN,
      "main.cpp": undefined,
      "src/app.cc": `#include <Town.hpp>\n${MAIN}`,
      "include/Town.hpp": "int simulate();",
      "src/Town.cxx": SIMULATION,
    },
    [],
  ],
  [
    "one header for several sources",
    {
      "town.h": "int simulate(); int grow();",
      "town.cpp": "int simulate() { return grow(); }",
      "grow.cpp": `int grow() ${WORK}`,
    },
    [],
  ],
  ["a source with no header", { "town.h": undefined, "main.cpp": `int simulate();\n${MAIN}` }, ["headers"]],
  ["one that nothing calls", { "extra.cpp": "int extra() { return 1; }" }, ["headers"]],
  ["an included source", { "main.cpp": `  #  include "town.cpp"\r\n${MAIN}` }, ["no-included-source"]],
  [
    "one that a header includes",
    { "town.h": "#include <town.c>", "town.cpp": undefined, "town.c": SIMULATION },
    ["no-included-source"],
  ],
  [
    "comments and strings",
    {
      "town.cpp": `// #include "a.cpp"\n/*\n#include "a.cpp"\nint main() {}\n*/\n#if 0\n#include "a.cpp"\n#endif\nauto s = R"(\n#include "a.cpp"\nint main() {)"; char q = '"'; auto t = "/* int main() {";\n${SIMULATION}`,
    },
    [],
  ],
  [
    "a test with its own main",
    {
      "tests/main.cpp": `#include "../town.cpp"\nint main() ${WORK}`,
      "TownTest.cpp": `void check() ${WORK}`,
    },
    [],
  ],
  [
    "old copies",
    {
      "old/main.cpp": SIMULATION + MAIN,
      "first.cpp": SIMULATION + MAIN,
      "town2.cpp": `#include "b.cpp"\n${SIMULATION}`,
    },
    [],
  ],
  ["no README", { "README.md": undefined, "readme.cpp": "" }, ["readme"]],
  ["an empty README", { "README.md": "\n" }, ["readme"]],
  ["a README by another name", { "README.md": undefined, "docs/Group 4 Read_Me.PDF": "%PDF" }, []],
])("%s", (_, changes, broken) => {
  const { rules } = judgeStructure(rubricWith(), folderOf({ ...TIDY, ...changes }));
  expect(rules).toHaveLength(4);
  expect(rules.filter(({ verdict }) => verdict !== "right").map(({ id }) => id)).toEqual(broken);
});

describe("a right program", () => {
  const ONE_FILE = { "main.cpp": SIMULATION + MAIN };
  const WEIGHTED = { only: ["milestone", "structure"], weights: { "own-main": 4, readme: 4 } };
  // This is all that a milestone asks for, and is quick to mark.
  const firstMapOnly = programOf((kit) => {
    kit.load(kit.line("File: "));
    kit.map("Initial state");
  });
  const marked = (files, choices, program = firstMapOnly) =>
    markProgram(rubricWith(choices), program, { sources: files && folderOf(files) });

  test("in one file is told so, and loses nothing", async () => {
    const { report, questions } = await marked(ONE_FILE, {}, studentProgram(styleOf(4)));
    const { fixes, components, unweighted, isAllRight } = adviceFor(report);
    expect([report.score, questions, fixes, isAllRight]).toEqual([100, [], [], true]);
    expect(components.map(({ name }) => name)).not.toContain("structure");
    expect(unweighted.map(({ verdict }) => verdict)).toEqual(["wrong", "right", "right", "wrong"]);
  });

  test("loses what the rubric file gives those rules, less their credit", async () => {
    const { report } = await marked(ONE_FILE, { ...WEIGHTED, credit: { readme: 0.5 } });
    expect([report.score, report.max]).toEqual([70, 100]);
  });

  test("in Java is asked about only if a rule that cannot be judged has points", async () => {
    const java = { "Main.java": "class Main {}", README: "Run it." };
    expect(judgeStructure(rubricWith(), folderOf(java))).toMatchObject({ rules: [], doubts: [] });
    const { report, questions } = await marked(java, WEIGHTED);
    expect([ruleOf(report, "readme").verdict, questions[0].rules]).toEqual(["right", ["own-main"]]);
  });

  test("with no sources is marked out of the other points, and told so", async () => {
    const { report, questions, notes } = await marked(undefined, WEIGHTED);
    expect([report.score, report.max, questions]).toEqual([60, 60, []]);
    expect(notes).toEqual([expect.stringContaining("leaves out 40 of the 100 points")]);
  });

  test("has no structure at a milestone", () => {
    expect(judgeStructure(rubricWith({ only: ["milestone"] }), folderOf(ONE_FILE)).rules).toEqual([]);
  });
});

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { put, read, run, scratch } from "../../../test/support/commands.ts";
import { writeFolder } from "../src/files.ts";
import { markOf } from "../src/marks/marks.ts";
import { GeneratedFiles } from "../src/record/generated-files.ts";
import { feedbackFiles } from "../src/reports/class-files.ts";
import { commandFor, faultFiles, faultInputs, movedFiles } from "../src/reports/fault-inputs.ts";
import { gradescopeResults } from "../src/reports/gradescope.ts";
import { assessment, rule } from "./example-class.ts";

const wrong = (id, files, more = {}) =>
  rule(id, "wrong", { run: { args: [], stdin: "2\ncity\n8\ncopy\n", files }, ...more });
const pathsOf = (...rules) => [...faultFiles({ rules }).keys()];

test("rules that one input shows share a folder, and a short input has only the files that it names", () => {
  const files = { city: "1", copy: "old" };
  expect(
    pathsOf(wrong("load", files), wrong("save", files), wrong("map", files, { shortInput: "2\ncity\n" })),
  ).toEqual(["load/city", "load/copy", "load/typed.txt", "map/city", "map/typed.txt"]);
});

test.each(["../up", "/etc/name", "a/../../up", "..\\up", "C:\\name", ".", "a\nb", "x".repeat(300)])(
  "a file that the program calls %j stays in its folder, and the student is told",
  (name) => {
    const rules = [wrong("input", { [name]: "1" })];
    expect(pathsOf(...rules)).toEqual(["input/file-1.txt", "input/typed.txt"]);
    expect(movedFiles(faultInputs({ rules }).get("input"))).toEqual([
      expect.stringMatching(/^First copy file-1\.txt to .*it\.$/),
    ]);
  },
);

test("the command runs the program on the input, whatever the names", () => {
  const files = { "typed.txt": "own ", "./data/it's $HOME": "data ", data: "clash" };
  const args = ["typed.txt", "data/it's $HOME", "-"];
  const report = { rules: [rule("input", "wrong", { run: { args, stdin: "typing", files } })] };
  const cwd = scratch();
  writeFolder(join(cwd, "-a b"), faultFiles(report));
  const command = commandFor(faultInputs(report).get("input"), { folder: "-a b", program: "cat" });
  expect(run("sh", ["-c", command], { cwd }).stdout).toBe("own data typing");
});

test("on Gradescope a rule's test has its input as text, and the evidence is given once", () => {
  const rules = [wrong("memory", { city: "1\n2\n", copy: "1\n2\n" }, { evidence: "It leaks:\n#0 in main" })];
  const results = gradescopeResults({ score: 0, rules, cases: [] });
  expect(results.tests[0].output).toContain(
    "--- The files city, copy ---\n1\n2\n\n--- What to type ---\n2\ncity",
  );
  expect(JSON.stringify(results).match(/#0 in main/g)).toHaveLength(1);
});

test("a rerun removes the inputs of faults that are gone, and no folder of the staff's", () => {
  const out = scratch();
  const write = (students) => {
    const files = Object.entries(students).flatMap(([key, rules]) => {
      const marked = assessment({ report: { score: 0, max: 1, cases: [], rules } });
      return feedbackFiles({
        ...markOf({ name: key, ids: [] }, marked, {}, {}, undefined),
        student: { key },
      });
    });
    new GeneratedFiles(out).replace(new Map(files), () => true);
  };
  const faults = [wrong("load", { city: "1" }), wrong("save", { city: "2" })];
  write({ better: faults, fixed: faults, gone: faults });
  expect(read(out, "feedback/better.txt")).toContain("To see it: (cd better/save && PROGRAM < typed.txt)");
  expect(read(out, "feedback/better/save/city")).toBe("2");
  put(out, { "feedback/sent/list": "" });
  write({ better: faults.slice(1), fixed: [rule("load", "right")] });
  expect(readdirSync(join(out, "feedback/better"))).toEqual(["save"]);
  expect(["fixed", "gone", "sent"].filter((name) => existsSync(join(out, "feedback", name)))).toEqual([
    "sent",
  ]);
});

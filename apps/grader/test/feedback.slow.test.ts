// One faulty program, as its student meets it: from `check`, in a class's feedback, and on Gradescope.
import { chmodSync, copyFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ENV, grader, put, read, run, scratch } from "../../../test/support/commands.ts";
import { solution } from "./solutions.ts";

const FAULTY = read(import.meta.dirname, "solutions/region.cpp").replace(
  "set<string> switchedOn;",
  'set<string> switchedOn = {"pollution-adds-up"};',
);
const RUBRIC = JSON.stringify({ game: "region", credit: { "pollution-map": 0.25 } });

/** Given the argument `pollution-adds-up`, "my town" does what FAULTY does. */
function built() {
  const cwd = scratch({ "class/one/main.cpp": FAULTY, "rubric.json": RUBRIC });
  copyFileSync(solution("region"), join(cwd, "my town"));
  return cwd;
}

function toSee(feedback, cwd) {
  const command = /To see it: (.*)/
    .exec(feedback)[1]
    .replace("PROGRAM", `'${join(cwd, "../../my town")}' pollution-adds-up`);
  return run("sh", ["-c", command], { cwd });
}

test("check writes an input that shows the fault, and a command that runs it", () => {
  const cwd = built();
  const tmp = scratch();
  const { stdout } = grader(["check", "--game", "region", "--", "./my town", "pollution-adds-up"], {
    cwd,
    env: { ...ENV, TMPDIR: tmp },
  });
  expect(readdirSync(tmp)).toEqual([expect.stringMatching(/^simplecity-inputs-/)]);
  expect(toSee(stdout, "/")).toMatchObject({ status: 0, stdout: expect.stringMatching(/pollution/i) });
});

test("a class keeps its seed out of the feedback, and gets other probes under another", () => {
  const cwd = built();
  const feedback = join(cwd, "marks/feedback");
  const tools = scratch();
  chmodSync(tools, 0o755);
  copyFileSync(solution("region"), join(tools, "town"));
  const env = { ...ENV, PATH: `${tools}:${ENV.PATH}` };
  const prebuilt = ["--build", "true", "--run", "town pollution-adds-up"];
  const grade = () => {
    const { stdout } = grader(["grade", "class", "--rubric", "rubric.json", "--out", "marks", ...prebuilt], {
      cwd,
      env,
    });
    const [{ score, rules }] = JSON.parse(read(cwd, "marks/results.json")).students;
    return { stdout, score, input: rules.find(({ id }) => id === "pollution-map").run };
  };
  const first = grade();
  expect(first.score).toBe(94);
  expect(read(cwd, "marks/grades.csv")).toContain("one,94,100,graded");
  expect(read(feedback, "one.txt")).toContain("1. pollution-map");
  expect(toSee(read(feedback, "one.txt"), feedback)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/pollution/i),
  });
  const { seed } = JSON.parse(read(cwd, "marks/seed.json"));
  expect(run("grep", ["-rl", String(seed), feedback])).toMatchObject({ status: 1, stdout: "" });
  expect(grade().stdout).toContain("1 submission had not changed");
  rmSync(join(cwd, "marks/seed.json"));
  const other = grade();
  expect(other.score).toBe(first.score);
  expect(other.input).not.toEqual(first.input);
});

test("Gradescope's zip has a seed of its own and the staff's credit, and asks its questions only of staff", () => {
  const cwd = scratch({ "submission/main.cpp": FAULTY, "rubric.json": RUBRIC });
  expect(grader(["package", "gradescope", "--rubric", "rubric.json", "--out", "a.zip"], { cwd }).status).toBe(
    0,
  );
  const start = () => run("sh", ["-c", "unzip -qo a.zip -d source && source/run_autograder"], { cwd });
  expect(start().status).toBe(0);
  const { seed } = JSON.parse(read(cwd, "source/rubric/rubric.json"));
  const results = read(cwd, "results/results.json");
  expect(seed).toBeGreaterThan(1000);
  expect(results).not.toContain(String(seed));
  expect(results).toContain("--- What to type ---");
  expect(JSON.parse(results).score).toBe(94);
  rmSync(join(cwd, "submission/main.cpp"));
  put(cwd, { "submission/work.rar": "Rar!\x1a\x07\x01\x00" });
  expect(start().stderr).toMatch(/^needs-review\. It would get 0 of 100\..*what score.*"score" column/s);
  expect(readdirSync(join(cwd, "results"))).toEqual([]);
});

import { once } from "node:events";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ENV, grader, put, read, run, scratch } from "../../../test/support/commands.ts";
import { fromPs } from "../src/run/processes.ts";
import { DOUBLE, doublingSuite, gate, graded, graderJson, leftovers, startGrader } from "./support.ts";

const BYE = "bye after turn 0 (coal 700, score 0)";
const suiteWith = (manifest = {}) =>
  scratch({
    "a/stdin.txt": "quit\n",
    "a/stdout.txt": `${BYE}\n`,
    "suite.json": JSON.stringify({ game: "harbor", limits: { timeout: 1, memoryMb: 200 }, ...manifest }),
  });
const c = (body) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nint main(){${body}\nputs("${BYE}");return 0;}`;
const verdicts = ({ students }) =>
  Object.fromEntries(students.map(({ student, cases }) => [student, cases[0].verdict]));

const CLASS = {
  right: ["pass", c("")],
  "does-not-compile": ["build-error", c("oops")],
  crashes: ["crash", c("*(volatile int*)0=1;")],
  loops: ["timeout", c("for(volatile int i=0;;)i=i;")],
  sleeps: ["timeout", c("sleep(99);")],
  floods: ["output-limit", c('for(int n;;){scanf("%d",&n);puts("Please select:");}')],
  "eats-memory": [
    "memory-limit",
    c("for(int i=0;i<2000;i++){char*volatile p=(char*)malloc(1<<20);memset(p,1,1<<20);}sleep(9);"),
  ],
  "leaves-children": ["pass", c("for(int i=0;i<3;i++)if(!fork()){setsid();sleep(99);_exit(0);}")],
  "many-children": ["crash", c("for(int i=0;i<100;i++)if(!fork()){sleep(99);_exit(0);}sleep(9);")],
  "closes-stdin": ["pass", c("close(0);")],
  "prints-escapes": ["wrong-output", c('puts("\\xff\\xfe\\033[2J<b>");')],
};

describe.each([[[]], [["--no-isolation"]]])("with the flags %j", (flags) => {
  test("each kind of bad program gets its verdict, and nothing is left", () => {
    const sources = Object.entries(CLASS).map(([name, [, source]]) => [`${name}/main.c`, source]);
    const submissions = scratch({
      ...Object.fromEntries(sources),
      "empty/.keep": "",
      "corrupt.zip": "PK\x03\x04 and no more",
    });
    const tmp = scratch();
    const out = scratch();
    run("chmod", ["755", tmp]);
    const suite = suiteWith({ limits: { timeout: 2, memoryMb: 64 } });
    const result = grader(["grade", submissions, "--suite", suite, "--out", out, ...flags], {
      env: { ...ENV, TMPDIR: tmp },
    });
    const expected = Object.fromEntries(Object.entries(CLASS).map(([name, [verdict]]) => [name, verdict]));
    expect(verdicts(JSON.parse(read(out, "results.json")))).toEqual({
      ...expected,
      empty: "build-error",
      corrupt: "build-error",
    });
    expect(read(out, "grades.csv")).toContain("\ncorrupt,0,1,build-error,");
    expect(JSON.parse(read(out, "results.json")).isolated).toBe(flags.length === 0);
    expect(result.stderr.split("NOT isolated")).toHaveLength(flags.length + 1);
    expect(read(out, "feedback/prints-escapes.txt")).toContain("\\xff\\xfe\\x1b[2J");
    expect([readdirSync(tmp), leftovers(tmp)]).toEqual([[], []]);
  });

  test("Ctrl-C leaves nothing running or lying around", async () => {
    const tmp = scratch();
    const child = startGrader(
      ["check", suiteWith(), "--timeout", "60", ...flags, "--", "sh", "-c", "sleep 99 & sleep 99"],
      { TMPDIR: tmp },
    );
    await vi.waitFor(() => expect(leftovers(tmp).length).toBeGreaterThan(1), 60_000);
    child.kill("SIGINT");
    expect((await once(child, "exit"))[0]).toBe(130);
    await vi.waitFor(() => expect([readdirSync(tmp), leftovers(tmp)]).toEqual([[], []]), 60_000);
  });
});

test("C, C++, Python and Java all run, as does a makefile in any spelling", () => {
  const submissions = scratch({
    "c/a.c": c(""),
    "cpp/src/a.cpp": '#include "b.h"\n#include <iostream>\nint main(){std::cout<<bye<<"\\n";}',
    "cpp/include/b.h": `const char* bye="${BYE}";`,
    "python/main.py": "import words\nprint(words.BYE)",
    "python/words.py": `BYE="${BYE}"`,
    "java/Town.java": `public class Town{public static void main(String[] a){System.out.println("${BYE}");}}`,
    "make/MakeFile.txt": "town: a.c\n\tcc -o town a.c\n",
    "make/a.c": c(""),
    "make/town": Buffer.from("\x7fELF stale"),
    "other-compiler/Makefile": "town:\n\tg++-99 a.c\n",
    "other-compiler/a.c": c(""),
    "no-tool/Makefile": "town:\n\tno-such-tool a.y\n",
  });
  const result = graded(submissions, suiteWith(), scratch(), "--timeout", "10");
  expect(verdicts(result)).toEqual({
    c: "pass",
    cpp: "pass",
    python: "pass",
    java: "pass",
    make: "pass",
    "other-compiler": "pass",
    "no-tool": "grader-error",
  });
  expect(result.by["no-tool"]).toMatchObject({ status: "grader-error", score: null });
});

test("check runs a script or a class by a relative path", () => {
  const cwd = scratch({
    "town.py": `print("${BYE}")`,
    "Town.java": `class Town{public static void main(String[] a){System.out.println("${BYE}");}}`,
  });
  run("javac", ["Town.java"], { cwd });
  for (const program of [
    ["python3", "town.py"],
    ["java", "Town"],
  ]) {
    expect(grader(["check", suiteWith(), "--timeout", "10", "--", ...program], { cwd })).toMatchObject({
      status: 0,
      stderr: "",
    });
  }
  expect(grader(["check", suiteWith(), "--", "./nothing"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no such program"),
  });
});

test("a leak or undefined behavior costs only the cases marked for it", () => {
  const suite = suiteWith({ cases: { a: { sanitize: true } }, limits: {} });
  put(suite, { "b/stdin.txt": "quit\n", "b/stdout.txt": `${BYE}\n` });
  const submissions = scratch({
    "clean/a.cpp": c(""),
    "leaks/a.cpp": c("for(int i=0;i<9;i++){int*volatile p=new int;p=0;}"),
    "overflows/a.cpp": c("volatile int i=2147483647;i=i+1;"),
    "overflows/Makefile": "a: a.cpp\n\tg++ -o a a.cpp\n",
  });
  expect(
    graded(submissions, suite, scratch()).students.map(({ cases }) =>
      cases.map(({ verdict }) => verdict).join(),
    ),
  ).toEqual(["pass,pass", "sanitizer,pass", "sanitizer,pass"]);
});

test("a submission cannot see the suite or another submission, write outside, or reach the network", async () => {
  const server = createServer((socket) => socket.end()).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const home = scratch({
    "suite/a/stdin.txt": "quit\n",
    "suite/a/stdout.txt": "secret\n",
    "class/other/a.c": "secret",
  });
  const attempts = [
    `cat ${home}/suite/a/stdout.txt`,
    `cat ${home}/class/other/a.c`,
    `touch ${home}/made`,
    `(: </dev/tcp/127.0.0.1/${server.address().port})`,
  ];
  const script = `#!/bin/bash\n${attempts.map((attempt, i) => `${attempt} >/dev/null 2>&1 && printf ${i}`).join("\n")}\necho .\n`;
  put(home, { "try.sh": script, "class/prying/try.sh": script });
  const got = ({ cases }) => cases[0].difference.actual;

  const child = startGrader([
    "grade",
    `${home}/class`,
    "--game",
    "harbor",
    "--suite",
    `${home}/suite`,
    "--out",
    `${home}/out`,
    "--build",
    "true",
    "--run",
    "./try.sh",
  ]);
  await once(child, "exit");
  expect(got(JSON.parse(read(home, "out/results.json")).students[1])).toBe(".");
  // A script that is only checked may read its own folder, but not the suite inside it.
  const check = ["check", `${home}/suite`, "--game", "harbor"];
  const checked = (...flags) => graderJson([...check, ...flags, "--", "bash", `${home}/try.sh`]);
  expect([got(await checked()), existsSync(`${home}/made`)]).toEqual(["1.", false]);
  expect(got(await checked("--no-isolation"))).toBe("0123.");
});

test("killed midway and run again, grade gives the same marks, and redoes only the rest", async () => {
  const { script, flags, reached, open } = gate();
  const scripts = ["echo 0", "echo 1", DOUBLE.shell, "echo 42", script + DOUBLE.shell];
  const submissions = scratch(Object.fromEntries(scripts.map((text, i) => [`s${i}/a.sh`, text])));
  const suite = doublingSuite({ run: "sh a.sh", limits: { timeout: 300 } });
  const whole = scratch();
  const broken = scratch();
  const child = startGrader([
    "grade",
    submissions,
    "--suite",
    suite,
    "--out",
    broken,
    "--jobs",
    "2",
    ...flags,
  ]);
  const exited = once(child, "exit");
  const kept = () =>
    readdirSync(join(broken, "record/results")).filter((name) => name.endsWith(".details.gz"));
  await reached();
  await vi.waitFor(() => expect(kept()).toHaveLength(4), 60_000);
  child.kill("SIGKILL");
  await exited;
  open();
  // The kill may come between the two files of the fourth result.
  expect(graded(submissions, suite, broken, ...flags).stdout).toMatch(/[34] submissions had not changed/);
  graded(submissions, suite, whole, ...flags);
  expect(read(broken, "grades.csv")).toBe(read(whole, "grades.csv"));
});

test("the Gradescope zip writes results in a mock of its folders, and none for the grader's own fault", () => {
  const metadata = {
    created_at: "2031-03-04T00:09:30-08:00",
    assignment: { due_date: "2031-03-01T00:00:00-08:00" },
    users: [{ assignment: { due_date: "2031-03-03T23:59:00-08:00" } }],
  };
  const root = scratch({ "submission/a.c": c(""), "submission_metadata.json": JSON.stringify(metadata) });
  const suite = suiteWith({ deadline: "2031-01-01 00:00", cases: { a: { points: 100 } } });
  expect(grader(["package", "gradescope", "--suite", suite, "--out", join(root, "a.zip")]).status).toBe(0);
  const start = () =>
    run(
      "sh",
      [
        "-c",
        "unzip -qo a.zip -d source && bash -n source/setup.sh && cp source/run_autograder . && ./run_autograder",
      ],
      { cwd: root },
    );
  expect(start()).toMatchObject({ status: 0, stderr: "" });
  expect(JSON.parse(read(root, "results/results.json"))).toMatchObject({
    score: 89,
    output_format: "text",
    tests: [{ name: "a", score: 100, max_score: 100, status: "passed" }],
  });
  rmSync(join(root, "submission/a.c"));
  put(root, { "submission/Makefile": "a:\n\tno-such-tool a.y\n" });
  expect([start().status, existsSync(join(root, "results/results.json"))]).toEqual([3, false]);
});

test("ps stands in where there is no /proc", () => {
  expect(fromPs().find(({ pid }) => pid === process.pid)).toMatchObject({
    parent: process.ppid,
    bytes: expect.toSatisfy((bytes) => bytes > 1e7),
  });
});

test("facts printed before a crash count, by their weights, and the case is flagged", async () => {
  const suite = scratch({
    "suite.json": JSON.stringify({
      game: "region",
      compare: "facts",
      facts: { "initial-map": 3, "pollution-map": 1 },
    }),
  });
  put(suite, { "a/stdin.txt": "c\n0 0 0 0\n", "a/files/c": "r\n5\n1\n", "a/files/r": "T,R\nI,R\n" });
  grader(["record", suite]);
  const { cases } = await graderJson(["check", suite, "--", "sh", "-c", "echo T R; echo I R; kill -SEGV $$"]);
  expect(cases).toMatchObject([
    {
      verdict: "crash",
      score: 0.75,
      review: true,
      facts: { "initial-map": "right", "pollution-map": "missing" },
    },
  ]);
});

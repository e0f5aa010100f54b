import { join } from "node:path";
import { expect, test } from "vitest";
import { read, scratch } from "../../../test/support/commands.ts";
import { csvText } from "../src/sheets/csv-text.ts";
import { classOf, DOUBLE, doublingSuite, graded, outcomes } from "./support.ts";

const all = (students, outcome) => Object.fromEntries(Object.keys(students).map((name) => [name, outcome]));
const grade = (students, ...flags) => graded(classOf(students), doublingSuite(), scratch(), ...flags);
const expectAll = (students, outcome, ...flags) =>
  expect(outcomes(grade(students, ...flags))).toEqual(all(students, outcome));

const making = (recipe, code = DOUBLE.c) => ({ "a.cpp": code, Makefile: `town: a.cpp\n\t${recipe}\n` });
const CALLS_TWICE = DOUBLE.c.replace("2 * n", "twice(n)");
const TWICE = "int twice(int n) { return 2 * n; }\n";

test("sources in any ordinary encoding are right", () => {
  const encodings = {
    bom: (text) => Buffer.from(`\ufeff${text}`),
    latin: (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "latin1"),
    "utf16-le": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    "utf16-be": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  };
  const sources = {
    "a.c": `// café\n${DOUBLE.c}`,
    "Town.java": `// café\n${DOUBLE.java}`,
    "a.py": `# café\n${DOUBLE.python}`,
  };
  const students = Object.entries(encodings).flatMap(([encoding, encode]) =>
    Object.entries(sources).map(([file, text]) => [
      `${encoding}-${file.split(".")[1]}`,
      { [file]: encode(text) },
    ]),
  );
  expectAll(Object.fromEntries(students), "graded 1");
});

test("C and C++ in any ordinary layout are right", () => {
  expectAll(
    {
      "capital-c": { "main.C": `#include <string>\n${DOUBLE.c}` },
      mixed: {
        "main.cpp": `extern "C" int twice(int);\n${CALLS_TWICE}`,
        "twice.c": "int twice(int new) { return 2 * new; }\n",
      },
      "includes-source": { "main.cpp": `#include "twice.cpp"\n${CALLS_TWICE}`, "twice.cpp": TWICE },
      "header-case": { "main.cpp": `#include "Util\\TWICE.h"\n${CALLS_TWICE}`, "util/twice.h": TWICE },
      "new-standard": { "a.cpp": `template <class T> concept Any = true;\n${DOUBLE.c}` },
      "output-folder": { ...making("c++ -o out/town a.cpp"), "out/.gitignore": "*" },
      "unit-tests": {
        "town.cpp": DOUBLE.c,
        "tests/check.cpp": "int main() { return 1; }\n",
        "town_test.cpp": "#include <gtest/gtest.h>\n",
      },
      configured: {
        "a.cpp": DOUBLE.c,
        "CMakeLists.txt":
          "cmake_minimum_required(VERSION 3.10)\nproject(town CXX)\nadd_executable(town a.cpp)\n",
        "b/CMakeCache.txt": "",
        "b/Makefile": "all:\n\tfalse\n",
        "b/CMakeFiles/id.cpp": "int main() {}\n",
      },
    },
    "graded 1",
  );
});

test("the entry point is found in Java and Python", () => {
  expectAll(
    {
      packaged: {
        "src/edu/town/Town.java": `package edu.town;\n${DOUBLE.java}`,
        "src/Note.java": "class Note { /* static void main(String[] a) {} */ }",
      },
      "java-self-test": {
        "Town.java": DOUBLE.java.replace("2 *", "Maths.two() *"),
        "Maths.java": "class Maths { static int two() { return 2; } public static void main(String[] a) {} }",
      },
      junit: { "Town.java": DOUBLE.java, "TownTest.java": "import org.junit.Test;\nclass TownTest {}" },
      "python-self-test": {
        "simulation.py": "from m import TWO\nprint(TWO * int(input()))\n",
        "m.py": 'TWO = 2\nif __name__ == "__main__":\n    print("ok")\n',
        "test_m.py": "import unittest\nunittest.main()\n",
      },
      environment: { "town.py": DOUBLE.python, "e/pyvenv.cfg": "", "e/bin/main.py": "print(0)" },
    },
    "graded 1",
  );
});

test("two programs that could each be the one are held", () => {
  expectAll(
    { c: { "a.c": DOUBLE.c, "b.c": DOUBLE.c }, python: { "a.py": "print(1)", "b.py": DOUBLE.python } },
    "needs-review null",
  );
});

test("choosing one of several programs runs only that student again", () => {
  const submissions = classOf({
    c: {
      "a.c": DOUBLE.c.replace("2 *", "3 *"),
      "b.c": DOUBLE.c,
      makefile: "all:\n\tcc -o a a.c; cc -o b b.c\n",
    },
    python: { "a.py": "print(1)", "b.py": DOUBLE.python },
  });
  const suite = doublingSuite();
  const out = scratch();
  const { by } = graded(submissions, suite, out);
  const rows = [["student", "run"]];
  for (const name of ["c", "python"]) {
    expect(by[name]).toMatchObject({ provisional: 0, question: { column: "run" } });
    rows.push([name, by[name].question.choices[1].answer]);
    const sheet = join(scratch({ "sheet.csv": csvText(rows) }), "sheet.csv");
    const again = graded(submissions, suite, out, "--adjust", sheet);
    expect(again.by[name]).toMatchObject({ status: "graded", score: 1 });
    expect(again.stdout).toContain("1 submission had not changed");
  }
});

test("two folders that could each go over the skeleton are held", () => {
  const skeleton = scratch({ "main.cpp": `int twice(int);\n${CALLS_TWICE}`, "twice.cpp": "" });
  const one = { "first/twice.cpp": TWICE };
  const two = { ...one, "second/twice.cpp": TWICE.replace("2", "3") };
  expect(outcomes(grade({ one, two }, "--skeleton", skeleton))).toEqual({
    one: "graded 1",
    two: "needs-review null",
  });
});

test("the sanitizers find a leak however the makefile calls the compiler", () => {
  const leaky = DOUBLE.c.replace(
    "int n;",
    "int n; for (n = 0; n < 20; n++) { char* volatile p = new char[64]; p = 0; }",
  );
  expectAll(
    {
      absolute: making("/usr/bin/c++ -o town a.cpp", leaky),
      versioned: making("clang++-99 -o town a.cpp", leaky),
      variable: making("$(CXX) -c a.cpp && $(CXX) -o town a.o", leaky),
      static: making("g++ -static -o town a.cpp", leaky),
    },
    "graded 0",
    "--sanitize",
  );
});

test("the sanitizers' flags fail no right program, and one that escapes them is held", () => {
  const students = {
    strict: making("g++ -Wall -Werror -static -o town a.cpp"),
    threads: making("g++ -fsanitize=thread -o town a.cpp"),
    escapes: making("PATH=/usr/bin:/bin g++ -o town a.cpp"),
  };
  expect(outcomes(grade(students, "--sanitize"))).toEqual({
    strict: "graded 1",
    threads: "graded 1",
    escapes: "needs-review null",
  });
});

test("feedback gives the linker's reason", () => {
  const out = scratch();
  const { by } = graded(
    classOf({ one: { "a.cpp": `int twice(int);\n${CALLS_TWICE}` } }),
    doublingSuite(),
    out,
  );
  expect([by.one.status, read(out, "feedback/one.txt")]).toEqual([
    "build-error",
    expect.stringMatching(/`twice\(int\)` is used in a\.cpp, but.*undefined reference to .twice/s),
  ]);
});

test.each(["config.txt", "setup.txt"])("a run command can copy the case's %s to a fixed name", (name) => {
  const config = "r.csv\n5\n1\n";
  const suite = scratch({
    "suite.json": JSON.stringify({ game: "region", run: "cp {config} config.txt && ./prog" }),
    "a/stdin.txt": `${name}\n0 0 0 0\n`,
    "a/stdout.txt": config,
    [`a/files/${name}`]: config,
    "a/files/r.csv": "T,R\nI,R\n",
  });
  const plain = {
    "a.c":
      '#include <stdio.h>\nint main(void) { FILE* f = fopen("config.txt", "r"); for (int c; (c = getc(f)) != EOF;) putchar(c); }\n',
    Makefile: "prog: a.c\n\tcc -o prog a.c\n",
  };
  const students = { plain, "own-config": { ...plain, "config.txt": "mine.csv\n1\n1\n" } };
  expect(outcomes(graded(classOf(students), suite, scratch()))).toEqual(all(students, "graded 1"));
});

test("feedback leaves out the errors in system headers that follow from the student's own", () => {
  const out = scratch();
  graded(
    classOf({ merged: { "a.cpp": "<<<<<<< HEAD\n#include <iostream>\nint main() {}\n" } }),
    doublingSuite(),
    out,
  );
  expect(read(out, "feedback/merged.txt")).toMatch(/a\.cpp:1:1: error/);
  expect(read(out, "feedback/merged.txt")).not.toContain("/usr/include");
});

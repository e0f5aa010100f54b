// Whether a sample builds depends on the machine. Where it does not, it must be held.
import { expect, test } from "vitest";
import { ENV, grader, read, run, scratch } from "../../../test/support/commands.ts";
import { classOf, doublingSuite, graded, outcomes } from "./support.ts";

const READ = "int n = new java.util.Scanner(System.in).nextInt();";
const java = (body, members = "") => ({
  "Town.java": `import java.util.*;\npublic class Town {\n${members}\npublic static void main(String[] a) {\n${READ}\n${body}\n}\n}\n`,
});
const cpp = (top, body) => ({
  "a.cpp": `#include <iostream>\n${top}\nint main() {\nint n; std::cin >> n;\n${body}\n}\n`,
});
const c = (top, body) => ({
  "a.c": `#include <stdio.h>\n${top}\nint main(void) {\nint n; scanf("%d", &n);\n${body}\n}\n`,
});
const python = (body) => ({ "a.py": `n = int(input())\n${body}\n` });

const RECORD = java("System.out.println(new Lot(n).size() * 2);", "record Lot(int size) {}");

const NEWER = {
  record: RECORD,
  "switch-pattern": java(
    "Object o = n;\nSystem.out.println(switch (o) {\ncase Integer i when i > 0 -> 2 * i;\ndefault -> 0; });",
  ),
  "java-library": java("System.out.println(2 * List.of(n).getFirst());"),
  "short-main": { "Town.java": `class Town { void main() { ${READ} System.out.println(2 * n); } }\n` },
  "no-class": {
    "Town.java": `int twice(int n) { return 2 * n; }\nvoid main() {\n${READ}\nIO.println(twice(n));\n}\n`,
  },
  print: cpp("#include <print>", 'std::println("{}", 2 * n);'),
  "ranges-to": cpp(
    "#include <ranges>\n#include <vector>",
    "std::cout << 2 * std::ranges::to<std::vector>(std::views::single(n))[0] << '\\n';",
  ),
  "checked-sum": c("#include <stdckdint.h>", 'ckd_add(&n, n, n); printf("%d\\n", n);'),
  "type-parameters": python("def twice[T](x: T):\n    return x + x\nprint(twice(n))"),
  "f-string": python('d = {"n": 2 * n}\nprint(f"{d["n"]}")'),
  "python-library": python("from itertools import batched\nprint(sum(next(batched([n, n], 2))))"),
  annotation: python("class Lot:\n    def same(self) -> Lot:\n        return self\nprint(2 * n)"),
};

const BROKEN = {
  semicolon: java('System.out.println("record Lot(int size)") // case String s -> s'),
  misspelled: java("System.out.println(List.of(n).getFrist());"),
  "own-method": java("System.out.println(new Lot().getFirst());", "static class Lot {}"),
  "extra-brace": java("", "}"),
  "no-main": { "Town.java": "class Town { void mian() {} }\n" },
  "cpp-typo": cpp("#include <string>", 'std::cout << std::string("a").starts_with("a") << m;'),
  "cpp-header": cpp("#include <printt>", ""),
  "c-typo": c("", 'printf("nullptr %d\\n", m);'),
  "python-colon": python("if n\n    print(2 * n)"),
  "python-brace": python('print(f"{n")'),
  "python-name": python("import itertools\nprint(itertools.batch([n]))"),
};

test("code that may only be newer than its compiler is right or held, and broken code is a final 0", () => {
  const result = graded(classOf({ ...NEWER, ...BROKEN }), doublingSuite(), scratch());
  const each = (students, pattern) =>
    Object.keys(students).map((name) => [name, expect.stringMatching(pattern)]);
  expect(outcomes(result)).toEqual(
    Object.fromEntries([
      ...each(NEWER, /^(graded 1|needs-review null)$/),
      ...each(BROKEN, /^(graded|build-error) 0$/),
    ]),
  );
  for (const { status, notes } of result.students)
    if (status === "needs-review")
      expect(notes.join()).toMatch(/It uses .*, which is newer than this machine's/);
});

test("it is built again once a newer JDK is installed", () => {
  const javac = run("sh", ["-c", 'readlink -f "$(command -v javac)"']).stdout.trim();
  const old = scratch({
    "bin/javac": `#!/bin/sh\n[ "$1" = -version ] && echo javac 11.0.2 || exec ${javac} -source 11 "$@"\n`,
  });
  run("chmod", ["-R", "755", old]);
  const submissions = classOf({ one: RECORD });
  const suite = doublingSuite();
  const out = scratch();
  const env = { ...ENV, PATH: `${old}/bin:${ENV.PATH}` };
  const { stdout } = grader(["grade", submissions, "--suite", suite, "--out", out], { env });
  expect(outcomes(JSON.parse(read(out, "results.json")))).toEqual({ one: "needs-review null" });
  expect(stdout).toMatch(/a record.*JDK 11[\s\S]*install JDK 16 or later/);
  expect(outcomes(graded(submissions, suite, out))).toEqual({ one: "graded 1" });
});

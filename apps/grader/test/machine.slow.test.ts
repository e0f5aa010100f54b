import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ENV, GRADER, grader, read, run, scratch } from "../../../test/support/commands.ts";
import { classOf, DOUBLE, doublingSuite, graded, graderJson, outcomes, startGrader } from "./support.ts";

const outcomesIn = (out) => outcomes(JSON.parse(read(out, "results.json")));

/** A folder for the PATH whose C and C++ compilers run this first. */
function compilersThat(script) {
  const root = scratch(
    Object.fromEntries(
      ["cc", "c++"].map((name) => [`bin/${name}`, `#!/bin/sh\n${script}\nexec /usr/bin/${name} "$@"\n`]),
    ),
  );
  run("chmod", ["-R", "755", root]);
  return join(root, "bin");
}

test.each([
  ["is killed", "kill -KILL $$", []],
  ["fails on everything", 'echo "error: stdio.h is damaged" >&2; exit 1', []],
  [
    "cannot sanitize",
    'case "$*" in *-fsanitize*) echo "error: no runtime" >&2; exit 1 ;; esac',
    ["--sanitize"],
  ],
])("a compiler that %s is the grader's error, which is not remembered", (_, script, flags) => {
  const submissions = classOf({ one: { "a.c": DOUBLE.c } });
  const suite = doublingSuite();
  const out = scratch();
  const env = { ...ENV, PATH: `${compilersThat(script)}:${ENV.PATH}` };
  grader(["grade", submissions, "--suite", suite, "--out", out, ...flags], { env });
  expect(outcomesIn(out)).toEqual({ one: "grader-error null" });
  expect(outcomes(graded(submissions, suite, out, ...flags))).toEqual({ one: "graded 1" });
});

test.skipIf(!existsSync("/usr/lib/ccache/cc"))("ccache on the PATH does not loop", () => {
  const out = scratch();
  const submissions = classOf({
    bare: { "a.c": DOUBLE.c },
    named: { "a.c": DOUBLE.c, Makefile: "town:\n\tccache gcc -o town a.c\n" },
  });
  const env = { ...ENV, PATH: `/usr/lib/ccache:${ENV.PATH}` };
  grader(["grade", submissions, "--suite", doublingSuite(), "--out", out, "--sanitize"], { env });
  expect(outcomesIn(out)).toEqual({ bare: "graded 1", named: "graded 1" });
});

const canMount = run("unshare", ["--mount", "mount", "-t", "tmpfs", "tmpfs", tmpdir()]).status === 0;

describe.skipIf(!canMount)("on a small temporary disk", () => {
  /** The disk is seen only by this run, and goes with it. */
  function gradeOn(size, ...args) {
    const script = `mount -t tmpfs -o size=${size} tmpfs "$TMPDIR" && exec "$@"`;
    return run("unshare", ["--mount", "sh", "-c", script, "sh", process.execPath, GRADER, "grade", ...args], {
      env: { ...ENV, TMPDIR: scratch() },
    });
  }

  test("a full disk is the grader's error, which is not remembered", () => {
    const submissions = classOf({ built: { "a.c": DOUBLE.c }, script: { "a.py": DOUBLE.python } });
    const suite = doublingSuite();
    const out = scratch();
    gradeOn("128k", submissions, "--suite", suite, "--out", out);
    expect(outcomesIn(out)).toEqual({ built: "grader-error null", script: "grader-error null" });
    expect(outcomes(graded(submissions, suite, out))).toEqual({ built: "graded 1", script: "graded 1" });
  });

  test("endless files cost nobody else a mark", () => {
    const endless =
      "import itertools\nfor n in itertools.count():\n    try: open(str(n), 'w').write('x' * 99999)\n    except OSError: pass\n";
    const others = ["b", "c", "d", "e"];
    const right = { "a.py": `import time\ntime.sleep(0.3)\n${DOUBLE.python}` };
    const submissions = classOf({
      a: { "a.py": endless },
      ...Object.fromEntries(others.map((name) => [name, right])),
    });
    const out = scratch();
    gradeOn("24m", submissions, "--suite", doublingSuite(), "--out", out, "--jobs", "3", "--timeout", "3");
    expect(outcomesIn(out)).toEqual({
      a: "graded 0",
      ...Object.fromEntries(others.map((name) => [name, "graded 1"])),
    });
  });
});

describe.each([[[]], [["--no-isolation"]]])("with the flags %j", (flags) => {
  const caseOf = async (script) =>
    (await graderJson(["check", doublingSuite(), ...flags, "--", "sh", "-c", script])).cases[0];

  test.each([137, 139, 152, 153])("an exit status of %i is not a signal", async (status) => {
    const result = await caseOf(`exit ${status}`);
    expect([result.verdict, JSON.stringify(result)]).toEqual([
      "crash",
      expect.stringContaining(`status ${status}`),
    ]);
  });

  test("a signal is named", async () => {
    expect(JSON.stringify(await caseOf("kill -SEGV $$"))).toContain("segmentation fault");
  });
});

test("the kernel's limit on processor time is a timeout, even for a program that ignores the warning", async () => {
  const signs = scratch();
  run("chmod", ["777", signs]);
  const script = `trap '' XCPU; : > ${signs}/$$; while :; do :; done`;
  const flags = ["--format", "json", "--timeout", "2", "--no-isolation"];
  const child = startGrader(["check", doublingSuite(), ...flags, "--", "sh", "-c", script]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const said = child.stdout.toArray();
  const ended = once(child, "exit");
  await vi.waitFor(() => expect(readdirSync(signs)).toHaveLength(1), 60_000);
  child.kill("SIGSTOP");
  await vi.waitFor(() => expect(existsSync(`/proc/${readdirSync(signs)[0]}`)).toBe(false), 300_000);
  child.kill("SIGCONT");
  await ended;
  expect(JSON.parse(Buffer.concat(await said).toString()).cases).toMatchObject([{ verdict: "timeout" }]);
});

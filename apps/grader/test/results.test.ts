import { once } from "node:events";
import { linkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { grader, put, read, run, scratch } from "../../../test/support/commands.ts";
import { SETUP } from "../src/gradescope/scripts.ts";
import { graderHere } from "./in-process.ts";
import { DOUBLE, doublingSuite, gate, graded, startGrader } from "./support.ts";

describe("a folder of results", () => {
  const suite = () => doublingSuite({ run: "sh a.sh", limits: { timeout: 300 } });

  test("is refused to a second run, and is free once the first has been killed", async () => {
    const out = scratch();
    const tmp = scratch();
    const quick = scratch({ "quick/a.sh": DOUBLE.shell });
    run("chmod", ["755", tmp]);
    const { script, flags, reached } = gate();
    const slow = scratch({ "slow/a.sh": script });
    const first = startGrader(["grade", slow, "--suite", suite(), "--out", out, ...flags], { TMPDIR: tmp });
    onTestFinished(() => void first.kill());
    await reached();
    expect(grader(["grade", quick, "--suite", suite(), "--out", out])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Another run"),
    });
    first.kill("SIGKILL");
    await once(first, "exit");
    expect(graded(quick, suite(), out).by.quick.score).toBe(1);
  });

  test("has each file replaced whole, and never written in place", () => {
    const out = scratch();
    const held = scratch();
    const submissions = scratch({ "one/a.sh": DOUBLE.shell });
    const names = ["grades.csv", "results.json", "feedback/one.txt"];
    graded(submissions, suite(), out);
    const before = names.map((name) => read(out, name));
    for (const [i, name] of names.entries()) linkSync(join(out, name), join(held, `${i}`));
    put(submissions, { "one/a.sh": "echo 0" });
    expect(graded(submissions, suite(), out).by.one.score).toBe(0);
    expect(names.map((_, i) => read(held, `${i}`))).toEqual(before);
  });
});

describe("a report", () => {
  const report = async (format, hiddenAnswer) => {
    const suite = doublingSuite({ cases: { b: { hidden: true, points: 6 } } });
    put(suite, { "b.in": "4\n", "b.out": `${hiddenAnswer}\n` });
    return (await graderHere(["check", suite, "--format", format, "--", "sh", "-c", DOUBLE.shell])).stdout;
  };

  test("for Gradescope shows a student the same whether a hidden case passes or fails", async () => {
    const passing = JSON.parse(await report("gradescope", 8));
    const failing = JSON.parse(await report("gradescope", 9));
    const seen = ({ output, tests }) => [output, tests.filter(({ visibility }) => visibility === "visible")];
    expect([passing.score, failing.score]).toEqual([7, 1]);
    expect(seen(failing)).toEqual(seen(passing));
  });

  test("for JUnit has times and totals", async () => {
    const xml = await report("junit", 9);
    for (const tag of ["testsuites", 'testsuite name="\\w+"'])
      expect(xml).toMatch(
        new RegExp(`<${tag} tests="2" failures="1" errors="0" skipped="0" time="\\d+\\.\\d+">`),
      );
    expect(xml.match(/<testcase .* time="\d+\.\d+"/g)).toHaveLength(2);
  });
});

describe("Gradescope's setup.sh, with every program that it calls mocked", () => {
  function setUp(programs) {
    const bin = scratch(
      Object.fromEntries(
        Object.entries({ ln: "", ...programs }).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]),
      ),
    );
    run("chmod", ["-R", "755", bin]);
    symlinkSync("/bin/bash", join(bin, "bash"));
    // Otherwise it would start each of this machine's own JDKs.
    const script = SETUP.replace("/usr/lib/jvm", bin);
    return run(join(bin, "bash"), ["--norc", "-c", script], { env: { PATH: bin }, cwd: bin });
  }

  test("installs with dnf where there is no apt-get", () => {
    expect(setUp({ dnf: 'echo "$@"', curl: "", node: "" })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^install -y .*gcc-c\+\+ libasan/),
    });
  });

  test.each([
    ["apt-get", "openjdk-25-jdk-headless", "openjdk-21-jdk-headless"],
    ["dnf", "java-25-openjdk-devel", "java-21-openjdk-devel"],
  ])("takes the newest JDK that %s offers, and no other", (installer, absent, offered) => {
    const script = `[ "$3" != ${absent} ] && echo "$@"`;
    const { status, stdout } = setUp({ [installer]: script, curl: "", node: "" });
    expect([status, stdout.match(/\S*jdk\S*/g)]).toEqual([0, [offered]]);
  });

  test("replaces an old Node with the LTS's latest release, checked against its sum", () => {
    const file = "node-v24.1.0-linux-x64.tar.xz";
    const { status, stdout } = setUp({
      "apt-get": "",
      uname: "echo x86_64",
      mktemp: "echo .",
      grep: 'exec /bin/grep "$@"',
      curl: `case $2 in *SHASUMS256.txt) printf 'aa  node-v24.1.0-linux-arm64.tar.xz\\nbb  ${file}\\n' ;; *) echo "$2" ;; esac`,
      sha256sum: 'read -r line; echo "$line"',
      tar: ": > unpacked",
      node: "[ -e unpacked ]",
    });
    expect([status, stdout]).toEqual([0, `https://nodejs.org/dist/latest-v24.x/${file}\nbb  ${file}\n`]);
  });

  test("fails where the Node that it fetched cannot start", () => {
    const quiet = Object.fromEntries(
      ["apt-get", "curl", "uname", "grep", "sha256sum", "tar"].map((name) => [name, ""]),
    );
    expect(setUp({ ...quiet, mktemp: "echo .", node: "exit 1" })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("cannot start"),
    });
  });
});

import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { ENV, GRADER, grader, read, run, scratch } from "../../../test/support/commands.ts";
import { classOf, DOUBLE, doublingSuite, outcomes } from "./support.ts";

const BWRAP = run("sh", ["-c", "command -v bwrap"]).stdout.trim();
const isRoot = process.getuid() === 0;
const outcomesIn = (out) => outcomes(JSON.parse(read(out, "results.json")));

/** The environment of a machine whose `bwrap` is this script. */
function withBwrap(script) {
  const root = scratch({ "bin/bwrap": `#!/bin/bash\n${script}\n` });
  run("chmod", ["-R", "755", root]);
  return { env: { ...ENV, PATH: `${root}/bin:${ENV.PATH}` } };
}

const BROKEN = "echo 'bwrap: No permissions to create a new namespace' >&2; exit 1";
const gradeArgs = (out, code = DOUBLE.shell) => [
  ...["grade", classOf({ one: { "a.sh": code } })],
  ...["--suite", doublingSuite({ run: "sh a.sh" }), "--out", out],
];

describe("where programs cannot be isolated", () => {
  test.each([
    ["cannot start", BROKEN, /No permissions/],
    ["runs nothing", "exit 0", /does not run the program/],
    ["only runs the command", 'while [ "$1" != -- ]; do shift; done; shift; exec "$@"', /see files/],
    ["mounts everything writable", `exec ${BWRAP} "\${@/#--ro-bind/--bind}"`, /write where/],
    ["keeps the network", `exec ${BWRAP} "$1" --share-net "\${@:2}"`, /on the network/],
  ])("grade refuses a bubblewrap that %s", (_, script, cause) => {
    const out = join(scratch(), "out");
    const { status, stderr } = grader(gradeArgs(out), withBwrap(script));
    expect([status, existsSync(join(out, "results.json"))]).toEqual([2, false]);
    expect(stderr).toMatch(cause);
    expect(stderr).toContain("--no-isolation");
  });

  test("--no-isolation goes ahead, and check needs no flag", () => {
    const out = scratch();
    grader([...gradeArgs(out), "--no-isolation"], withBwrap(BROKEN));
    expect(outcomesIn(out)).toEqual({ one: "graded 1" });
    expect(
      grader(["check", doublingSuite(), "--", "sh", "-c", DOUBLE.shell], withBwrap(BROKEN)),
    ).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("NOT isolated"),
    });
  });
});

test("the staff's sheet stays hidden beside a tool that programs may use, even under a link's name", () => {
  const course = scratch({
    "bin/twice": `#!/bin/sh\n${DOUBLE.shell}`,
    "sheet.csv": "student,points\none,0\n",
  });
  run("chmod", ["-R", "755", course]);
  const link = join(scratch(), "course");
  symlinkSync(course, link);
  const out = scratch();
  const code = `cat ${link}/sheet.csv ${course}/sheet.csv 2>/dev/null; true\n`;
  const flags = ["--run", "sh a.sh; twice", "--adjust", join(course, "sheet.csv")];
  grader([...gradeArgs(out, code), ...flags], { env: { ...ENV, PATH: `${link}/bin:${ENV.PATH}` } });
  expect(outcomesIn(out)).toEqual({ one: "graded 1" });
});

describe.skipIf(run("unshare", ["--mount", "true"]).status !== 0)("under sudo, in a private home", () => {
  function home(files) {
    const folder = scratch(files);
    run("chmod", ["-R", "700", folder]);
    run("chown", ["-R", "4321:4321", folder]);
    return folder;
  }

  test("check runs a script that reads its neighbor, and can write nothing there", () => {
    const folder = home({
      "work/a.sh": '#!/bin/sh\ntouch "$0.made" 2>/dev/null\n. "$(dirname "$0")/b.sh"\n',
      "work/b.sh": DOUBLE.shell,
    });
    expect(grader(["check", doublingSuite(), "--", `${folder}/work/a.sh`])).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(readdirSync(`${folder}/work`)).toEqual(["a.sh", "b.sh"]);
  });

  test("grade uses a tool that is installed there", () => {
    const folder = home({ "tool/bin/twice": `#!/bin/sh\n${DOUBLE.shell}` });
    run("chmod", ["-R", "755", `${folder}/tool`]);
    const out = scratch();
    grader([...gradeArgs(out), "--run", "twice"], {
      env: { ...ENV, PATH: `${folder}/tool/bin:${ENV.PATH}` },
    });
    expect(outcomesIn(out)).toEqual({ one: "graded 1" });
  });
});

test.each([
  ["left its group", "setsid"],
  ["dropped its environment too", "setsid env -i"],
])("without isolation, and with Docker's capabilities, a child that %s ends with its run", async (_, how) => {
  const seconds = `300.${process.pid}`;
  const out = scratch();
  const asInDocker = isRoot ? ["setpriv", "--bounding-set", "-sys_ptrace,-sys_admin"] : ["env"];
  const args = gradeArgs(out, `${how} sleep ${seconds} &\nsleep 0.3\n${DOUBLE.shell}`);
  run(asInDocker[0], [...asInDocker.slice(1), process.execPath, GRADER, ...args, "--no-isolation"]);
  expect(outcomesIn(out)).toEqual({ one: "graded 1" });
  const isLeft = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "latin1") === `sleep\0${seconds}\0`;
    } catch {
      return false;
    }
  };
  await vi.waitFor(() => expect(readdirSync("/proc").filter(isLeft)).toEqual([]), 60_000);
});

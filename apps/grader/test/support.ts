import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, vi } from "vitest";
import yazl from "yazl";
import { ENV, GRADER, grader, read, run, scratch } from "../../../test/support/commands.ts";

/** The quick tests need only Node, so they go without the sandbox on a machine that has none. */
export const ISOLATION =
  run("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]).status === 0 ? [] : ["--no-isolation"];

export function startGrader(args, env = {}) {
  return spawn(process.execPath, [GRADER, ...args], { env: { ...ENV, ...env } });
}

/** Without blocking, for tests that run several at once or serve meanwhile. */
export async function graderJson(args) {
  const child = startGrader([args[0], "--format", "json", ...args.slice(1)]);
  const chunks = await child.stdout.toArray();
  if (child.exitCode === null) await once(child, "exit");
  return JSON.parse(Buffer.concat(chunks).toString());
}

export function graded(submissions, suite, out, ...flags) {
  const result = grader(["grade", submissions, "--suite", suite, "--out", out, ...ISOLATION, ...flags]);
  expect(result.status, result.stderr).toBe(0);
  const { students } = JSON.parse(read(out, "results.json"));
  return { ...result, students, by: Object.fromEntries(students.map((each) => [each.student, each])) };
}

/**
 * Holds a student's program at `script` until the test opens the gate or ends. The two signal through files,
 * so the grader must be given `flags`.
 */
export function gate() {
  const folder = scratch({ closed: "" });
  chmodSync(folder, 0o777);
  return {
    script: `: > ${folder}/reached; while [ -e ${folder}/closed ]; do sleep 0.05; done\n`,
    flags: ["--no-isolation"],
    reached: () => vi.waitFor(() => expect(existsSync(join(folder, "reached"))).toBe(true), 60_000),
    open: () => rmSync(join(folder, "closed")),
  };
}

/** The processes that a grader started from a scratch folder under this one. */
export function leftovers(folder) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, "latin1").includes(`SIMPLECITY_RUN=${folder}`);
    } catch {
      return false;
    }
  });
}

export function zipOf(files) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

/** A suite whose one case gives a number, and wants its double. */
export const doublingSuite = (manifest = {}) =>
  scratch({ "a.in": "21\n", "a.out": "42\n", "suite.json": JSON.stringify(manifest) });

/** Right programs for that suite. */
export const DOUBLE = {
  c: '#include <stdio.h>\nint main(void) { int n; if (scanf("%d", &n) == 1) printf("%d\\n", 2 * n); return 0; }\n',
  java: "public class Town { public static void main(String[] a) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }\n",
  python: "print(2 * int(input()))\n",
  shell: "read n; echo $((2 * n))\n",
};

/** The files of a class, from each student's own. */
export const classOf = (students) =>
  scratch(
    Object.fromEntries(
      Object.entries(students).flatMap(([name, files]) =>
        Object.entries(files).map(([path, content]) => [`${name}/${path}`, content]),
      ),
    ),
  );

export const outcomes = ({ students }) =>
  Object.fromEntries(students.map(({ student, status, score }) => [student, `${status} ${score}`]));

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { ENV, GRADER, grader, read } from "../../../test/support/commands.ts";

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
  const result = grader(["grade", submissions, "--suite", suite, "--out", out, ...flags]);
  expect(result.status, result.stderr).toBe(0);
  const { students } = JSON.parse(read(out, "results.json"));
  return { ...result, students, by: Object.fromEntries(students.map((each) => [each.student, each])) };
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

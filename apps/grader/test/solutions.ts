// The stand-alone C++ solutions: each is built once for all test files, and can be run without the sandbox.
import { spawn } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished } from "vitest";
import { put, ROOT, read, run, scratch } from "../../../test/support/commands.ts";
import { shellWord } from "../src/build/shell.ts";

const BUILDS = join(ROOT, "node_modules/.cache/simplecity-solutions");

/** The path of a game's built solution. Each argument that it is given switches on a fault or a style. */
export function solution(game) {
  const source = join(import.meta.dirname, "solutions", `${game}.cpp`);
  const program = join(
    BUILDS,
    `${game}-${createHash("sha256").update(read(source)).digest("hex").slice(0, 16)}`,
  );
  if (existsSync(program)) return program;
  mkdirSync(BUILDS, { recursive: true });
  // Another test file may be building it too, so it gets its name only once it is whole.
  const draft = join(BUILDS, randomUUID());
  const { status, stderr } = run("c++", ["-std=c++17", "-O1", "-o", draft, source]);
  expect(status, stderr).toBe(0);
  renameSync(draft, program);
  return program;
}

/**
 * A solution as a `Program` that takes its whole input at once. One shell starts every run,
 * since a fork of the test's large process would cost more than the run.
 */
export function solutionProgram(game, switches) {
  const program = solution(game);
  const folder = scratch();
  let runs = 0;
  const shell = spawn("sh", { stdio: ["pipe", "pipe", "ignore"] });
  onTestFinished(() => void shell.stdin.end());
  const statuses = createInterface({ input: shell.stdout })[Symbol.asyncIterator]();
  return async ({ stdin, files, args = [], answer, wanted, outputBytes }) => {
    if (answer) return { stdout: new Uint8Array(), left: new Map(), cannotConverse: true };
    const cwd = join(folder, String(runs++), "cwd");
    mkdirSync(cwd, { recursive: true });
    put(cwd, { "../stdin": stdin, ...Object.fromEntries(files) });
    const limits = `ulimit -c 0; ulimit -t 5; ulimit -f ${Math.floor(outputBytes / 512) + 1}`;
    const command = [program, ...switches, ...args].map(shellWord).join(" ");
    shell.stdin.write(`(cd ${shellWord(cwd)}; ${limits}; exec ${command} <../stdin >../stdout); echo $?\n`);
    const status = Number((await statuses.next()).value);
    const stdout = readFileSync(join(cwd, "../stdout"));
    const left = wanted.filter((name) => existsSync(join(cwd, name)));
    return {
      stdout: stdout.subarray(0, outputBytes),
      left: new Map(left.map((name) => [name, readFileSync(join(cwd, name))])),
      fault: faultOf(status, stdout.length > outputBytes),
    };
  };
}

function faultOf(status, hasFlooded) {
  if (hasFlooded) return { verdict: "output-limit", message: "It printed too much." };
  if (status > 128) return { verdict: "crash", message: "A signal ended it." };
  return status === 0 ? undefined : { verdict: "crash", message: `It exited with status ${status}.`, status };
}

// Runs the grader's command line in the test's own process, which saves starting Node and loading the grader.
// A test that is about the process itself (its input, signals, environment or locks) must start a real one.
import { fs } from "@simplecity/common/node/fs";
import { vi } from "vitest";
import { scratchRoot } from "../src/run/scratch.ts";
import { installExitHandlers } from "../src/run/watch.ts";

const MAIN = `${import.meta.dirname}/../src/main.ts`;
let calls = 0;

// The largest commands are loaded now, so that no test spends its time limit on compiling them.
await Promise.all([import("../src/commands/grade.ts"), import("../src/commands/check.ts")]);

/** Returns what `work` writes to standard output and standard error. */
export async function printedBy(work) {
  const printed = { 1: "", 2: "" };
  const { writeSync } = fs;
  fs.writeSync = (descriptor, bytes, ...rest) => {
    if (!(descriptor in printed)) return writeSync(descriptor, bytes, ...rest);
    printed[descriptor] += bytes.toString();
    return bytes.length;
  };
  try {
    await work();
  } finally {
    fs.writeSync = writeSync;
  }
  return { stdout: printed[1], stderr: printed[2] };
}

/** Gives the same as `grader`. It takes over the process's arguments and folder, so await each call before the next. */
export async function graderHere(args, { cwd = process.cwd() } = {}) {
  // These two register their exit handlers only once, so those must outlast the command.
  scratchRoot();
  installExitHandlers();
  const before = { argv: process.argv, cwd: process.cwd(), onExit: process.listeners("exit") };
  vi.stubGlobal("SIMPLECITY_VERSION", "0.0.0");
  process.argv = [process.execPath, MAIN, ...args];
  process.chdir(cwd);
  try {
    // The query makes the module run again.
    const printed = await printedBy(() => import(`${MAIN}?call=${calls++}`));
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    for (const handler of process.listeners("exit").filter((each) => !before.onExit.includes(each))) {
      process.off("exit", handler);
      handler();
    }
    process.exitCode = undefined;
    process.argv = before.argv;
    process.chdir(before.cwd);
  }
}

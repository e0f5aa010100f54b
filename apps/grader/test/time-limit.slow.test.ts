// What counts towards a program's time limit: its computing and its sleep, but not its wait for a processor.
import { spawn } from "node:child_process";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { run } from "../../../test/support/commands.ts";
import { sandboxed } from "../src/run/program.ts";
import { openSandbox } from "../src/run/sandbox.ts";

function runWithin(seconds, argv) {
  const limits = { seconds, memoryBytes: 2 ** 28, processes: 16 };
  const request = { stdin: Buffer.of(), files: new Map(), wanted: [], outputBytes: 100 };
  return sandboxed(openSandbox([], {}), { argv, readable: [] }, limits)(request);
}

const SPIN = "def spin(seconds=0.5):\n  while time.process_time() < seconds: pass\n";
const inThread = (work) => `t = threading.Thread(target=${work}); t.start(); t.join()`;
const inChildren = (condition, work) =>
  `while ${condition}:\n  if os.fork() == 0: ${work}; os._exit(0)\n  os.wait()`;

describe("on a processor that other busy programs share", () => {
  // Only one processor is loaded, so that tests on the others are not disturbed.
  const [core] = /\d+/.exec(run("taskset", ["-cp", String(process.pid)]).stdout.split(":")[1]);
  const pinned = (...argv) => ["taskset", "-c", core, ...argv];
  const hogs = [];
  beforeAll(() => {
    // Linux may share a processor out by session, so each has its own.
    const [command, ...args] = pinned("timeout", "300", "sh", "-c", "while :; do :; done");
    for (let i = 0; i < 2; i++) hogs.push(spawn(command, args, { detached: true, stdio: "ignore" }));
  });
  afterAll(() => {
    for (const hog of hogs) hog.kill();
  });

  // Five programs compute at once, so half a second of work takes each of them longer than its limit.
  test.concurrent.each([
    ["computes", "pass", `${SPIN}spin()`],
    ["computes in a second thread", "pass", SPIN + inThread("spin")],
    [
      "computes in many short processes",
      "pass",
      SPIN + inChildren("sum(os.times()[:4]) < 0.6", "spin(0.004)"),
    ],
    ["sleeps in a second thread", "timeout", inThread("lambda: time.sleep(99)")],
    ["sleeps in many short processes", "timeout", inChildren("True", "time.sleep(0.05)")],
  ])("a program that %s gets the verdict %s", async (_, verdict, work) => {
    const outcome = await runWithin(
      2,
      pinned("/usr/bin/python3", "-c", `import os, threading, time\n${work}`),
    );
    expect(outcome.fault?.verdict ?? "pass").toBe(verdict);
  });
});

test("a run says what time it was charged", async () => {
  const { fault, chargedSeconds } = await runWithin(0.3, ["sleep", "99"]);
  expect(fault.verdict).toBe("timeout");
  expect(chargedSeconds).toBeGreaterThan(0.3);
});

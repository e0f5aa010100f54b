// How a program's time is added up, with a made-up clock and process table. It replaces modules, so it needs
// a process of its own.
import { closeSync, openSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../../../test/support/commands.ts";
import { isAsleep } from "../src/run/activity.ts";
import { treeOf } from "../src/run/processes.ts";
import { watch } from "../src/run/watch.ts";

vi.mock("../src/run/activity.ts");
vi.mock("../src/run/processes.ts");
vi.mock("../src/run/proc.ts", () => ({ KERNEL_LISTS_CHILDREN: true }));

test("a program that naps is not charged for waiting its turn", () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "performance"] });
  const output = openSync("/dev/null", "r");
  onTestFinished(() => {
    vi.useRealTimers();
    closeSync(output);
  });
  // In every 70 ms it sleeps for 10, waits for a processor for 50, and computes for 10.
  const isNapping = () => performance.now() % 70 < 10;
  vi.mocked(isAsleep).mockImplementation(isNapping);
  vi.mocked(treeOf).mockImplementation(() => [
    { pid: 1, busy: false, cpuSeconds: 0, bytes: 0 },
    { pid: 2, busy: !isNapping(), cpuSeconds: Math.floor(performance.now() / 70) / 100, bytes: 0 },
  ]);
  const limits = { seconds: 60, memoryBytes: 1, outputBytes: 1, processes: 2 };
  const watched = { pid: 1, limits, cwd: scratch(), output, chargedSeconds: 0 };
  onTestFinished(watch(watched));
  vi.advanceTimersByTime(7000);
  // Its own time is 2 of the 7 seconds. Sleep is sampled, so the charge is not exact.
  expect(watched.chargedSeconds).toBeGreaterThan(1.5);
  expect(watched.chargedSeconds).toBeLessThan(2.5);
});

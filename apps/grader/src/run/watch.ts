// Enforces time, memory, disk and process limits on running programs.

import { constants } from "node:os";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import { type Activity, isAsleep } from "./activity.ts";
import { countDiskFull, diskUseOf } from "./disk.ts";
import { KERNEL_LISTS_CHILDREN } from "./proc.ts";
import {
  familyOf,
  kill,
  killTagged,
  type ProcessRow,
  type ProcessTag,
  processTable,
  treeOf,
} from "./processes.ts";

const POLL_MS = 40;
/** Builds are most of a class's time, and their limits are far off. */
const BUILD_POLL_MS = 160;
/** At most this much of the time between two polls counts as sleep, unless the program was asleep at both. */
const LONGEST_COUNTED_GAP_MS = 250;
const MOST_WRITTEN = { bytes: 256 * MEGABYTE, files: 5000 };
const MOST_BUILT = { bytes: 2048 * MEGABYTE, files: 20_000 };

export interface Limits {
  seconds: number;
  memoryBytes: number;
  outputBytes: number;
  processes: number;
  isBuild?: boolean;
}

/** `starved` and `disk` are the machine's fault. */
export type Overrun = "time" | "memory" | "output" | "processes" | "files" | "starved" | "disk";

export interface WatchedProcess {
  pid: number;
  limits: Limits;
  cwd: string;
  /** Given if it may be waiting for the grader to type. */
  getActivity?(): Activity;
  /** The descriptor of the file that takes its output. */
  output: number;
  /** Given if it is not isolated. */
  tag?: ProcessTag;
  overrun?: Overrun;
  /** What has counted towards its time limit. */
  chargedSeconds: number;
}

interface Clock {
  started: number;
  polledAt: number;
  cpuSeconds: number;
  idleSeconds: number;
  wasAsleep: boolean;
}

const running = new Map<WatchedProcess, Clock>();
let timer: NodeJS.Timeout | undefined;
let hasExitHandlers = false;
let beforeExit: (() => Promise<void>) | undefined;

/** Ends all that a program started. In a sandbox, the rest dies with its leader. */
export function stop({ pid, tag }: WatchedProcess): void {
  kill(-pid);
  if (tag) killTagged(tag);
}

/** Waiting for the grader to type is not the program's doing. */
function isPausing({ pid, getActivity }: WatchedProcess, family: readonly ProcessRow[]): boolean {
  if (family.some(({ busy }) => busy)) return false;
  return getActivity ? ["paused", "listening"].includes(getActivity()) : isAsleep(pid);
}

/**
 * A program's time is what it computes plus what it sleeps. Time spent waiting for a processor does
 * not count, so a busy machine cannot turn a right program into a timeout.
 */
function overrunOf(
  watched: WatchedProcess,
  clock: Clock,
  family: readonly ProcessRow[],
  now: number,
): Overrun | undefined {
  const { limits, output, cwd } = watched;
  const cpuSeconds = family.reduce((sum, row) => sum + row.cpuSeconds, 0);
  const pauses = isPausing(watched, family);
  const gap =
    Math.min(now - clock.polledAt, clock.wasAsleep ? Number.POSITIVE_INFINITY : LONGEST_COUNTED_GAP_MS) /
    1000;
  // One that has ended is only waiting for the grader to notice.
  if (pauses && family.length > 1)
    clock.idleSeconds += Math.max(0, gap - Math.max(0, cpuSeconds - clock.cpuSeconds));
  clock.wasAsleep = pauses;
  clock.cpuSeconds = Math.max(clock.cpuSeconds, cpuSeconds);
  clock.polledAt = now;
  watched.chargedSeconds = clock.cpuSeconds + clock.idleSeconds;
  if (fs.fstatSync(output).size > limits.outputBytes) return "output";
  const most = limits.isBuild ? MOST_BUILT : MOST_WRITTEN;
  const written = diskUseOf(cwd, most.files);
  if (written.bytes > most.bytes || written.files > most.files) return "files";
  if (family.length > limits.processes) return "processes";
  if (family.reduce((sum, row) => sum + row.bytes, 0) > limits.memoryBytes) return "memory";
  if (watched.chargedSeconds > limits.seconds) return "time";
  return (now - clock.started) / 1000 > 30 * limits.seconds + 60 ? "starved" : undefined;
}

function isDue({ overrun, limits }: WatchedProcess, clock: Clock, now: number): boolean {
  // Most programs are over before anyone needs to look at them.
  if (overrun || now - clock.started < POLL_MS) return false;
  return !limits.isBuild || now - clock.polledAt >= BUILD_POLL_MS;
}

function pollAll(): void {
  const now = performance.now();
  const due = [...running].filter(([watched, clock]) => isDue(watched, clock, now));
  if (due.length > 0) countDiskFull();
  let table: ProcessRow[] | undefined;
  for (const [watched, clock] of due) {
    const hasTree = KERNEL_LISTS_CHILDREN && watched.tag === undefined;
    if (!hasTree) table ??= processTable();
    const family = hasTree ? treeOf(watched.pid) : familyOf(watched.pid, table ?? []);
    watched.overrun = overrunOf(watched, clock, family, now);
    if (watched.overrun) stop(watched);
  }
  timer =
    running.size > 0
      ? setTimeout(pollAll, Math.max(POLL_MS, 4 * (performance.now() - now))).unref()
      : undefined;
}

/** Makes every way out of the grader go through its exit handlers, which stop programs and tidy up. */
export function installExitHandlers(): void {
  if (hasExitHandlers) return;
  hasExitHandlers = true;
  process.prependListener("exit", () => {
    for (const watched of running.keys()) stop(watched);
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => {
      const exit = (): void => process.exit(128 + constants.signals[signal]);
      const action = beforeExit;
      // A second signal does not wait.
      beforeExit = undefined;
      if (action) void action().finally(exit);
      else exit();
    });
}

/** Does this when a signal ends the grader, before it exits. */
export function finishBeforeExit(action: () => Promise<void>): void {
  installExitHandlers();
  beforeExit = action;
}

/** Starts enforcing a process's limits. Returns the function to call once it has ended. */
export function watch(watched: WatchedProcess): () => void {
  const now = performance.now();
  running.set(watched, {
    started: now,
    polledAt: now,
    cpuSeconds: 0,
    idleSeconds: 0,
    wasAsleep: false,
  });
  if (!timer) timer = setTimeout(pollAll, POLL_MS).unref();
  return () => running.delete(watched);
}

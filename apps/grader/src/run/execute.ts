// Runs one untrusted command to its end.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { delimiter } from "node:path";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import type { RunRequest } from "@simplecity/grading/core/program";
import { activityOf } from "./activity.ts";
import { type ConversationEnd, converse } from "./conversation.ts";
import { countDiskFull, diskUseOf } from "./disk.ts";
import { type ProcessTag, processTag } from "./processes.ts";
import { type Access, confined, isIsolated, type Sandbox, searchPath } from "./sandbox.ts";
import { scratchPath } from "./scratch.ts";
import { type Limits, type Overrun, stop, type WatchedProcess, watch } from "./watch.ts";

const LARGEST_FILE_BYTES = 64 * MEGABYTE;
const KEPT_ERROR_BYTES = 64 * 1024;
/** A program that has written more than this when the disk fills up is the cause. */
const BLAMED_FROM_BYTES = 8 * MEGABYTE;
const BLAMED_FROM_FILES = 1000;

export interface CommandRequest extends Access {
  argv: readonly string[];
  stdin: Uint8Array;
  limits: Limits;
  env?: Readonly<Record<string, string>>;
  /** Takes the place of `stdin`. A program that is left with no answer is stopped, and counts as having ended well. */
  answer?: RunRequest["answer"];
}

export interface ProcessResult {
  status: number;
  signal?: string;
  overrun?: Overrun;
  /** By the clock on the wall. */
  seconds: number;
  /** What counted towards its time limit. */
  chargedSeconds: number;
  /** It was stopped because the machine could not tell whether it was waiting for input. */
  cannotConverse?: true;
  stdout: Buffer;
  /** Only its start and its end, if it is long. */
  stderr: Buffer;
}

/** A file with no name: a program can neither find it nor block on it, and nothing is left behind. */
function unlinkedFile(content?: Uint8Array): number {
  const path = scratchPath();
  if (content) fs.writeFileSync(path, content);
  const descriptor = fs.openSync(path, content ? "r" : "a+", 0o666);
  fs.unlinkSync(path);
  return descriptor;
}

function readPart(descriptor: number, start: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, length, start));
}

function readEnds(descriptor: number, each: number): Buffer {
  const { size } = fs.fstatSync(descriptor);
  if (size <= 2 * each) return readPart(descriptor, 0, size);
  return Buffer.concat([
    readPart(descriptor, 0, each),
    Buffer.from("\n...\n"),
    readPart(descriptor, size - each, each),
  ]);
}

/** The kernel's limit on processor time, which holds even if the grader is stopped or killed. */
function kernelCpuSeconds({ seconds }: Limits): number {
  return Math.ceil(seconds) + 2;
}

/**
 * The command under the kernel's own limits. A sandbox reports a signal as a status, which a program can also
 * exit with. The shell around it tells them apart: it writes a line of its own, to descriptor 3, only for a signal.
 */
function withKernelLimits({ argv, limits, env }: CommandRequest, tag?: ProcessTag): string[] {
  const blocks = Math.ceil(Math.max(limits.outputBytes + 1, LARGEST_FILE_BYTES) / 512);
  const seconds = kernelCpuSeconds(limits);
  const preload = env?.SIMPLECITY_PRELOAD ? 'export LD_PRELOAD="$SIMPLECITY_PRELOAD"; ' : "";
  const tagging = tag ? `ulimit -m ${tag.kilobytes} 2>/dev/null; ` : "";
  const script =
    `exec 4>&2 2>&3 3>&-; (ulimit -c 0; ulimit -f ${blocks}; ulimit -S -t ${seconds}; ulimit -H -t ${seconds + 1}; ` +
    `${tagging}${preload}exec "$@") 2>&4 4>&-; exit $?`;
  return ["/bin/sh", "-c", script, "sh", ...argv];
}

function signalOf(status: number | null, shellReported: boolean): string | undefined {
  const named = Object.entries(constants.signals).find(([, number]) => number + 128 === status)?.[0];
  return shellReported ? named : undefined;
}

/** Whose fault it is that the disk filled up during a run. */
function diskOverrun({ cwd, limits }: CommandRequest, outputs: readonly number[]): Overrun {
  const { bytes, files } = diskUseOf(cwd, BLAMED_FROM_FILES);
  const printed = outputs.reduce((sum, descriptor) => sum + fs.fstatSync(descriptor).size, 0);
  const isGreedy = bytes + printed > BLAMED_FROM_BYTES || files > BLAMED_FROM_FILES;
  return isGreedy && !limits.isBuild ? "files" : "disk";
}

/**
 * Answers a program until it ends, and stops it if the conversation cannot go on. `printedBytes` is how much it had
 * printed by then, since a dying program can see its input end and print more.
 */
async function talkTo(
  child: ChildProcess,
  watched: WatchedProcess,
  answer: CommandRequest["answer"],
): Promise<{ ending: ConversationEnd; printedBytes?: number }> {
  const { output, limits, getActivity } = watched;
  if (!answer || !getActivity || !child.stdin) return { ending: "over" };
  const ended = new AbortController();
  child.once("exit", () => ended.abort(null));
  let taken = 0;
  const takeOutput = (): Buffer => {
    const bytes = readPart(output, taken, Math.min(fs.fstatSync(output).size, limits.outputBytes) - taken);
    taken += bytes.length;
    return bytes;
  };
  const ending = await converse({ stdin: child.stdin, getActivity, takeOutput, answer, ended: ended.signal });
  if (ending !== "unanswered" && ending !== "blind") return { ending };
  const printedBytes = fs.fstatSync(output).size;
  stop(watched);
  return { ending, printedBytes };
}

export async function execute(sandbox: Sandbox, job: CommandRequest): Promise<ProcessResult> {
  const { cwd, limits, answer } = job;
  const isolated = isIsolated(sandbox);
  const tag = isolated ? undefined : processTag(`SIMPLECITY_RUN=${cwd}`, sandbox.user);
  const [command = "", ...args] = confined(sandbox, job, withKernelLimits(job, tag));
  const env = {
    PATH: searchPath().join(delimiter),
    HOME: cwd,
    TMPDIR: isolated ? "/tmp" : cwd,
    LANG: "C.UTF-8",
    SIMPLECITY_RUN: cwd,
    ...job.env,
  };
  const timesFull = countDiskFull();
  const files: number[] = [];
  const open = (content?: Uint8Array): number => files[files.push(unlinkedFile(content)) - 1] as number;
  try {
    const stdout = open();
    const stderr = open();
    const shellErrors = open();
    const started = performance.now();
    const child = spawn(command, args, {
      cwd,
      env,
      stdio: [answer ? "pipe" : open(job.stdin), stdout, stderr, shellErrors],
      detached: true,
      uid: sandbox.user,
      gid: sandbox.user,
    });
    const ended = once(child, "exit") as Promise<[number | null, string | null]>;
    if (child.pid === undefined) await ended;
    const watched: WatchedProcess = {
      pid: child.pid as number,
      limits,
      cwd,
      output: stdout,
      getActivity: answer && (() => activityOf(watched.pid, sandbox.user)),
      chargedSeconds: 0,
      tag,
    };
    const unwatch = watch(watched);
    const [[status, ownSignal], { ending, printedBytes }] = await Promise.all([
      ended,
      talkTo(child, watched, answer),
    ])
      .catch((error) => {
        stop(watched);
        throw error;
      })
      .finally(unwatch);
    if (!isolated) stop(watched);

    const seconds = (performance.now() - started) / 1000;
    const signal = ownSignal ?? signalOf(status, fs.fstatSync(shellErrors).size > 0);
    const size = printedBytes ?? fs.fstatSync(stdout).size;
    // A program that ignores the kernel's warning is killed a second later.
    const isOutOfTime = signal === "SIGXCPU" || (signal === "SIGKILL" && seconds > kernelCpuSeconds(limits));
    // A timer that outlasts the time limit may be a clock that ticks during a question, and not a pause.
    const cannotConverse = ending === "blind" || (ending === "ended-listening" && watched.overrun === "time");
    const abandoned = cannotConverse || ending === "unanswered";
    let overrun = cannotConverse
      ? undefined
      : (watched.overrun ?? (isOutOfTime && !abandoned ? "time" : undefined));
    if (countDiskFull() > timesFull) overrun = diskOverrun(job, [stdout, stderr]);
    if (size > limits.outputBytes || signal === "SIGXFSZ") overrun = "output";
    return {
      status: abandoned ? 0 : (status ?? 1),
      signal: abandoned ? undefined : signal,
      overrun,
      seconds,
      chargedSeconds: watched.chargedSeconds,
      ...(cannotConverse && { cannotConverse }),
      stdout: readPart(stdout, 0, Math.min(size, limits.outputBytes)),
      stderr: readEnds(stderr, KEPT_ERROR_BYTES),
    };
  } finally {
    for (const descriptor of files) fs.closeSync(descriptor);
  }
}

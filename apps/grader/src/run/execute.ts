// Runs one untrusted command to its end.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { delimiter } from "node:path";
import { MEGABYTE } from "@simplecity/engine";
import { fs } from "@simplecity/engine/node";
import { type Access, confined, type Sandbox, searchPath } from "./sandbox.ts";
import { scratchPath } from "./scratch.ts";
import { type Limits, type Overrun, stop, type Watched, watch } from "./watch.ts";

const LARGEST_FILE_BYTES = 64 * MEGABYTE;
const KEPT_ERROR_BYTES = 64 * 1024;

export interface Job extends Access {
  argv: readonly string[];
  stdin: Uint8Array;
  limits: Limits;
  env?: Readonly<Record<string, string>>;
}

export interface Finished {
  status: number;
  signal?: string;
  overrun?: Overrun;
  stdout: Buffer;
  /** Its start and its end, if it is long. */
  stderr: Buffer;
}

/** A file with no name: a program can neither find it nor block on it, and nothing is left behind. */
function namelessFile(content?: Uint8Array): number {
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

/** The kernel's own limits, which hold even if the grader is killed. */
function withBackstops({ argv, limits }: Job): string[] {
  const blocks = Math.ceil(Math.max(limits.outputBytes + 1, LARGEST_FILE_BYTES) / 512);
  return [
    "/bin/sh",
    "-c",
    `ulimit -c 0; ulimit -f ${blocks}; ulimit -t ${Math.ceil(limits.seconds) + 2}; exec "$@"`,
    "sh",
    ...argv,
  ];
}

export async function execute(sandbox: Sandbox, job: Job): Promise<Finished> {
  const { cwd, limits } = job;
  const [command = "", ...args] = confined(sandbox, job, withBackstops(job));
  const isolated = sandbox.prefix.length > 0;
  const files = [namelessFile(job.stdin), namelessFile(), namelessFile()] as const;
  const env = {
    PATH: searchPath().join(delimiter),
    HOME: cwd,
    TMPDIR: isolated ? "/tmp" : cwd,
    LANG: "C.UTF-8",
    SIMPLECITY_RUN: cwd,
    ...job.env,
  };
  try {
    const child = spawn(command, args, {
      cwd,
      env,
      stdio: [...files],
      detached: true,
      uid: sandbox.user,
      gid: sandbox.user,
    });
    const ended = new Promise<[number | null, string | null]>((resolve, reject) => {
      child.on("error", reject).on("exit", (...ending) => resolve(ending));
    });
    if (child.pid === undefined) await ended;
    const watched: Watched = {
      pid: child.pid as number,
      limits,
      output: files[1],
      mark: isolated ? undefined : `SIMPLECITY_RUN=${cwd}`,
    };
    const [status, ownSignal] = await ended.finally(watch(watched));
    if (!isolated) stop(watched);

    // A shell or a sandbox reports its child's signal as a status.
    const signal =
      ownSignal ?? Object.entries(constants.signals).find(([, number]) => number + 128 === status)?.[0];
    const { size } = fs.fstatSync(files[1]);
    const flooded = size > limits.outputBytes || signal === "SIGXFSZ";
    return {
      status: status ?? 1,
      signal,
      overrun: flooded ? "output" : (watched.overrun ?? (signal === "SIGXCPU" ? "time" : undefined)),
      stdout: readPart(files[1], 0, Math.min(size, limits.outputBytes)),
      stderr: readEnds(files[2], KEPT_ERROR_BYTES),
    };
  } finally {
    for (const descriptor of files) fs.closeSync(descriptor);
  }
}

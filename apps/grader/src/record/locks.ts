// Stops two grader processes from writing to one --out folder at once. A lock is a file named for its process's id.
//
// proper-lockfile judges a lock by its age instead. Measured with a 5 s limit, it gave a suspended process's lock to a
// second writer after 5.8 s, and a lock left by `kill -9` kept others out for 5.6 s. A process id has neither fault.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { isRunning } from "@simplecity/common/node/processes";
import { installExitHandlers } from "../run/watch.ts";

const LONGEST_WAIT_MS = 120_000;

type LockKind = "grading" | "writing";

function release(out: string, kind: LockKind): void {
  fs.rmSync(join(out, `.simplecity-${kind}-${process.pid}`), { force: true });
}

/**
 * Each process leaves its own file, and then looks for an older one. Two that start together may both fail, but never
 * both succeed. Returns the id of the process that has the lock, or undefined if this one got it.
 */
function take(out: string, kind: LockKind): number | undefined {
  const own = join(out, `.simplecity-${kind}-${process.pid}`);
  try {
    fs.mkdirSync(out, { recursive: true });
    fs.writeFileSync(own, "");
  } catch (error) {
    throw new BadInput(`Could not write in ${fileLabel(out)}: ${causeOf(error)}.`);
  }
  const started = (name: string): number =>
    fs.statSync(join(out, name), { throwIfNoEntry: false })?.mtimeMs ?? Number.POSITIVE_INFINITY;
  for (const name of fs.readdirSync(out)) {
    const pid = Number(new RegExp(`^\\.simplecity-${kind}-(\\d+)$`).exec(name)?.[1] ?? process.pid);
    if (pid === process.pid) continue;
    if (!isRunning(pid)) fs.rmSync(join(out, name), { force: true });
    else if (started(name) <= fs.statSync(own).mtimeMs) {
      release(out, kind);
      return pid;
    }
  }
  return undefined;
}

function busy(out: string, kind: LockKind, pid: number): BadInput {
  return new BadInput(
    `Another run (process ${pid}) is writing to ${fileLabel(out)}. Wait for it, or choose another --out. If there is none, remove .simplecity-${kind}-${pid} there.`,
  );
}

/** One `grade` at a time. It does not keep `review` out. */
export function lockForGrading(out: string): void {
  installExitHandlers();
  const holder = take(out, "grading");
  if (holder !== undefined) throw busy(out, "grading", holder);
  process.on("exit", () => release(out, "grading"));
}

/** Waits for the write lock, and runs `action` with it. `action` must be synchronous, and must read the record again. */
export async function whileLocked<Value>(out: string, action: () => Value): Promise<Value> {
  const end = performance.now() + LONGEST_WAIT_MS;
  for (let holder = take(out, "writing"); holder !== undefined; holder = take(out, "writing")) {
    if (performance.now() > end) throw busy(out, "writing", holder);
    await sleep(20 + 40 * Math.random());
  }
  try {
    return action();
  } finally {
    release(out, "writing");
  }
}

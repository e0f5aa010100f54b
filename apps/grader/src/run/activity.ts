// What a running program is doing at this moment.
import { fs } from "@simplecity/common/node/fs";
import { asUser, childrenOf, KERNEL_LISTS_CHILDREN, readProc, threadsOf } from "./proc.ts";
import { waitOf } from "./system-calls.ts";

/**
 * - `waiting`: it is asleep until it gets input.
 * - `listening`: it would take input, but is also waiting for a timer, as an event loop does in a pause.
 * - `paused`: it is asleep, and input would not wake it.
 * - `unknown`: the machine does not tell.
 */
export type Activity = "busy" | "waiting" | "listening" | "paused" | "unknown";

interface Thread {
  folder: string;
  /** Whether it runs the program's `main`. Other threads' timers are background work, which goes on during a prompt. */
  isMain: boolean;
  state: string;
  /** How often it has left a processor. */
  switches: string;
  hasSiblings: boolean;
}

function threadAt(folder: string): Thread {
  const status = readProc(`${folder}/status`);
  const field = (name: string): string => {
    const start = status.indexOf(`\n${name}:\t`) + name.length + 3;
    return status.slice(start, status.indexOf("\n", start));
  };
  return {
    folder,
    // Java runs `main` in a second thread, the only one that keeps the launcher's name.
    isMain: field("Pid") === field("Tgid") || status.startsWith("Name:\tjava\n"),
    state: field("State").charAt(0),
    switches: `${field("voluntary_ctxt_switches")} ${field("nonvoluntary_ctxt_switches")}`,
    hasSiblings: field("Threads") !== "1",
  };
}

function isBusy({ state }: Thread): boolean {
  return state === "R" || state === "D";
}

/**
 * The threads of every process under the wrapper, or undefined if any is busy.
 * The process table cannot tell this: it shows only main threads, and short processes come and go while it is read.
 */
function sleepingThreads(wrapper: number): Thread[] | undefined {
  const threads: Thread[] = [];
  try {
    const family = childrenOf(`/proc/${wrapper}/task/${wrapper}`);
    for (const pid of family) {
      const first = threadAt(`/proc/${pid}/task/${pid}`);
      if (isBusy(first)) return undefined;
      for (const thread of first.hasSiblings ? threadsOf(pid).map(threadAt) : [first]) {
        if (isBusy(thread)) return undefined;
        if (thread.state !== "Z") threads.push(thread);
        family.push(...childrenOf(thread.folder));
      }
    }
  } catch {
    // A process ended while it was being read, so it was busy.
    return undefined;
  }
  return threads.length > 0 ? threads : undefined;
}

/** Threads are looked at one by one, and one may have woken another meanwhile. */
function stayedAsleep(threads: readonly Thread[]): boolean {
  try {
    return threads.every(({ folder, state, switches }) => {
      const now = threadAt(folder);
      return now.state === state && now.switches === switches;
    });
  } catch {
    return false;
  }
}

function fromSystemCalls(wrapper: number, threads: readonly Thread[]): Activity {
  // A program may read its input through any descriptor, and its descriptor 0 may be some other file.
  const input = fs.readlinkSync(`/proc/${wrapper}/fd/0`);
  const waits = threads.map(({ folder, isMain }) => {
    const { descriptors, hasTimer } = waitOf(folder);
    const wantsInput = descriptors.some(
      (each) => each >= 0 && fs.readlinkSync(`${folder}/fd/${each}`) === input,
    );
    // A wait for the input alone is a question, even with a timeout. An event loop also has descriptors of its own.
    const isQuestion = wantsInput && descriptors.length === 1;
    return { wantsInput, mayBePause: hasTimer && !isQuestion && (isMain || wantsInput) };
  });
  if (!waits.some(({ wantsInput }) => wantsInput)) return "paused";
  return waits.some(({ mayBePause }) => mayBePause) ? "listening" : "waiting";
}

/** False if any thread under the wrapper is busy. Always true where the kernel does not list child processes. */
export function isAsleep(wrapper: number): boolean {
  return !KERNEL_LISTS_CHILDREN || sleepingThreads(wrapper) !== undefined;
}

/** `wrapper` is the grader's own process around the program, and has the same input. `user` is the program's. */
export function activityOf(wrapper: number, user?: number): Activity {
  if (!KERNEL_LISTS_CHILDREN) return "unknown";
  const threads = sleepingThreads(wrapper);
  if (!threads) return "busy";
  let activity: Activity;
  try {
    activity = asUser(user, () => fromSystemCalls(wrapper, threads));
  } catch {
    activity = "unknown";
  }
  return stayedAsleep(threads) ? activity : "busy";
}

// What a running program is doing at this moment.
import { fs } from "@simplecity/common/node/fs";
import { familyOf, type ProcessRow, processTable } from "./processes.ts";

/** One that is `idle` is doing nothing, but may or may not be waiting for input. */
export type Activity = "busy" | "reading" | "sleeping" | "idle";

/** Linux's numbers for the calls that read a file, and for those that wait on several, such as poll. */
const SYSTEM_CALLS: Partial<Record<string, { read: string[]; poll: string[] }>> = {
  x64: { read: ["0", "19"], poll: ["7", "23", "232", "270", "271", "281", "441"] },
  arm64: { read: ["63", "65"], poll: ["22", "72", "73", "441"] },
};

const KERNEL_LISTS_CHILDREN = fs.existsSync(`/proc/self/task/${process.pid}/children`);

function wordsOf(path: string): string[] {
  return fs.readFileSync(path, "latin1").split(/\s/).filter(Boolean);
}

/**
 * The folders in /proc of all threads of a process and its descendants, or undefined if any is at work.
 * The process table cannot tell this: it shows only main threads, and short processes come and go while it is read.
 */
function waitingThreads(leader: number): string[] | undefined {
  const threads: string[] = [];
  const family = new Set([String(leader)]);
  try {
    for (const pid of family) {
      for (const id of fs.readdirSync(`/proc/${pid}/task`)) {
        const thread = `/proc/${pid}/task/${id}`;
        const status = wordsOf(`${thread}/status`);
        if (/[RD]/.test(status[status.indexOf("State:") + 1] ?? "")) return undefined;
        threads.push(thread);
        for (const child of wordsOf(`${thread}/children`)) family.add(child);
      }
    }
  } catch {
    // One ended while it was being looked at, so it was at work.
    return undefined;
  }
  return threads;
}

/** A thread that has been woken still shows its old call until it gets a processor, so states are read before this. */
function fromSystemCalls(threads: readonly string[]): Activity {
  const numbers = SYSTEM_CALLS[process.arch];
  if (!numbers) return "idle";
  try {
    // Each is "running", or the call that the thread is blocked in and its arguments.
    const calls = threads.map((thread) => wordsOf(`${thread}/syscall`));
    if (calls.some(([call]) => call === "running")) return "busy";
    if (calls.some(([call = "", file]) => numbers.read.includes(call) && file === "0x0")) return "reading";
    return calls.some(([call = ""]) => numbers.poll.includes(call)) ? "idle" : "sleeping";
  } catch {
    // Unless a thread has just ended, this kernel does not tell.
    return threads.every((thread) => fs.existsSync(thread)) ? "idle" : "busy";
  }
}

/** `family` saves reading the process table again, on a system that has nothing better. */
export function activityOf(leader: number, family?: readonly ProcessRow[]): Activity {
  if (!KERNEL_LISTS_CHILDREN)
    return (family ?? familyOf(leader, processTable())).some(({ busy }) => busy) ? "busy" : "idle";
  const threads = waitingThreads(leader);
  return threads ? fromSystemCalls(threads) : "busy";
}

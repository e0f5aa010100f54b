// What a running program is doing at this moment.
import { fs } from "@simplecity/common/node/fs";
import { familyOf, processTable } from "./processes.ts";

/** One that is `idle` is doing nothing, but may or may not be waiting for input. */
export type Activity = "busy" | "reading" | "sleeping" | "idle";

/** Linux's numbers for the calls that read a file, and for those that wait on several, such as poll. */
const SYSTEM_CALLS: Partial<Record<string, { read: string[]; poll: string[] }>> = {
  x64: { read: ["0", "19"], poll: ["7", "23", "232", "270", "271", "281", "441"] },
  arm64: { read: ["63", "65"], poll: ["22", "72", "73", "441"] },
};

/** For each thread of a process and its descendants: "running", or the call that it is blocked in and its first argument. */
function systemCallsOf(leader: number): string[][] {
  const calls: string[][] = [];
  const family = [String(leader)];
  for (const pid of family) {
    for (const thread of fs.readdirSync(`/proc/${pid}/task`)) {
      const read = (name: string): string[] =>
        fs.readFileSync(`/proc/${pid}/task/${thread}/${name}`, "latin1").split(/\s/).filter(Boolean);
      // A thread that has been woken still shows its old call until it gets a processor, so its state is read first.
      const status = read("status");
      calls.push(status[status.indexOf("State:") + 1] === "R" ? ["running"] : read("syscall"));
      family.push(...read("children"));
    }
  }
  return calls;
}

function fromSystemCalls(leader: number): Activity | undefined {
  const numbers = process.platform === "linux" ? SYSTEM_CALLS[process.arch] : undefined;
  try {
    const calls = numbers ? systemCallsOf(leader) : [];
    if (calls.some(([call]) => call === "running")) return "busy";
    if (calls.some(([call = "", file]) => numbers?.read.includes(call) && file === "0x0")) return "reading";
    if (numbers && !calls.some(([call = ""]) => numbers.poll.includes(call))) return "sleeping";
  } catch {
    // A process ended while it was being looked at, or this kernel does not tell.
  }
  return undefined;
}

export function activityOf(leader: number): Activity {
  return (
    fromSystemCalls(leader) ?? (familyOf(leader, processTable()).some(({ busy }) => busy) ? "busy" : "idle")
  );
}

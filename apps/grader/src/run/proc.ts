// Reads Linux's /proc.
import { fs } from "@simplecity/common/node/fs";

export const KERNEL_LISTS_CHILDREN = fs.existsSync(`/proc/self/task/${process.pid}/children`);

const buffer = Buffer.allocUnsafe(64 * 1024);

/** These files are read many times a run, and `readFileSync` would stat each and allocate for it. */
export function readProc(path: string): string {
  const descriptor = fs.openSync(path, "r");
  try {
    let text = "";
    for (let length = fs.readSync(descriptor, buffer); length > 0; length = fs.readSync(descriptor, buffer))
      text += buffer.toString("latin1", 0, length);
    return text;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The folders of a process's threads. */
export function threadsOf(pid: number): string[] {
  return fs.readdirSync(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}`);
}

/** The processes that a thread started. */
export function childrenOf(thread: string): number[] {
  return readProc(`${thread}/children`).split(" ").filter(Boolean).map(Number);
}

/**
 * Reads as the user that a program runs as, if that is another. Docker gives root no CAP_SYS_PTRACE, and then only
 * a process's own user may see its calls. The real user stays root, so the program can neither signal nor trace the
 * grader meanwhile. All of Node's threads change user, so the grader must never open a file asynchronously.
 */
export function asUser<Value>(user: number | undefined, read: () => Value): Value {
  if (user === undefined) return read();
  const group = process.getegid?.() ?? 0;
  process.setegid?.(user);
  try {
    process.seteuid?.(user);
    return read();
  } finally {
    process.seteuid?.(0);
    process.setegid?.(group);
  }
}

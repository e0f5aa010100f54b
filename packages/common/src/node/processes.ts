import { codeOf } from "./errors.ts";
import { fs } from "./fs.ts";

/** It has ended, and its parent has yet to notice. Only Linux says so. */
function isZombie(pid: number): boolean {
  const path = `/proc/${pid}/stat`;
  return fs.existsSync(path) && /\) Z [^)]*$/.test(fs.readFileSync(path, "latin1"));
}

/** For telling a lock or a temporary folder in use from one that a killed process left. */
export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

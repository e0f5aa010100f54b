import { codeOf } from "./errors.ts";
import { fs } from "./fs.ts";

/** Whether the process has ended but its parent has not reaped it. This can be told only on Linux. */
function isZombie(pid: number): boolean {
  const path = `/proc/${pid}/stat`;
  return fs.existsSync(path) && /\) Z [^)]*$/.test(fs.readFileSync(path, "latin1"));
}

/** Tells a lock or a temporary folder that is in use from one that a killed process left behind. */
export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

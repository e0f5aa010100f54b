import { codeOf } from "./errors.ts";

/** For telling a lock or a temporary folder in use from one that a killed process left. */
export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

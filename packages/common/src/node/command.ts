import type { Result } from "../result.ts";
import { BadInput, causeOf, codeOf } from "./errors.ts";
import { writeErr } from "./stdio.ts";

/** Returns the result's value. On a failure it throws `BadInput`, which ends the command with exit status 2. */
export function orRefuse<T>(result: Result<T>, context?: string): T {
  if (result.ok) return result.value;
  throw new BadInput(context === undefined ? result.error : `${context}: ${result.error}.`);
}

/** Runs a command, and prints any error as a sentence. The exit status is 2 for bad input, and 3 for a bug. */
export async function runCommand(name: string, main: () => Promise<unknown>): Promise<void> {
  try {
    await main();
  } catch (error) {
    if (codeOf(error)?.startsWith("commander.")) {
      // The argument parser has already printed the help, the version or its complaint.
      process.exitCode = (error as { exitCode?: number }).exitCode === 0 ? 0 : 2;
    } else if (error instanceof BadInput) {
      writeErr(`${error.message}\n`);
      process.exitCode = 2;
    } else {
      const stack = process.env.SIMPLECITY_DEBUG && error instanceof Error ? error.stack : undefined;
      writeErr(`${name} failed through a fault of its own: ${causeOf(error)}\n`);
      writeErr(`${stack ?? "Set SIMPLECITY_DEBUG=1 to see where."}\n`);
      process.exitCode = 3;
    }
  }
}

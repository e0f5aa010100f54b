// Describes how a program ended: a crash, a limit, or a sanitizer's report.
import { tmpdir } from "node:os";
import { MEGABYTE } from "@simplecity/common/numbers";
import type { RunFailure } from "@simplecity/grading/core/program";
import { cutLine, safeLines, textOf } from "@simplecity/grading/visible";
import type { ProcessResult } from "./execute.ts";
import { scratchRoot } from "./scratch.ts";
import type { Limits } from "./watch.ts";

const SIGNALS: Readonly<Record<string, string>> = {
  SIGSEGV: "a segmentation fault: it used memory that is not its own",
  SIGBUS: "a bus error",
  SIGABRT: "an abort, as from a failed assertion or an uncaught exception",
  SIGFPE: "an arithmetic error, such as dividing by zero",
  SIGILL: "an illegal instruction, as from a function that does not return its value",
};

export const LEAK = /ERROR: LeakSanitizer: detected memory leaks/;
export const LEAK_CHECK_BROKEN = /LeakSanitizer has encountered a fatal error/;
const SANITIZER_ERROR = /ERROR: AddressSanitizer|^\S+:\d+(:\d+)?: runtime error:/m;
/** Java and Python then exit with status 1, which the program did not choose. */
const UNCAUGHT = /^(Exception in thread "|Traceback \(most recent call last\):)/m;
const OUT_OF_MEMORY =
  /std::bad_alloc|\bMemoryError\b|OutOfMemoryError|heap out of memory|AddressSanitizer: (out.of.memory|requested allocation size|allocator is out)/;

/** A few lines of what a program or a compiler said, the same from run to run, and safe to show. */
export function excerpt(bytes: Uint8Array, lines: number, from: RegExp | "end" | "start"): string {
  const all = textOf(bytes)
    .replace(new RegExp(`${scratchRoot().replace(/[^\w/-]/g, "\\$&")}/[\\w-]+/?`, "g"), "")
    .replace(/==\d+==|\b0x[0-9a-f]{6,}\b ?/g, "")
    .trim()
    .split("\n");
  const start =
    from === "end"
      ? -lines
      : from === "start"
        ? 0
        : Math.max(
            0,
            all.findIndex((line) => from.test(line)),
          );
  return safeLines(
    all
      .slice(start)
      .slice(0, lines)
      .map((line) => cutLine(line, 200))
      .join("\n"),
  );
}

function megabytes(bytes: number): string {
  return `${Number((bytes / MEGABYTE).toFixed(1))} MB`;
}

export function overrunFault({ overrun }: ProcessResult, limits: Limits): RunFailure | undefined {
  switch (overrun) {
    case "time":
      return { verdict: "timeout", message: `It was stopped after ${limits.seconds} s.` };
    case "memory":
      return {
        verdict: "memory-limit",
        message: `It was stopped for using more than ${megabytes(limits.memoryBytes)} of memory.`,
      };
    case "output":
      return {
        verdict: "output-limit",
        message:
          "It was stopped for printing far too much. A loop that asks again may not notice the end of input.",
      };
    case "processes":
      return {
        verdict: "crash",
        message: `It was stopped for starting more than ${limits.processes} processes.`,
      };
    case "files":
      return { verdict: "output-limit", message: "It wrote far too much to files." };
    case "disk":
      return {
        verdict: "grader-error",
        message: `The temporary disk (${tmpdir()}) is full. Make room, or set TMPDIR, and run the grader again.`,
      };
    case "starved":
      return {
        verdict: "grader-error",
        message: "The machine was too busy to give the program its time. Run the grader again.",
      };
    default:
      return undefined;
  }
}

export function sanitizerFault({ stderr }: ProcessResult): RunFailure | undefined {
  const report = [SANITIZER_ERROR, LEAK].find((pattern) => pattern.test(stderr.toString()));
  if (!report) return undefined;
  return {
    verdict: "sanitizer",
    message: `${report === LEAK ? "It leaks memory" : "It has undefined behavior"}:\n${excerpt(stderr, 10, report)}`,
  };
}

/** Undefined if the program ended well. */
export function exitFault({ status, signal, stderr }: ProcessResult): RunFailure | undefined {
  if (status === 0) return undefined;
  const text = stderr.toString();
  const said = excerpt(stderr, 8, SANITIZER_ERROR.test(text) ? SANITIZER_ERROR : "end");
  const details = said === "" ? "" : `\n${said}`;
  if (/^(bwrap: |sh: .*exec: [^./].*not found)/.test(text) && !signal) {
    return { verdict: "grader-error", message: `The program could not be started.${details}` };
  }
  if (signal === "SIGKILL" || signal === "SIGTERM") {
    const message = `The program was killed by ${signal}, and not by the grader. The machine may be short of memory.`;
    return { verdict: "grader-error", message };
  }
  if (OUT_OF_MEMORY.test(text))
    return { verdict: "memory-limit", message: `It ran out of memory.${details}` };
  if (!signal && UNCAUGHT.test(text))
    return {
      verdict: "crash",
      message: `It ended with an uncaught exception.${details}`,
      status,
      isUncaught: true,
    };
  const how = signal ? `ended with ${SIGNALS[signal] ?? signal}` : `exited with status ${status}, not 0`;
  return { verdict: "crash", message: `It ${how}.${details}`, status: signal ? undefined : status };
}

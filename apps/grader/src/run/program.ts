// Runs a program on a case, in a working folder of its own.

import { join, resolve } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import { filesWithin } from "@simplecity/engine/node";
import type { Program, RunOutcome, RunRequest } from "@simplecity/grading/core/program";
import { warn } from "../messages.ts";
import { isSource } from "../submissions/file-types.ts";
import { execute, type ProcessResult } from "./execute.ts";
import { exitFault, LEAK, LEAK_CHECK_BROKEN, overrunFault, sanitizerFault } from "./faults.ts";
import { preloadLibrary } from "./preload.ts";
import { findProgram, isProgram, type Sandbox, safeParentOf, toolchainsFor } from "./sandbox.ts";
import { removeTree, scratchFolder } from "./scratch.ts";
import type { Limits } from "./watch.ts";

export interface Executable {
  argv: readonly string[];
  readable: readonly string[];
  env?: Readonly<Record<string, string>>;
  /** Links to put in the working folder, by name, so that a command's relative paths find the program. */
  links?: ReadonlyMap<string, string>;
}

/** The limits for every run of a program. Each request sets its own limit on output. */
export type RunLimits = Omit<Limits, "outputBytes">;

let leakCheckWorks = true;

/** A script may need the files beside it. A compiled program or a data file gets no sight of them. */
function mayImport(path: string): boolean {
  if (!fs.statSync(path).isFile()) return false;
  const descriptor = fs.openSync(path, "r");
  const head = Buffer.alloc(2);
  fs.readSync(descriptor, head);
  fs.closeSync(descriptor);
  return head.toString() === "#!" || /\.(py|[cm]?js|sh|rb|pl|jar)$/.test(path);
}

/** A program as typed after `--`, made to work from any folder. */
export function programFrom([command = "", ...args]: readonly string[]): Executable {
  const path = command.includes("/") ? resolve(command) : findProgram(command);
  if (!path || !isProgram(path)) {
    const cause = path && fs.existsSync(path) ? "it is not an executable file" : "there is no such program";
    throw new BadInput(
      `Could not run ${fileLabel(command)}: ${cause}.${isProgram(command) ? ` Did you mean ./${fileLabel(command)}?` : ""}`,
    );
  }
  const real = (word: string): string => (fs.existsSync(word) ? fs.realpathSync(word) : word);
  const argv = [command.includes("/") ? real(path) : path, ...args.map(real)];
  const named = argv.filter(
    (word) => word.startsWith("/") && !/^\/(usr|s?bin|dev|proc)\/|^\/$/.test(word) && fs.existsSync(word),
  );
  const readable = named.flatMap((word) => (mayImport(word) ? [safeParentOf(word), word] : [word]));
  const interpreter =
    fs.statSync(path).size < MEGABYTE ? /^#!(.*)/.exec(fs.readFileSync(path, "latin1"))?.[1] : undefined;
  const tools = toolchainsFor([command, ...(interpreter?.split(/[\s/]+/).slice(-1) ?? [])]);
  // Java looks for its classes in the folder where the command was typed.
  const classes = /(^|\/)java$/.test(command) ? [real(".")] : [];
  return {
    argv,
    readable: [...new Set([...tools, ...classes, ...readable])],
    env: classes[0] ? { CLASSPATH: classes[0] } : undefined,
  };
}

async function runOnce(
  sandbox: Sandbox,
  program: Executable,
  request: RunRequest,
  limits: Limits,
  findLeaks: boolean,
): Promise<ProcessResult & Pick<RunOutcome, "left">> {
  const isProbe = request.isProbe || request.answer !== undefined;
  const preload = isProbe ? preloadLibrary() : undefined;
  const cwd = scratchFolder(request.files, sandbox.user);
  try {
    for (const [name, target] of program.links ?? []) {
      // A data file is copied, so that the command can write over it.
      const isData =
        fs.lstatSync(target).isFile() &&
        !isProgram(target) &&
        !isSource(name) &&
        !/\.(class|jar)$/.test(name);
      if (fs.existsSync(join(cwd, name))) continue;
      if (!isData) fs.symlinkSync(target, join(cwd, name));
      else {
        fs.copyFileSync(target, join(cwd, name));
        fs.chmodSync(join(cwd, name), 0o666);
      }
    }
    const env = {
      ...program.env,
      ASAN_OPTIONS: `detect_leaks=${Number(findLeaks)}:verify_asan_link_order=0:quarantine_size_mb=32`,
      ...(preload && { SIMPLECITY_PRELOAD: preload }),
      PYTHONDONTWRITEBYTECODE: "1",
    };
    const finished = await execute(sandbox, {
      ...program,
      argv: [...(isProbe ? sandbox.noAslrPrefix : []), ...program.argv, ...(request.args ?? [])],
      readable: [...program.readable, ...(preload ? [preload] : [])],
      answer: request.answer,
      env,
      cwd,
      stdin: request.stdin,
      limits,
    });
    // Read with no way out of the folder, or a link could stand in for the expected file.
    const left = request.wanted.flatMap((name) => {
      const bytes = filesWithin(cwd).read(name, limits.outputBytes + 64 * MEGABYTE);
      return bytes.ok ? [[name, bytes.value] as const] : [];
    });
    return { ...finished, left: new Map(left) };
  } finally {
    removeTree(cwd);
  }
}

async function attempt(
  sandbox: Sandbox,
  program: Executable,
  request: RunRequest,
  limits: Limits,
): Promise<RunOutcome> {
  let run = await runOnce(sandbox, program, request, limits, request.sanitize && leakCheckWorks);
  const report = request.sanitize ? sanitizerFault(run) : undefined;
  const said = run.stderr.toString();
  if (LEAK_CHECK_BROKEN.test(said) && leakCheckWorks) {
    leakCheckWorks = false;
    warn("Leak checking does not work on this machine, so it is off. Undefined behavior is still found.");
  }
  // A leak check that fails ends the program before its last output is flushed.
  // So it is run again without the check, unless it is interactive: then its output was already flushed line by line.
  const failedLeakCheck = LEAK.test(said) || LEAK_CHECK_BROKEN.test(said);
  if (failedLeakCheck && request.answer) run = { ...run, status: 0 };
  else if (failedLeakCheck) run = await runOnce(sandbox, program, request, limits, false);
  const exit = exitFault(run);
  const fault =
    overrunFault(run, limits) ?? (exit?.verdict === "crash" && report && !LEAK.test(said) ? report : exit);
  const { stdout, left, seconds, chargedSeconds, cannotConverse } = run;
  return { stdout, left, seconds, chargedSeconds, cannotConverse, fault, sanitizerReport: report };
}

export function sandboxed(sandbox: Sandbox, program: Executable, limits: RunLimits): Program {
  return async (request) => {
    try {
      const outcome = await attempt(sandbox, program, request, {
        ...limits,
        seconds: limits.seconds * (request.timeShare ?? 1),
        outputBytes: request.outputBytes,
      });
      return { ...outcome, limitSeconds: limits.seconds };
    } catch (error) {
      const message = `The grader could not run the program: ${causeOf(error)}.`;
      return { stdout: new Uint8Array(), left: new Map(), fault: { verdict: "grader-error", message } };
    }
  };
}

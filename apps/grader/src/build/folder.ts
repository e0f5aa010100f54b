// A folder in which build commands are run, under isolation.
import { delimiter } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { MEGABYTE } from "@simplecity/common/numbers";
import type { Folder } from "@simplecity/engine/dialogues";
import { execute, type ProcessResult } from "../run/execute.ts";
import { overrunFault } from "../run/faults.ts";
import { type Sandbox, searchPath, toolchainsFor } from "../run/sandbox.ts";
import { removeTree, scratchFolder } from "../run/scratch.ts";
import { COMPILERS, compilerFolder } from "./compilers.ts";
import { commandWords } from "./shell.ts";

const MACHINE_FAILURE =
  /^.*(Killed signal terminated|internal compiler error|No space left on device|Disk quota exceeded|virtual memory exhausted|Cannot allocate memory|unable to execute command: Killed|\*\*\* \[.*\] (Killed|Terminated|Error 137)|terminated with signal \d+|^Killed$).*$/m;
const NOT_FOUND =
  /^(?:\S*sh: (?:line )?\d+: |make(?:\[\d+\])?: )([\w+-][\w.+-]*|\/\S+): (?:(?:[Cc]ommand )?not found|No such file or directory)$/m;

export interface BuildSettings {
  sandbox: Sandbox;
  sanitize: boolean;
  /** The time limit for each build strategy. */
  seconds: number;
  memoryBytes: number;
}

/** The machine failed, so nothing can be said of the student's code. */
export class MachineFault extends Error {}

export interface CommandResult {
  ok: boolean;
  log: string;
  /** A program that the command needs, and that is not installed. */
  missing?: string;
  /** Why it was stopped, if it was. */
  overrun?: string;
}

function machineFaultIn({ signal, overrun }: ProcessResult, log: string): string | undefined {
  if (signal && !overrun) return `The build was killed by the signal ${signal}.`;
  const line = MACHINE_FAILURE.exec(log)?.[0];
  return line && `The machine failed during the build: ${printable(line.trim().slice(0, 200))}`;
}

export class BuildFolder {
  path = "";
  /** Every command that was run, with what it printed. */
  log = "";
  private secondsLeft = 0;

  constructor(
    private readonly settings: BuildSettings,
    readonly files: Folder,
  ) {}

  /** Deletes what earlier commands made, and resets the time limit. */
  reset(): void {
    this.remove();
    this.path = scratchFolder(this.files, this.settings.sandbox.user);
    this.secondsLeft = this.settings.seconds;
  }

  remove(): void {
    if (this.path) removeTree(this.path);
  }

  async run(command: string, isLogged = true): Promise<CommandResult> {
    const { sandbox, sanitize, memoryBytes, seconds } = this.settings;
    const compilers = compilerFolder(sanitize);
    const limits = {
      seconds: this.secondsLeft,
      memoryBytes,
      outputBytes: 8 * MEGABYTE,
      processes: 256,
      isBuild: true,
    };
    const finished = await execute(sandbox, {
      argv: ["/bin/sh", "-c", command],
      cwd: this.path,
      readable: [...toolchainsFor([...commandWords(command), ...COMPILERS]), compilers],
      env: { PATH: [compilers, ...searchPath()].join(delimiter), CCACHE_DISABLE: "1" },
      stdin: new Uint8Array(),
      limits,
    });
    const log = Buffer.concat([finished.stdout.subarray(0, MEGABYTE), finished.stderr])
      .toString()
      .replaceAll(`${this.path}/`, "");
    if (isLogged) this.log += `$ ${command}\n${log.slice(0, 8000)}`;
    const overrun = overrunFault(finished, { ...limits, seconds });
    if (overrun?.verdict === "grader-error") throw new MachineFault(overrun.message);
    if (finished.status === 0 && !overrun) return { ok: true, log };
    const fault = machineFaultIn(finished, log);
    if (fault) throw new MachineFault(fault);
    // After a timeout, later commands get one second instead of the whole limit again.
    if (finished.overrun === "time") this.secondsLeft = 1;
    const isMissing = finished.status === 127 || /Error 127/.test(log);
    return {
      ok: false,
      log,
      missing: isMissing ? NOT_FOUND.exec(log)?.[1] : undefined,
      overrun: overrun?.message,
    };
  }
}

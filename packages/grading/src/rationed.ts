// The rubric runs a program some hundred times, so one that hangs cannot be given its full time at each.
import type { Fault, Outcome, Program } from "./core/program.ts";

const LATER_TIME_SHARE = 0.15;
const MOST_OVERRUNS = 20;
const MOST_SECONDS = 300;

export class RationedProgram {
  /** The first fault of the machine's. No run is made after it. */
  machineFault?: Fault;
  /** Why some runs were not made, if they were not. */
  spent?: string;
  private overruns = 0;
  private chargedSeconds = 0;

  constructor(private readonly program: Program) {}

  readonly run: Program = async (request) => {
    const fault =
      this.machineFault ??
      (this.spent === undefined
        ? undefined
        : { verdict: "timeout" as const, message: `It was not run. ${this.spent}` });
    if (fault) return { stdout: new Uint8Array(), left: new Map(), fault };
    const outcome = await this.program({
      ...request,
      isProbe: true,
      timeShare: this.overruns > 0 ? LATER_TIME_SHARE : undefined,
    });
    this.record(outcome);
    return outcome;
  };

  private record({ fault, chargedSeconds = 0 }: Outcome): void {
    this.chargedSeconds += chargedSeconds;
    if (fault?.verdict === "grader-error") this.machineFault = fault;
    if (fault?.verdict === "timeout" || fault?.verdict === "memory-limit") this.overruns++;
    if (this.overruns >= MOST_OVERRUNS) this.spent = `It ran out of time or memory in ${MOST_OVERRUNS} runs.`;
    else if (this.chargedSeconds > MOST_SECONDS)
      this.spent = `Its runs took more than ${MOST_SECONDS} s in all.`;
  }
}

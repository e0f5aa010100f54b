// Limits the total time of a program's runs. The rubric runs a program dozens of times, so one that hangs
// cannot be given the full time limit at every run.
import type { Program, RunFailure, RunOutcome } from "./core/program.ts";

/**
 * The share of the time limit that each run gets once the program has overrun. A quick program gets the smaller
 * one.
 */
const LATER_TIME_SHARE = 0.15;
const QUICK_TIME_SHARE = 0.05;
/** A program is quick if this many of its runs have ended well, and none of those took longer. */
const QUICK = { runs: 3, seconds: 0.05 };
const MAX_OVERRUNS = 20;
const MAX_SECONDS = 300;
/** The total is at least this many time limits, so that raising the limit for one run raises the total too. */
const MAX_FULL_RUNS = 60;

export class TimeBudgetedProgram {
  /** The first failure of the grading machine itself. No run is made after it. */
  machineFault?: RunFailure;
  /** Why the remaining runs were not made, once the budget is used up. */
  whyStopped?: string;
  private overruns = 0;
  /** This counts only the program's own time, so that a busy machine cannot use up the budget. */
  private chargedSeconds = 0;
  private readonly goodRunSeconds: number[] = [];
  /** This is remembered because finding it out can take a whole time limit. */
  private cannotConverse = false;

  constructor(private readonly program: Program) {}

  readonly run: Program = async (request) => {
    const nothing = { stdout: new Uint8Array(), left: new Map() };
    if (this.machineFault) return { ...nothing, fault: this.machineFault };
    if (this.whyStopped)
      return { ...nothing, fault: { verdict: "timeout", message: `It was not run. ${this.whyStopped}` } };
    if (this.cannotConverse && request.answer) return { ...nothing, cannotConverse: true };
    const outcome = await this.program({ ...request, isProbe: true, timeShare: this.timeShare() });
    this.record(outcome);
    return outcome;
  };

  private timeShare(): number | undefined {
    if (this.overruns === 0) return undefined;
    const isQuick =
      this.goodRunSeconds.length >= QUICK.runs && this.goodRunSeconds.every((each) => each <= QUICK.seconds);
    return isQuick ? QUICK_TIME_SHARE : LATER_TIME_SHARE;
  }

  private record({ fault, chargedSeconds = 0, limitSeconds, cannotConverse }: RunOutcome): void {
    // A run goes far past its limit only when the grader was too stalled to stop it.
    this.chargedSeconds += Math.min(chargedSeconds, limitSeconds ?? chargedSeconds);
    const mostSeconds = Math.max(MAX_SECONDS, MAX_FULL_RUNS * (limitSeconds ?? 0));
    if (cannotConverse) this.cannotConverse = true;
    else if (!fault) this.goodRunSeconds.push(chargedSeconds);
    if (fault?.verdict === "grader-error") this.machineFault = fault;
    if (fault?.verdict === "timeout" || fault?.verdict === "memory-limit") this.overruns++;
    if (this.overruns >= MAX_OVERRUNS)
      this.whyStopped = `It ran out of time or memory in ${MAX_OVERRUNS} runs.`;
    else if (this.chargedSeconds > mostSeconds)
      this.whyStopped = `Its runs took more than ${mostSeconds} s in all.`;
  }
}

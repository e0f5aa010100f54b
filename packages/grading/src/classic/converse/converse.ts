// Runs a program on probes. It answers each prompt as it appears if it can, and otherwise gives all the input
// at once.

import { decodeUtf8, encodeText } from "@simplecity/common/encoding";
import { classicDialogue } from "@simplecity/engine/classic/dialogue";
import { classicRules } from "@simplecity/engine/classic/rules";
import type { ClassicSettings } from "@simplecity/engine/classic/settings";
import type { Folder } from "@simplecity/engine/dialogues";
import type { ProbeRun } from "../../core/evidence.ts";
import {
  fileTexts,
  ignoringExitStatus,
  type Program,
  type RunFailure,
  simulate,
} from "../../core/program.ts";
import type { NotUnderstood, ProgramSession, RecordedRun, RubricOptions } from "../../core/rubric.ts";
import { findMainMenu } from "../menu.ts";
import type { ClassicProbe, ClassicProbeSource, ProbeCommand } from "./commands.ts";
import { firstProbes, probesOf } from "./probes.ts";
import { MenuResponder } from "./responder.ts";

const OUTPUT_BYTES = 4_000_000;

export interface ClassicRun extends RecordedRun {
  files: Folder;
  /** The commands that were typed, and whether Quit followed them. */
  commands: ProbeCommand[];
  hasQuit: boolean;
  /**
   * Whether all the input was given at once, in which case the program may have taken an answer for the wrong
   * prompt.
   */
  isAllAtOnce: boolean;
  /** The files that it saved. Undefined where only its output is known. */
  left?: Folder;
  sanitizerReport?: string;
}

type Options = RubricOptions<ClassicSettings>;

/**
 * Describes a run's failure. A sanitizer's report is left to the `memory` rule, so that feedback quotes it only
 * once.
 */
function faultText(fault: RunFailure | undefined): string | undefined {
  if (fault?.verdict === "sanitizer") return "A sanitizer stopped it.";
  return ignoringExitStatus(fault)?.message;
}

async function runProbe(
  program: Program,
  probe: ClassicProbe,
  options: Options,
  isAllAtOnce: boolean,
): Promise<ClassicRun> {
  const { name, commands, files } = probe;
  const responder = new MenuResponder(commands);
  const answer = (printed: Uint8Array): string | undefined => responder.answer(decodeUtf8(printed));
  // To give all the input at once, first record what would be typed to the reference game.
  if (isAllAtOnce)
    simulate(classicDialogue(classicRules(options.settings)), { stdin: new Uint8Array(), files, answer });
  const { stdout, left, fault, sanitizerReport, cannotConverse } = await program({
    stdin: encodeText(responder.transcript),
    files,
    answer: isAllAtOnce ? undefined : answer,
    wanted: commands.flatMap(({ kind, file }) => (kind === "save" && file ? file : [])),
    outputBytes: OUTPUT_BYTES,
    sanitize: options.sanitize,
    isProbe: true,
  });
  if (cannotConverse && !isAllAtOnce) return runProbe(program, probe, options, true);
  const output = decodeUtf8(stdout);
  return {
    run: {
      name,
      args: [],
      stdin: responder.transcript,
      files: fileTexts(files),
      output,
      fault: faultText(fault),
    },
    files,
    commands: responder.commands,
    hasQuit: responder.hasQuit,
    isAllAtOnce,
    left,
    sanitizerReport: (sanitizerReport ?? (fault?.verdict === "sanitizer" ? fault : undefined))?.message,
  };
}

function notUnderstood(runs: ProbeRun[]): NotUnderstood {
  const [first] = runs;
  const how = first?.fault?.split("\n")[0] ?? (first?.output.trim() ? "" : "It printed nothing.");
  return {
    runs,
    question: {
      reason: `It never showed a main menu of nine choices, for a new game or a loaded one. ${how}`.trim(),
      text: "From its source and its output, what mark does it earn?",
      column: "score",
      choices: [{ answer: "0", meaning: "It does not play the game." }],
    },
  };
}

export async function converseWithClassic(
  program: Program,
  options: Options,
  rules: readonly ClassicProbeSource[],
): Promise<ProgramSession<ClassicRun> | NotUnderstood> {
  const firstRuns: ProbeRun[] = [];
  for (const first of firstProbes(options.settings)) {
    let tried = await runProbe(program, first, options, false);
    firstRuns.push(tried.run);
    // A program that reads all of its input before it prints never shows a prompt, so try giving it everything
    // at once.
    if (!tried.isAllAtOnce && !tried.hasQuit) {
      tried = await runProbe(program, first, options, true);
      firstRuns.push(tried.run);
    }
    if (!findMainMenu(tried.run.output)) continue;
    const { isAllAtOnce } = tried;
    return {
      firstRuns,
      async probe(seed, isFresh) {
        const runs: ClassicRun[] = [];
        for (const probe of probesOf(options.settings, seed, isFresh, rules))
          runs.push(await runProbe(program, probe, options, isAllAtOnce));
        return runs;
      },
    };
  }
  return notUnderstood(firstRuns);
}

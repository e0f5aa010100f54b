// Combines a loaded suite with the flags, ready to judge programs.
import { fileLabel, printable, quote } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput } from "@simplecity/common/node/errors";
import { MEGABYTE } from "@simplecity/common/numbers";
import { DIALOGUE_GAMES, REFUSED_COMMAND } from "@simplecity/engine/dialogues";
import type { Simulated } from "@simplecity/grading/core/program";
import { factWeights } from "@simplecity/grading/suite/facts";
import { type PreparedSuite, referenceOf, referenceRun } from "@simplecity/grading/suite/suite";
import { overflowWarning, warn } from "../messages.ts";
import type { RunOptions } from "../options.ts";
import type { Suite } from "./suite.ts";

export function warnAbout(name: string, reference: Simulated): void {
  for (const warning of reference.warnings) warn(`${printable(name)}: ${warning}`);
  if (reference.overflow) warn(`${printable(name)}: ${overflowWarning(reference.overflow)}`);
}

/** Advice for when a suite was run as the wrong game, which fails in a way that says nothing. */
export function otherGameAdvice(suite: Suite): string | undefined {
  const [first] = suite.cases;
  if (!first || referenceRun(suite, first).ending.status === "finished") return undefined;
  const game = DIALOGUE_GAMES.find((other) => {
    const { ending, output, commands } = referenceRun({ game: other }, first);
    const opening = Buffer.from(first.stdout).toString("utf8", 0, 10);
    const understood = commands.filter(({ label }) => label !== REFUSED_COMMAND).length > commands.length / 2;
    return ending.status === "finished" && understood && output.startsWith(opening);
  });
  return (
    game &&
    `This looks like a ${game} suite. Add --game ${game}, or put {"game": "${game}"} in its suite.json.`
  );
}

export function prepareSuite(suite: Suite, options: RunOptions): PreparedSuite {
  const unrecorded = [...suite.places.values()].find(({ isRecorded }) => !isRecorded);
  if (unrecorded) {
    throw new BadInput(
      `The case ${quote(unrecorded.name)} has no expected output (${fileLabel(unrecorded.stdoutPath)}). ` +
        `Write it with: simplecity-grader record ${fileLabel(suite.folder)}`,
    );
  }
  const { compare, limits, facts, explain = false, strict = false } = suite.manifest;
  const anyMarked = suite.cases.some(({ sanitize }) => sanitize);
  const mode = options.compare ?? compare ?? "exact";
  const prepared: PreparedSuite = {
    game: suite.game,
    settings: suite.settings,
    cases: suite.cases.map((test) => ({ ...test, sanitize: test.sanitize || !anyMarked })),
    mode,
    factWeights: mode === "facts" ? orRefuse(factWeights(suite.game, facts)) : undefined,
    strict,
    explain: options.explain ?? explain,
    outputBytes: limits?.outputMb && Math.floor(limits.outputMb * MEGABYTE),
  };
  for (const test of prepared.cases) if (!test.hidden) warnAbout(test.name, referenceOf(prepared, test));
  return prepared;
}

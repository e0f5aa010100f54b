import { encodeText } from "@simplecity/common/encoding";
import { BadInput } from "@simplecity/common/node/errors";
import { writeOut } from "@simplecity/common/node/stdio";
import { counted } from "@simplecity/common/phrases";
import type { PlayableMistake } from "@simplecity/grading/core/gradable";
import type { TestInput } from "@simplecity/grading/core/program";
import { contextFor, type DiagnosisContext } from "@simplecity/grading/suite/context";
import { mistakesToCatch } from "@simplecity/grading/suite/generate";
import { judgeCase } from "@simplecity/grading/suite/judge";
import { caseFrom, type PreparedSuite, type TestCase } from "@simplecity/grading/suite/suite";
import type { RunOptions } from "../options.ts";
import { jsonText } from "../reports/formats.ts";
import { otherGameAdvice, prepareSuite } from "../suite/prepare.ts";
import { loadSuite } from "../suite/suite.ts";
import { gradableOf } from "../variant.ts";

interface AuditOptions extends RunOptions {
  format: "text" | "json";
  strict?: boolean;
}

type AuditOutcome = "caught" | "survived" | "equivalent";

function fails(
  suite: PreparedSuite,
  { simulator }: DiagnosisContext,
  test: TestCase,
  mistakes: readonly PlayableMistake[],
): boolean {
  const { output, written } = simulator.run(test, mistakes);
  return (
    judgeCase(suite, test, { stdout: encodeText(output), left: new Map([...test.files, ...written]) })
      .verdict !== "pass"
  );
}

function outcomeOf(suite: PreparedSuite, context: DiagnosisContext, mistake: PlayableMistake): AuditOutcome {
  if (suite.cases.some((test) => test.points > 0 && fails(suite, context, test, [mistake]))) return "caught";
  const shows = (input: TestInput): boolean =>
    context.simulator.separates(input, [mistake]) &&
    fails(suite, context, caseFrom(input, context.simulator.run(input)), [mistake]);
  return context.strict.caseShowing(mistake, shows) ? "survived" : "equivalent";
}

export function audit(folder: string, options: AuditOptions): void {
  const loaded = loadSuite(folder, options);
  const all = gradableOf(loaded.game).mistakes;
  const suite = prepareSuite(loaded, options);
  const context = contextFor(suite) as DiagnosisContext;
  const stale = suite.cases.find((test) => fails(suite, context, test, []));
  if (stale)
    throw new BadInput(
      otherGameAdvice(loaded) ??
        `A right program would fail the case ${stale.name}. Run check to see why, or record to put it right.`,
    );

  const counting = mistakesToCatch(context.simulator, options.strict ?? suite.strict);
  const result: Record<AuditOutcome | "unsettled", string[]> = {
    caught: [],
    survived: [],
    equivalent: [],
    unsettled: [],
  };
  // Several forms of a mistake can share an id. Only the first is audited.
  for (const mistake of all.filter((each, i) => all.findIndex(({ id }) => id === each.id) === i)) {
    const fate = outcomeOf(suite, context, mistake);
    result[fate === "survived" && !counting.includes(mistake) ? "unsettled" : fate].push(mistake.id);
  }
  process.exitCode = Number(result.survived.length > 0);
  const sentence = (id: string): string => all.find((mistake) => mistake.id === id)?.sentence ?? "";
  const lines = [
    ...result.caught.map((id) => `caught      ${id}`),
    ...result.equivalent.map((id) => `equivalent  ${id}: harmless under these rules`),
    ...result.unsettled.map(
      (id) => `left out    ${id}: only an unsettled rule shows it (--strict counts it)`,
    ),
    ...result.survived.map((id) => `SURVIVED    ${id}: ${sentence(id)}`),
    `\n${counted(result.caught.length, "mistake")} caught, ${result.survived.length} survived.\n`,
  ];
  writeOut(options.format === "json" ? jsonText(result) : lines.join("\n"));
}

import { counted, encodeText } from "@simplecity/engine";
import { type Mistake, mistakesToCatch, type TestInput } from "@simplecity/engine/grading";
import { BadInput, writeOut } from "@simplecity/engine/node";
import { gradableOf } from "../assignment.ts";
import { type Exam, examOf, type Question } from "../check/exam.ts";
import { judge } from "../check/judge.ts";
import { otherGameAdvice } from "../check/reference.ts";
import { questionFrom, type Workbench, workbenchFor } from "../explain/workbench.ts";
import { jsonText } from "../reports/formats.ts";
import { loadSuite } from "../suite/suite.ts";
import type { RunOptions } from "../vocabulary.ts";

interface AuditOptions extends RunOptions {
  format: "text" | "json";
  strict?: boolean;
}

type Fate = "caught" | "survived" | "equivalent";

function fails(
  exam: Exam,
  { simulator }: Workbench,
  question: Question,
  mistakes: readonly Mistake[],
): boolean {
  const { output, written } = simulator.run(question, mistakes);
  return (
    judge(exam, question, { stdout: encodeText(output), left: new Map([...question.files, ...written]) })
      .verdict !== "pass"
  );
}

function fateOf(exam: Exam, bench: Workbench, mistake: Mistake): Fate {
  if (exam.questions.some((question) => question.points > 0 && fails(exam, bench, question, [mistake])))
    return "caught";
  const shows = (input: TestInput): boolean =>
    bench.simulator.separates(input, [mistake]) &&
    fails(exam, bench, questionFrom(bench.simulator, input, { name: "", hidden: false, sanitize: false }), [
      mistake,
    ]);
  return bench.strict.witness(mistake, shows) ? "survived" : "equivalent";
}

export function audit(folder: string, options: AuditOptions): void {
  const suite = loadSuite(folder, options);
  const all = gradableOf(suite.game).mistakes;
  const [exam, bench] = [examOf(suite, options), workbenchFor(suite) as Workbench];
  const stale = exam.questions.find((question) => fails(exam, bench, question, []));
  if (stale)
    throw new BadInput(
      otherGameAdvice(suite) ??
        `A right program would fail the case ${stale.name}. Run check to see why, or record to put it right.`,
    );

  const counting = mistakesToCatch(bench.simulator, options.strict ?? suite.manifest.strict ?? false);
  const result: Record<Fate | "unsettled", string[]> = {
    caught: [],
    survived: [],
    equivalent: [],
    unsettled: [],
  };
  // A mistake's other forms follow its first, and share its fate.
  for (const mistake of all.filter((each, i) => all.findIndex(({ id }) => id === each.id) === i)) {
    const fate = fateOf(exam, bench, mistake);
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

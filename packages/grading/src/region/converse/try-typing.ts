// Types the staff's lines to a program on the first town, as marking would, and stops where they run out.
import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { Typed } from "../../core/evidence.ts";
import type { Program } from "../../core/program.ts";
import type { RubricOptions, TypeLines } from "../../core/rubric.ts";
import { TimeBudgetedProgram } from "../../time-budget.ts";
import { type DiscoveryResult, discover, firstSetup, firstTown } from "./discover.ts";
import { parseForm } from "./input-form.ts";
import { recordRun } from "./run-probe.ts";
import { valuesFor } from "./setup.ts";
import { inputCellOf, parseTemplate } from "./template.ts";

export function startTyping(program: Program, options: RubricOptions<RegionSettings>): TypeLines {
  const searched = new TimeBudgetedProgram(program);
  let found: DiscoveryResult | undefined;
  let searches = 0;
  return async (lines): Promise<Typed> => {
    const input = inputCellOf(lines);
    // Discovery is tried again with these lines, since they may be needed to find the form of the program's
    // files.
    for (const template of searches++ === 0 ? new Set([options.template, input || undefined]) : [input]) {
      const tried = found ?? (await discover(searched.run, { ...options, template }));
      if (!("question" in tried)) found = tried;
    }
    const given = parseForm(options.form ?? "");
    const form = found?.setup.form ?? (given.ok ? given.value : []);
    const probe = found?.town ?? firstTown();
    const setup = {
      ...firstSetup(program, { ...options, template: input }, form),
      transcript: parseTemplate(input).lines,
      typesOnlyTemplate: true,
    };
    const { conversation, responder } = await recordRun(setup, probe);
    const { output, fault, files } = conversation.run;
    const typed = responder?.turns.map((turn) => `${turn.typed}\n`).join("");
    // A program that waits before printing anything was given end-of-file. A terminal would not do that, so
    // what followed is not shown.
    const isUnprompted =
      responder?.stoppedAt && responder.bytesRead === 0 && responder.stoppedAt.printed === "";
    const isCutOff = isUnprompted && !found?.setup.isAllAtOnce;
    return {
      output: isCutOff ? (typed ?? "") : output,
      isWaiting: !responder || conversation.isLeftWaiting,
      fault: isCutOff ? undefined : fault,
      fields: valuesFor(setup, probe.plan, probe.plan.corners),
      files,
      input,
    };
  };
}

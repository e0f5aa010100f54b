import { fileLabel } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { writeOut } from "@simplecity/common/node/stdio";
import { counted } from "@simplecity/common/phrases";
import { isStandard } from "@simplecity/engine";
import { standardRules } from "@simplecity/grading/standard-rules";
import { generateSuite } from "@simplecity/grading/suite/generate";
import { Simulator } from "@simplecity/grading/suite/simulator";
import { caseFrom } from "@simplecity/grading/suite/suite";
import { writeNewFolder } from "../files.ts";
import { warn } from "../messages.ts";
import type { GameOptions } from "../options.ts";
import { jsonText } from "../reports/formats.ts";
import { caseFiles } from "../suite/suite.ts";
import { gradableOf, variantFor } from "../variant.ts";

interface GenerateOptions extends GameOptions {
  out: string;
  seed: number;
  cases?: number;
  strict?: boolean;
}

export function generate(options: GenerateOptions): void {
  const variant = variantFor(options);
  const simulator = new Simulator(gradableOf(variant.game.id), variant.settings);
  const drafts = orRefuse(generateSuite(simulator, options.seed, options.strict ?? false, options.cases));
  const manifest = {
    game: variant.game.id,
    strict: options.strict,
    rules: isStandard(variant) ? undefined : variant.settings,
  };
  const files = new Map<string, Uint8Array>([["suite.json", Buffer.from(jsonText(manifest))]]);
  for (const draft of drafts) {
    const test = caseFrom(draft, simulator.run(draft));
    for (const [name, bytes] of caseFiles(test)) files.set(`${draft.name}/${name}`, bytes);
  }
  writeNewFolder(options.out, files);
  writeOut(`Wrote ${counted(drafts.length, "case")} for ${variant.game.id} to ${fileLabel(options.out)}.\n`);
  if (isStandard(variant)) return;
  const standard = [standardRules(simulator)];
  const same = drafts.filter((draft) => !simulator.separates(draft, standard)).length;
  writeOut(`A program that follows the standard rules would pass ${same} of them.\n`);
  const hint = variant.game.hint(variant.game.start({}, variant.settings));
  if (hint?.deadEnd) warn(`a new game under these rules cannot be won. ${hint.text}`);
}

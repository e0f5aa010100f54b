import { join } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { writeOut } from "@simplecity/common/node/stdio";
import { counted } from "@simplecity/common/phrases";
import { isStandard } from "@simplecity/engine";
import { standardRules } from "@simplecity/grading/standard-rules";
import { generateSuite } from "@simplecity/grading/suite/generate";
import { Simulator } from "@simplecity/grading/suite/simulator";
import { caseFrom } from "@simplecity/grading/suite/suite";
import { warn } from "../messages.ts";
import { jsonText } from "../reports/formats.ts";
import { isFolder, mustWrite, namesIn, readFolder } from "../suite/folders.ts";
import { caseFiles } from "../suite/suite.ts";
import { gradableOf, variantFor } from "../variant.ts";
import type { GameOptions } from "../vocabulary.ts";

interface GenerateOptions extends GameOptions {
  out: string;
  seed: number;
  cases?: number;
  strict?: boolean;
}

/** A folder that holds anything else may hold someone's own cases, points or deadline. */
function checkIsFree(folder: string, files: ReadonlyMap<string, Uint8Array>): void {
  if (!isFolder(folder) || namesIn(folder).length === 0) return;
  const same = [...readFolder(folder)].every(
    ([name, bytes]) => Buffer.compare(bytes, files.get(name) ?? Buffer.of(0)) === 0,
  );
  if (!same)
    throw new BadInput(
      `${fileLabel(folder)} already holds other files. Choose another --out, or remove it first.`,
    );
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
  checkIsFree(options.out, files);
  for (const [name, bytes] of files)
    if (!fs.existsSync(join(options.out, name))) mustWrite(join(options.out, name), bytes);
  writeOut(`Wrote ${counted(drafts.length, "case")} for ${variant.game.id} to ${fileLabel(options.out)}.\n`);
  if (isStandard(variant)) return;
  const standard = [standardRules(simulator)];
  const same = drafts.filter((draft) => !simulator.separates(draft, standard)).length;
  writeOut(`A program that follows the standard rules would pass ${same} of them.\n`);
  const hint = variant.game.hint(variant.game.start({}, variant.settings));
  if (hint?.deadEnd) warn(`a new game under these rules cannot be won. ${hint.text}`);
}

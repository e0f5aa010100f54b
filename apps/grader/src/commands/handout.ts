import { encodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput } from "@simplecity/common/node/errors";
import { writeOut } from "@simplecity/common/node/stdio";
import { listed } from "@simplecity/common/phrases";
import { makeVariant, type Variant } from "@simplecity/engine";
import { RUBRIC_FILE, RULES_FILE } from "@simplecity/grading/handout/handing-in";
import { whyNotFullMarks } from "@simplecity/grading/handout/trial";
import { gameHandoutOf, makeHandout } from "@simplecity/grading/make-handout";
import { loadRubric, rubricFileFor } from "../assignment.ts";
import { writeNewFolder } from "../files.ts";
import { handoutPage } from "../handout/page.ts";
import { handoutTermsOf, studentsRubric } from "../handout/students-rubric.ts";
import { warn } from "../messages.ts";
import type { GameOptions } from "../options.ts";
import { jsonText } from "../reports/formats.ts";
import { variantFor } from "../variant.ts";

interface HandoutOptions extends GameOptions {
  rubric?: string;
  out: string;
}

/** This runs before the rubric is loaded, because that would advise a suite, which is no help for a handout. */
function variantToSet(options: HandoutOptions): Variant {
  const { manifest, folder } = rubricFileFor(options);
  if ((options.game ?? options.rules ?? manifest.game ?? manifest.rules) === undefined)
    throw new BadInput("Say which game the handout is for, as in --game region.");
  return variantFor(options, { folder, manifest, file: options.rubric });
}

export async function handout(options: HandoutOptions): Promise<void> {
  const variant = variantToSet(options);
  const game = orRefuse(gameHandoutOf(variant.game.id));
  const assignment = loadRubric(options);
  const { rubric, manifest } = assignment;
  const written = makeHandout(game, rubric, handoutTermsOf(manifest));
  const { json, leftOut } = studentsRubric(rubric.game, assignment);
  const texts = Object.entries({
    "handout.md": written.markdown,
    "handout.html": handoutPage(written),
    [RULES_FILE]: makeVariant(variant),
    [RUBRIC_FILE]: jsonText(json),
  });
  writeNewFolder(
    options.out,
    new Map([...texts.map(([name, text]) => [name, encodeText(text)] as const), ...written.samples]),
  );
  writeOut(
    `Wrote the handout for ${rubric.game} to ${fileLabel(options.out)}. Give students the whole folder.\n`,
  );
  if (leftOut.length > 0) writeOut(`Its ${RUBRIC_FILE} leaves out your ${listed(leftOut, "and")}.\n`);
  if (manifest.skeleton !== undefined) writeOut("Give out the skeleton yourself.\n");
  if ((manifest.build ?? manifest.run) !== undefined)
    writeOut("Tell students yourself how their programs are built and run.\n");
  const shortfall = await whyNotFullMarks(rubric);
  if (shortfall) warn(shortfall);
}

import { orRefuse } from "@simplecity/common/node/command";
import { writeOut } from "@simplecity/common/node/stdio";
import { isStandard } from "@simplecity/engine";
import { HAND_MARKED, rubricOf } from "@simplecity/grading/rubric-file";
import { STRUCTURE_RULES } from "@simplecity/grading/structure/rules";
import { loadRubric } from "../assignment.ts";
import type { BuildOptions } from "../options.ts";
import { jsonText } from "../reports/formats.ts";
import { variantFor } from "../variant.ts";

export function rubric(options: BuildOptions): void {
  // With the sanitizers, so that the rule that needs them has its weight shown.
  const { rubric: prepared, manifest, choices } = loadRubric({ ...options, sanitize: true });
  const { game, settings, outOf, accept, credit, partMarks, ownShare, rules } = prepared;
  const weightOf = (id: string): number =>
    rules.find((rule) => rule.id === id && rule.component !== HAND_MARKED)?.weight ?? 0;
  const declared = orRefuse(rubricOf(game));
  const weights = [...declared.rules(settings), ...(declared.hasStructure ? STRUCTURE_RULES : [])].map(
    ({ id }) => [id, weightOf(id)],
  );
  const variant = isStandard({ ...variantFor({ game }), settings }) ? undefined : settings;
  writeOut(
    jsonText({
      ...manifest,
      game,
      rules: variant,
      outOf,
      // Only a seed that the staff gave is printed, since a seed in the file replaces each class's private one.
      seed: choices.seed,
      weights: Object.fromEntries(weights),
      accept,
      credit,
      partMarks,
      ownShare,
      byHand: choices.byHand ?? {},
    }),
  );
}

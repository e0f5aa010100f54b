// Checks that an assignment can be set. Under some variants, no probe can show a rule, so nobody could get full
// marks.
import { listed } from "@simplecity/common/phrases";
import { dialogueFor } from "@simplecity/engine/dialogues";
import { dialogueProgram } from "../core/program.ts";
import { markProgram } from "../mark.ts";
import { HAND_MARKED, type PreparedRubric } from "../rubric-file.ts";

/**
 * Marks the reference game itself, and says why it does not get a final full mark. Returns undefined if it
 * does.
 */
export async function whyNotFullMarks(rubric: PreparedRubric): Promise<string | undefined> {
  const program = dialogueProgram(() => dialogueFor(rubric.game, rubric.settings));
  const { report, questions } = await markProgram(rubric, program);
  const lost = (report.rules ?? [])
    .filter(({ component, score, max }) => component !== HAND_MARKED && score < max)
    .map(({ id }) => id);
  if (lost.length > 0)
    return `under these rules even a right program loses points for ${listed(lost, "and")}. Change the variant, or set those weights to 0 in the rubric file.`;
  return questions[0] && `under these rules even a right program is held for review. ${questions[0].reason}`;
}

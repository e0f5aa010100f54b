// Sums up a check in one sentence. The tone is good only if every map and figure is known to match the
// reference.
import type { OutputCheck } from "./output-check.ts";

export interface Headline {
  text: string;
  tone: "good" | "bad" | "unsure";
}

export function headlineOf({
  mismatch,
  isPartial,
  isGuessed,
  rules,
  hasRubric,
  factComparison,
}: OutputCheck): Headline {
  const bad = (text: string): Headline => ({ text, tone: "bad" });
  const same = (text: string): Headline =>
    isPartial
      ? { text: `${text}, as far as what is typed goes.`, tone: "unsure" }
      : { text: `${text}.`, tone: "good" };
  if (!mismatch) return same("Your output matches the reference");
  if (!hasRubric) return bad("Your output differs from the reference.");
  if (!rules)
    return bad(
      "No rule could be read from this output. Is it the whole output, for this game and this input?",
    );
  if (rules.wrong.length === 1) return bad("1 rule to fix.");
  if (rules.wrong.length > 1) return bad(`${rules.wrong.length} rules to fix, the most basic first.`);
  if (rules.missing.length > 0) return bad("Something is missing from your output.");
  if (factComparison?.isSame)
    return same("Only the wording differs: every map and figure is the reference's");
  if (isGuessed)
    return { text: "Add your configuration to see why your output is not the reference's.", tone: "unsure" };
  if (mismatch.actual === null) return bad("Your output stops early.");
  if (factComparison?.differences.length || !mismatch.isWording)
    return bad(
      "A map or a figure is not the reference's, though this run cannot show which rule is at fault.",
    );
  return {
    text: "Your output differs from the reference, and not all of it could be checked. Compare the two yourself.",
    tone: "unsure",
  };
}

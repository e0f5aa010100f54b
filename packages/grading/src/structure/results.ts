// Judges the rules about how a program's files are laid out, and gives their results.
import { listed } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import { scoreText } from "../advice.ts";
import type { Doubt } from "../core/evidence.ts";
import { total } from "../report.ts";
import type { PreparedRubric } from "../rubric-file.ts";
import { credited, type RuleResult, resultOf } from "../verdicts.ts";
import { programFiles } from "./program-files.ts";
import { STRUCTURE_RULES } from "./rules.ts";

interface Structure {
  rules: RuleResult[];
  doubts: Doubt[];
  notes: string[];
  /** The points that are left out of the mark and of its maximum, since there were no sources to look at. */
  leftOut: number;
}

function idsOf(rules: readonly { id: string }[]): string {
  return listed(
    rules.map(({ id }) => id),
    "and",
  );
}

function askAbout(open: readonly RuleResult[]): Doubt {
  const rules = open.map(({ id }) => id);
  const each = (points: string): string => rules.map((id) => `${id}=${points}`).join(" ");
  return {
    rules,
    question: {
      reason: `The rubric gives points for ${idsOf(open)}, which the grader can judge only in C and C++.`,
      text: `From its source, how many points does it earn for ${idsOf(open)}?`,
      column: "award",
      rules,
      choices: [
        { answer: each("all"), meaning: "It is laid out as its language asks." },
        { answer: each("0"), meaning: "It is not." },
      ],
    },
  };
}

/**
 * A rule that cannot be judged never silently loses its points. The staff are asked, or the points are left
 * out.
 */
export function judgeStructure(rubric: PreparedRubric, sources: Folder | undefined): Structure {
  if (!sources || rubric.structure.length === 0) {
    const weighted = rubric.structure.filter(({ max }) => max > 0);
    const leftOut = total(weighted.map(({ max }) => max));
    const note = `This mark leaves out ${scoreText(leftOut)} of the ${scoreText(rubric.outOf)} points: those for ${idsOf(weighted)}, which are judged from the files that are handed in.`;
    return { rules: [], doubts: [], notes: leftOut > 0 ? [note] : [], leftOut };
  }
  const program = programFiles(sources);
  const rules = rubric.structure.flatMap((rule): RuleResult | [] => {
    if (!program && rule.max === 0) return [];
    const fault = STRUCTURE_RULES.find(({ id }) => id === rule.id)?.faultIn(sources, program);
    if (fault === undefined)
      return resultOf(rule, "unjudged", 0, "It can be judged only in a C or C++ program.");
    if (fault === false) return resultOf(rule, "right", 1, "");
    return credited({ ...resultOf(rule, "wrong", 0, fault), faults: { mistakes: [], holding: 0 } }, rubric);
  });
  const open = rules.filter(({ verdict }) => verdict === "unjudged");
  return { rules, doubts: open.length > 0 ? [askAbout(open)] : [], notes: [], leftOut: 0 };
}

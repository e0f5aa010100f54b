// A member of a group is marked on the whole program, and on the components that they answer for.
import { scoreText } from "@simplecity/grading/advice";
import { type Report, total } from "@simplecity/grading/report";

export interface OwnPart {
  components: readonly string[];
  /** The weight of those components in the mark. */
  ownShare: number;
}

export interface OwnShare extends OwnPart {
  /** The points that the program earned in those components, and could have. */
  ownScore: number;
  ownMax: number;
  /** The member's points, out of the whole maximum. */
  earned: number;
}

/** Undefined if those components are worth nothing, as at a milestone, so that the group's mark stands. */
export function ownShareOf({ rules = [], score, max }: Report, part: OwnPart): OwnShare | undefined {
  const own = rules.filter(({ component }) => part.components.includes(component));
  const ownScore = total(own.map((rule) => rule.score));
  const ownMax = total(own.map((rule) => rule.max));
  if (ownMax === 0) return undefined;
  const earned = (1 - part.ownShare) * score + (part.ownShare * max * ownScore) / ownMax;
  return { ...part, ownScore, ownMax, earned: Number(earned.toFixed(2)) };
}

/** Explains the calculation, so that a student can check it. */
export function shareLines(
  { score, max }: Report,
  { components, ownShare, ownScore, ownMax, earned }: OwnShare,
): string[] {
  const percent = (share: number): string => `${scoreText(100 * share)}%`;
  const own = scoreText((max * ownScore) / ownMax);
  return [
    `The group's program earned ${scoreText(score)} of ${scoreText(max)}.`,
    `Your own part (${components.join(", ")}) earned ${scoreText(ownScore)} of ${scoreText(ownMax)}, which is ${own} of ${scoreText(max)}.`,
    `${percent(1 - ownShare)} of ${scoreText(score)} and ${percent(ownShare)} of ${own} make ${scoreText(earned)}.`,
  ];
}

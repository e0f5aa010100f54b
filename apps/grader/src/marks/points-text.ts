import { scoreText } from "@simplecity/grading/advice";

export function pointsText({ score, max }: { score: number; max: number }): string {
  return `${scoreText(score)} of ${scoreText(max)}`;
}

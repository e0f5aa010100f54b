import { counted } from "@simplecity/common/phrases";
import { type IslandStats, outcomeText } from "@simplecity/engine/islands";

/** The player's streak and best. It is empty until a game has been finished. */
export function recordText({ streak, best }: IslandStats): string {
  const sentences = [
    streak > 0 && `Streak: ${counted(streak, "day")}.`,
    best && `Best: ${outcomeText(best).toLowerCase()}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

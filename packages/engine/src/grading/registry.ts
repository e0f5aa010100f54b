import { classicGrading } from "../classic/grading/gradable.ts";
import type { GameId } from "../core/game-id.ts";
import { regionGrading } from "../region/grading/gradable.ts";
import type { Gradable } from "./gradable.ts";

const GRADABLE_BY_ID: Readonly<Record<GameId, Gradable | undefined>> = {
  classic: classicGrading,
  region: regionGrading,
  harbor: undefined,
};

/** The games that were set as console assignments. */
export const GRADABLE: readonly Gradable[] = Object.values(GRADABLE_BY_ID).filter(
  (gradable) => gradable !== undefined,
);

export function findGradable(id: string): Gradable | undefined {
  return GRADABLE.find((gradable) => gradable.id === id);
}

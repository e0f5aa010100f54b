import type { GameId } from "@simplecity/engine/core/game-id";
import { classicGrading } from "./classic/gradable.ts";
import type { Gradable } from "./core/gradable.ts";
import { regionGrading } from "./region/gradable.ts";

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

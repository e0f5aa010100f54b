import { classicGrading } from "./classic/gradable.ts";
import type { Gradable } from "./core/gradable.ts";
import { regionGrading } from "./region/gradable.ts";

/** The games that have known mistakes and case generators. Any other game is simply not listed. */
export const GRADABLE: readonly Gradable[] = [classicGrading, regionGrading];

export function findGradable(id: string): Gradable | undefined {
  return GRADABLE.find((gradable) => gradable.id === id);
}

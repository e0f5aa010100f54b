import { classicGrading } from "./classic/gradable.ts";
import type { Gradable } from "./core/gradable.ts";
import { regionGrading } from "./region/gradable.ts";

/** The games that have known mistakes and case generators. */
export const GRADABLE: readonly Gradable[] = [classicGrading, regionGrading];

export function findGradable(id: string): Gradable | undefined {
  return GRADABLE.find((gradable) => gradable.id === id);
}

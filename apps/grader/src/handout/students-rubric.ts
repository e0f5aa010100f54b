// What students are told of the staff's rubric file.
import { MEGABYTE } from "@simplecity/common/numbers";
import { RULES_FILE, type Terms } from "@simplecity/grading/handout/handing-in";
import type { Assignment } from "../assignment.ts";
import { deadlineOf } from "../suite/deadline.ts";
import { limitsOf, type Manifest } from "../suite/manifest.ts";

type Keys = Manifest & Assignment["choices"];

/** A key is private until it is listed here. The seed chooses the class's probes, and commands can hold the staff's paths. */
const PUBLIC_KEYS: readonly string[] = [
  "outOf",
  "only",
  "weights",
  "accept",
  "credit",
  "partMarks",
  "byHand",
  "ownShare",
  "sanitize",
  "submit",
  "deadline",
  "limits",
] satisfies (keyof Keys)[];

/** The rubric file for students' `check`, and the staff's keys that it leaves out. */
export function studentsRubric(
  game: string,
  { manifest, choices }: Assignment,
): { json: object; leftOut: string[] } {
  const given = Object.entries({ ...manifest, ...choices });
  const json = {
    game,
    rules: RULES_FILE,
    ...Object.fromEntries(given.filter(([key]) => PUBLIC_KEYS.includes(key))),
  };
  return { json, leftOut: given.map(([key]) => key).filter((key) => !Object.hasOwn(json, key)) };
}

export function handoutTermsOf(manifest: Manifest): Terms {
  const { seconds, memoryBytes } = limitsOf(manifest);
  const due = typeof manifest.deadline === "object" ? manifest.deadline.due : manifest.deadline;
  const deadline = deadlineOf(manifest);
  return {
    deadline: deadline && due ? { due: due.trim(), percentPerMinute: deadline.percentPerMinute } : undefined,
    submit: manifest.submit,
    seconds,
    memoryMb: memoryBytes / MEGABYTE,
    hasSkeleton: manifest.skeleton !== undefined,
    hasOwnCommands: (manifest.build ?? manifest.run) !== undefined,
  };
}

// A hash of all that a program printed. Free-form programs with the same hash have a common origin.
import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { Folder } from "@simplecity/engine/dialogues";
import type { ProbeRun } from "@simplecity/grading/core/evidence";
import type { Marking } from "@simplecity/grading/mark";
import { codeOf, SOURCE } from "../submissions/file-types.ts";

/** What differs between two runs of one source. */
const VARYING_TEXT = [
  // A scratch folder, wherever the temporary files are.
  /simplecity-grader-\d+-\w{6}\/[0-9a-f]{16}/g,
  // An address, and Java's name for an object.
  /(?:0x|@)[0-9a-f]{6,16}\b/g,
  // A time of day, and a time taken.
  /\b(?:\d{4}-\d\d-\d\d[ T])?\d\d?:\d\d:\d\d(?:\.\d+)?/g,
  /(?<![\d.])\d+(?:\.\d+)?(?:e-\d+)? ?(?:[mnuµ]?s|(?:milli|micro|nano)?sec(?:ond)?s?)\b/g,
];

/** How much a run had printed when it was stopped depends on the machine. */
function printedIn({ output, fault }: ProbeRun): string {
  return fault === undefined ? VARYING_TEXT.reduce((text, each) => text.replace(each, ""), output) : "";
}

/** Whether a student has added nothing to the skeleton but comments and spacing. */
function isOnlySkeleton(sources: Folder, skeleton: Folder): boolean {
  const codesOf = (files: Folder): string[] =>
    [...files]
      .filter(([path]) => SOURCE.test(posix.basename(path)))
      .map(([path, bytes]) =>
        (path.endsWith(".py") ? codeOf(bytes).replace(/#.*/g, "") : codeOf(bytes)).replace(/\s+/g, ""),
      );
  const given = new Set(["", ...codesOf(skeleton)]);
  return skeleton.size > 0 && codesOf(sources).every((code) => given.has(code));
}

/** Undefined if unrelated programs could print the same, as right programs with a fixed dialogue do. */
export function fingerprintOf(marking: Marking, sources: Folder, skeleton: Folder): string | undefined {
  const probes = marking.runs.slice(marking.session?.firstRuns.length);
  const printed = marking.isDistinctive() && !isOnlySkeleton(sources, skeleton) ? probes.map(printedIn) : [];
  return printed.some((text) => text.trim() !== "")
    ? createHash("sha256").update(JSON.stringify(printed)).digest("hex")
    : undefined;
}

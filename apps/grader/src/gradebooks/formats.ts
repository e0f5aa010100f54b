import { canvas } from "./canvas.ts";
import type { GradebookFormat } from "./format.ts";
import { moodle } from "./moodle.ts";

/** The first format that recognizes an export reads it. One that none recognizes is read by `plainLayout`. */
export const GRADEBOOK_FORMATS: readonly GradebookFormat[] = [canvas, moodle];

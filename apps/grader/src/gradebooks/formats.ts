import { canvas } from "./canvas.ts";
import type { GradebookFormat } from "./format.ts";
import { moodle } from "./moodle.ts";

/**
 * The first format that recognizes an export reads it, and `plainLayout` reads any other. Moodle's comes last, because
 * it takes any sheet whose first column has ids such as "S123".
 */
export const GRADEBOOK_FORMATS: readonly GradebookFormat[] = [canvas, moodle];

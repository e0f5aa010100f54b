// One line for each day, from the first. `npm run -s puzzles -- daily FIRST LAST` prints them. A shipped line never changes.
import { LINES as PART_1 } from "./dailies-1.ts";
import { LINES as PART_2 } from "./dailies-2.ts";
import { LINES as PART_3 } from "./dailies-3.ts";
import { LINES as PART_4 } from "./dailies-4.ts";
import { LINES as PART_5 } from "./dailies-5.ts";
import { LINES as PART_6 } from "./dailies-6.ts";

export const DAILIES: readonly string[] = [PART_1, PART_2, PART_3, PART_4, PART_5, PART_6].flat();

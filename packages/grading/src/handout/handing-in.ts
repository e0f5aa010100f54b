// What to hand in and by when, and how a student checks it first.
import { counted, listed } from "@simplecity/common/phrases";
import type { PreparedRubric } from "../rubric-file.ts";
import { MAX_SHARE_IN_MAIN } from "../structure/rules.ts";
import type { HandoutSection } from "./game-handout.ts";
import { block, bullets, code, paragraphs, percent, text } from "./markdown.ts";

/** What the staff's rubric file says beyond the marks. */
export interface Terms {
  /** `due` is as the staff wrote it. */
  deadline?: { due: string; percentPerMinute: number };
  submit?: readonly string[];
  /** The time limit of one run. */
  seconds: number;
  memoryMb: number;
  hasSkeleton: boolean;
  /** Whether the staff build or run programs by a command of their own. */
  hasOwnCommands: boolean;
}

export const RULES_FILE = "rules.json";
export const RUBRIC_FILE = "rubric.json";

function lateness({ due, percentPerMinute }: NonNullable<Terms["deadline"]>): string {
  const cost =
    percentPerMinute > 0
      ? `Each minute late, or part of a minute, costs ${percentPerMinute}% of the full mark.`
      : "No points are taken off for lateness.";
  return `**The deadline is** ${code(due)}. ${cost}`;
}

export function checkingSection(): HandoutSection {
  const check = `simplecity-grader check --rubric ${RUBRIC_FILE} --`;
  const body = paragraphs([
    `You can run the grading program, \`simplecity-grader\`, yourself, on Linux or in WSL. The staff will say where to get
it. Build your program, go to the folder that holds this handout, and run the line that fits:`,
    block(`${check} /path/to/program\n${check} python3 /path/to/main.py`),
    `It prints a mark, and for each rule that is not right, what your program printed, what it should have printed, and
an input that shows it. Keep ${code(RUBRIC_FILE)} and ${code(RULES_FILE)} together and unchanged: they tell it this assignment's
points and numbers. The staff mark with other inputs of the same kinds, so follow the rules, not the examples.`,
  ]);
  return { title: "Checking your work", body };
}

function fileLayout({ structure }: PreparedRubric): string | false {
  const hasPoints = structure.some(({ max }) => max > 0);
  const rules = structure.map(
    ({ id, handout, max }) => `${code(id)}${hasPoints && max === 0 ? " (no points)" : ""}: ${text(handout)}`,
  );
  return (
    structure.length > 0 &&
    paragraphs([
      "### Laying out your files",
      hasPoints
        ? `These rules are judged from the files that you hand in, so checking your work yourself leaves their points out.
They are written for C and C++. In another language, split your program up likewise, and the staff will judge it.`
        : "These rules are for C and C++. They earn no points, but your feedback says whether you kept them.",
      bullets(rules),
      structure.some(({ id }) => id === "own-main") &&
        `For \`own-main\`, at least ${percent(1 - MAX_SHARE_IN_MAIN)} of your code must be outside the file with \`main\`. Code is counted in
statements, and those that read or print, as with \`cin\` and \`cout\`, are not counted.`,
    ])
  );
}

export function handingInSection(rubric: PreparedRubric, terms: Terms): HandoutSection {
  const { deadline, submit, seconds, memoryMb, hasSkeleton, hasOwnCommands } = terms;
  const conditions = bullets([
    deadline && lateness(deadline),
    submit?.length
      ? `Hand in ${listed(submit.map(code), "and")}. Any other file is ignored, except a README.`
      : "Hand in the source files of one program. Leave out compiled files and older copies.",
    hasSkeleton &&
      "Start from the course's starter code, which the staff give out separately. Your files are laid over it, so keep its file names.",
    hasOwnCommands
      ? "The staff build or run it with a command of their own, which they will tell you."
      : "It is built on Linux, by your makefile if you have one. If not, your sources are compiled together, C++ as C++17. A Python program is started from the file that no other file imports.",
    "Use only your language's standard library, unless the staff say otherwise.",
    `One run may take ${counted(seconds, "second")} and ${memoryMb} MB of memory.`,
  ]);
  return { title: "Handing in", body: paragraphs([conditions, fileLayout(rubric)]) };
}

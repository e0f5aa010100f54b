// Holds a submission whose code is newer than the installed compiler or interpreter, instead of giving it 0.
import { printable } from "@simplecity/common/escaping";
import type { Question } from "@simplecity/grading/core/evidence";
import type { BuildFolder } from "../folder.ts";
import { newerC } from "./c.ts";
import type { MissingFeature } from "./feature.ts";
import { newerJava } from "./java.ts";
import { newerPython } from "./python.ts";

function questionOf({ feature, needed, installed }: MissingFeature): Question {
  return {
    reason: printable(
      `It uses ${feature}, which is newer than this machine's ${installed}. It may be right on the student's own.`,
    ),
    text: `If you will not install ${needed} and grade again, what score does it get?`,
    column: "score",
    choices: [{ answer: "0", meaning: "The course requires this machine's version." }],
  };
}

/** `log` is the output of a build that failed. */
export async function newerSourceQuestion(folder: BuildFolder, log: string): Promise<Question | undefined> {
  const missing = (await newerJava(folder, log)) ?? (await newerC(folder, log));
  return missing && questionOf(missing);
}

/** `faults` are the messages of the runs that did not end well. */
export async function newerRuntimeQuestion(
  folder: BuildFolder,
  faults: readonly string[],
): Promise<Question | undefined> {
  // An older JDK compiles a short main inside a class, and then cannot start it.
  const lacksMain = faults.some((fault) => /Main method (not found|is not static)/.test(fault));
  const missing = lacksMain ? await newerJava(folder, "") : await newerPython(folder, faults);
  return missing && questionOf(missing);
}

// What the staff are asked about a submission, apart from what the rubric asks about its program's output.
import { listed } from "@simplecity/common/phrases";
import { scoreText } from "@simplecity/grading/advice";
import type { Question } from "@simplecity/grading/core/evidence";
import type { RuleResult } from "@simplecity/grading/verdicts";

function toAccept(reason: string, text: string, meaning: string): Question {
  return { reason, text, column: "accept", choices: [{ answer: "yes", meaning }] };
}

export function aboutArchive(reason: string): Question {
  const text = "If you cannot put its unpacked files in its place, what score does it get?";
  return { reason, text, column: "score", choices: [{ answer: "0", meaning: "It holds no work to mark." }] };
}

export function aboutFolders(reason: string): Question {
  return toAccept(
    reason,
    "Was the right folder marked?",
    "It was. Otherwise remove the wrong one from the submission, and grade again.",
  );
}

export function aboutBuildCommand(reason: string): Question {
  return { reason, text: "Going by its build log, which command builds it?", column: "build", choices: [] };
}

/** `commands` each run one of its programs. The first was tried. */
export function aboutRunCommand(reason: string, commands: readonly string[] = []): Question {
  const choices = commands.map((answer, i) => ({
    answer,
    meaning: i === 0 ? "The one that was tried." : "Mark this one instead.",
  }));
  return { reason, text: "Which command runs the program to mark?", column: "run", choices };
}

export function aboutHelpToBuild(reason: string): Question {
  return toAccept(
    reason,
    "Does its mark stand, built in that way?",
    "It does. To take something off for it, give points too.",
  );
}

export function aboutPackage(reason: string): Question {
  const text = "If you will not install that package and grade again, what score does it get?";
  return {
    reason,
    text,
    column: "score",
    choices: [{ answer: "0", meaning: "The package was not allowed." }],
  };
}

export function aboutTyping(reason: string): Question {
  return {
    reason,
    text: "Going by what it printed, what should be typed to it?",
    column: "input",
    choices: [],
  };
}

export function aboutWorksheet(reason: string): Question {
  return toAccept(
    reason,
    "Does the course's site show it as handed in, and open for a grade?",
    "It does. If it was late, give handed_in instead.",
  );
}

export function aboutLateness(due: number): Question {
  return {
    reason: "It is marked late, with no time.",
    text: "When does the course's site say that it was handed in?",
    column: "handed_in",
    choices: [{ answer: new Date(due).toISOString(), meaning: "At the deadline, so with no penalty." }],
  };
}

export function aboutHandMarks(items: readonly RuleResult[]): Question {
  const ids = items.map(({ id }) => id);
  const each = (share: number): string =>
    items.map(({ id, max }) => `${id}=${scoreText(share * max)}`).join(" ");
  return {
    reason: `Not yet marked by hand: ${ids.join(", ")}.`,
    text: `How many points does it earn for ${listed(ids, "and")}?`,
    column: "award",
    choices: [
      { answer: each(1), meaning: "Full points." },
      { answer: each(0.5), meaning: "Half." },
      { answer: each(0), meaning: "None." },
    ],
  };
}

export const ABOUT_ABSENCE: Question = {
  reason: "Nobody in the group handed anything in.",
  text: "What score do they get, if the gradebook is not to stay blank?",
  column: "score",
  choices: [{ answer: "0", meaning: "No work came in another way." }],
};

export function aboutGroup(submissions: number): Question {
  return toAccept(
    `The group handed in ${submissions} submissions that score differently. The best is shown.`,
    "Does the best one count?",
    "It does. Otherwise remove those that do not count, and grade again.",
  );
}

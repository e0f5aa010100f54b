// What the staff are asked about a submission, apart from what the rubric asks about its program's output.
import { printable } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { scoreText } from "@simplecity/grading/advice";
import type { Question } from "@simplecity/grading/core/evidence";
import type { RuleResult } from "@simplecity/grading/verdicts";
import type { Decision, DecisionScope, Student } from "./class-state.ts";
import { decisionText } from "./decision-text.ts";

function toAccept(reason: string, text: string, meaning: string): Question {
  return { reason, text, column: "accept", choices: [{ answer: "yes", meaning }] };
}

export function archiveQuestion(reason: string): Question {
  const text = "If you cannot put its unpacked files in its place, what score does it get?";
  return { reason, text, column: "score", choices: [{ answer: "0", meaning: "It holds no work to mark." }] };
}

export function folderQuestion(reason: string): Question {
  return toAccept(
    reason,
    "Was the right folder marked?",
    "It was. Otherwise remove the wrong one from the submission, and grade again.",
  );
}

export function buildCommandQuestion(reason: string): Question {
  return { reason, text: "Going by its build log, which command builds it?", column: "build", choices: [] };
}

/** `commands` each run one of its programs. The first was tried. */
export function runCommandQuestion(reason: string, commands: readonly string[] = []): Question {
  const choices = commands.map((answer, i) => ({
    answer,
    meaning: i === 0 ? "The one that was tried." : "Mark this one instead.",
  }));
  return { reason, text: "Which command runs the program to mark?", column: "run", choices };
}

/** `help` is kept out of the reason, so that another compiler's wording does not undo an `accept`. */
export function buildHelpQuestion(reason: string, help: readonly string[] = []): Question {
  // Only the first line is wrapped as prose, so notes that quote a compiler go after it.
  const quoting = help.filter((note) => note.includes("\n"));
  const prose = [
    ...help.filter((note) => !quoting.includes(note)),
    "Does its mark stand, built in that way?",
  ];
  return toAccept(
    reason,
    [prose.join(" "), ...quoting].join("\n"),
    "It does. To take something off for it, give points too.",
  );
}

export function packageQuestion(reason: string): Question {
  const text = "If you will not install that package and grade again, what score does it get?";
  return {
    reason,
    text,
    column: "score",
    choices: [{ answer: "0", meaning: "The package was not allowed." }],
  };
}

export function typingQuestion(reason: string): Question {
  return {
    reason,
    text: "Going by what it printed, what should be typed to it?",
    column: "input",
    choices: [],
  };
}

export function worksheetQuestion(reason: string): Question {
  return toAccept(
    reason,
    "Does the course's site show it as handed in, and open for a grade?",
    "It does. If it was late, give handed_in instead.",
  );
}

export function latenessQuestion(due: number): Question {
  return {
    reason: "It is marked late, with no time.",
    text: "When does the course's site say that it was handed in?",
    column: "handed_in",
    choices: [{ answer: new Date(due).toISOString(), meaning: "At the deadline, so with no penalty." }],
  };
}

export function handMarksQuestion(items: readonly RuleResult[]): Question {
  const ids = items.map(({ id }) => id);
  const each = (share: number): string =>
    items.map(({ id, max }) => `${id}=${scoreText(share * max)}`).join(" ");
  return {
    reason: `Not yet marked by hand: ${ids.join(", ")}.`,
    text: `How many points does it earn for ${listed(ids, "and")}?`,
    column: "award",
    rules: ids,
    choices: [
      { answer: each(1), meaning: "Full points." },
      { answer: each(0.5), meaning: "Half." },
      { answer: each(0), meaning: "None." },
    ],
  };
}

export const NO_SUBMISSION_QUESTION: Question = {
  reason: "Nothing was handed in.",
  text: "What score do they get, if the gradebook is not to stay blank?",
  column: "score",
  choices: [{ answer: "0", meaning: "No work came in another way." }],
};

export function groupQuestion(submissions: number): Question {
  return toAccept(
    `The group handed in ${submissions} submissions that score differently. The best is shown.`,
    "Does the best one count?",
    "It does. Otherwise grade again with only the one that counts.",
  );
}

export function componentsQuestion(): Question {
  return toAccept(
    "Others in the group answer for components, but this member has none.",
    "Do they get the group's mark?",
    "They do. Otherwise give them components in the groups sheet, and grade again.",
  );
}

export function earlierDecisionsQuestion(stale: readonly Decision[], { work }: DecisionScope): Question {
  const isResubmitted = stale.some(({ about }) => about?.work !== work);
  const what = isResubmitted ? "submission" : "rubric";
  return {
    reason: `The ${what} has changed. For the earlier one, the staff made ${stale.length === 1 ? "this decision" : "these decisions"}: ${stale.map(decisionText).join("; ")}.`,
    text: `Should ${stale.length === 1 ? "it" : "they"} count for the new ${what} too?`,
    column: "earlier",
    choices: [
      { answer: "drop", meaning: "No. Mark it as it is now." },
      { answer: "keep", meaning: "Yes. Apply it here too." },
    ],
  };
}

export function earlierDownloadQuestion(title: string): Question {
  return {
    reason: `No download for "${title}" has had their work, so this is what they handed in before.`,
    text: "If that is not to count, what score do they get? To let it count, accept the mark.",
    column: "score",
    choices: [{ answer: "0", meaning: "Nothing was handed in this time." }],
  };
}

const OR_A_SCORE = "Otherwise, what score does it get?";

export const OTHER_SCHEME_QUESTION: Question = {
  reason: "It was marked by another rubric or suite than the class now has.",
  text: `Grade it again. ${OR_A_SCORE}`,
  column: "score",
  choices: [],
};

export const RERUN_QUESTION: Question = {
  reason: "It has not been run since it came in, or since a decision changed how it is run.",
  text: `Open review, or grade again, and it is run. ${OR_A_SCORE}`,
  column: "score",
  choices: [],
};

export function lookalikeQuestion({ key, person }: Student): Question {
  return toAccept(
    `They are new to the class, and may be ${printable(person.name)}, who was in it already.`,
    "Are they someone else?",
    `They are. Otherwise withdraw this one, and grade the work again in a folder called ${key}.`,
  );
}

export const OLD_LATENESS_QUESTION: Question = {
  reason: "Its lateness is as release 0.1 worked it out, without the decision that has been made since.",
  text: `Grade its download again. ${OR_A_SCORE}`,
  column: "score",
  choices: [],
};

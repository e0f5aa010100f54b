// Extracts from an assignment the settings that marks are computed from.

import { findGradable } from "@simplecity/grading/games";
import { total } from "@simplecity/grading/report";
import { type Assignment, gameOf } from "../assignment.ts";
import type { MarkingTerms } from "../marks/class-state.ts";
import { markedComponents, schemeOf } from "../record/scheme.ts";
import { deadlineOf } from "../suite/deadline.ts";

export function termsOf(assignment: Assignment): MarkingTerms {
  const { suite, rubric, choices, manifest } = assignment;
  const { game } = gameOf(assignment);
  const max = rubric ? rubric.outOf : total(suite.cases.map(({ points }) => points));
  const marked = markedComponents(rubric ?? {});
  const isPart = marked.length < componentsOf(assignment).length / 2;
  return {
    game,
    scheme: schemeOf(game, max, rubric ?? suite),
    title: [game, ...(choices.only ?? (isPart ? marked : []))].join(", "),
    max,
    ownShare: rubric?.ownShare ?? 0,
    credit: rubric?.credit ?? {},
    partMarks: rubric?.partMarks ?? true,
    deadline: deadlineOf(manifest),
  };
}

/** The components that a group's member can be given, including those worth no points this time. */
export function componentsOf({ rubric }: Assignment): string[] {
  const all = rubric && findGradable(rubric.game)?.rubric?.rules(rubric.settings);
  return [...new Set(all?.map(({ component }) => component))];
}

// A variant's numbers can make a part of a rule impossible to show, as when homes can never reach their limit.
// Such parts are found by marking the reference game, and they cost no student any points.

import type { Gradable } from "./core/gradable.ts";
import { judgeRules } from "./core/judge.ts";
import { memoizedByObject } from "./core/memoized.ts";
import { dialogueProgram } from "./core/program.ts";
import type { Rubric } from "./core/rubric.ts";
import type { RulePart } from "./core/rule.ts";
import { findGradable } from "./games.ts";
import type { PreparedRubric } from "./rubric-file.ts";

async function unseenInTheEngine({ game, settings, seed }: PreparedRubric): Promise<RulePart[]> {
  const gradable = findGradable(game) as Gradable;
  const rubric = gradable.rubric as Rubric;
  const options = { settings, sanitize: false };
  const engine = dialogueProgram(() => gradable.dialogue(gradable.rules(settings)));
  const session = await rubric.converse(engine, options);
  if ("question" in session) return [];
  const findings = judgeRules({
    rules: rubric.rules(settings).filter(({ needsSanitizer }) => !needsSanitizer),
    handout: rubric.model(settings),
    reading: rubric.read(await session.probe(seed, false), options),
    fresh: new Set(),
    accept: [],
  });
  return [...findings].flatMap(([rule, { parts }]) =>
    [...parts].flatMap(([part, verdict]): RulePart[] => (verdict === "unseen" ? [[rule, part]] : [])),
  );
}

export const unreachableParts: (rubric: PreparedRubric) => Promise<RulePart[]> =
  memoizedByObject(unseenInTheEngine);

// The rubric file: what staff may change about a game's rubric.

import { quote } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import type { CreditChoices } from "./core/part-marks.ts";
import type { Rubric } from "./core/rubric.ts";
import type { RuleText } from "./core/rule.ts";
import { findGradable, GRADABLE } from "./games.ts";
import { STRUCTURE_RULES } from "./structure/rules.ts";
import type { AssignedGame } from "./suite/suite.ts";

export const HAND_MARKED = "by hand";
const OUT_OF = 100;
const OWN_SHARE = 0.5;
/** The seed of students' own checks. */
export const PUBLIC_SEED = 1;
export const MOST_SEED: number = 2 ** 32 - 2;

export const seedSchema = z.int().check(z.gte(0), z.lte(MOST_SEED));
const weight = z.number().check(z.gte(0), z.lte(1e6));

/** The keys that only a rubric file has. It may also hold what `suite.json` does. */
export const RUBRIC_KEYS = {
  outOf: z.optional(z.number().check(z.gt(0), z.lte(1e6))),
  /** Chooses the probes. */
  seed: z.optional(seedSchema),
  /** The rules, components or presets that count. Everything else is left out. */
  only: z.optional(z.array(z.string())),
  /** Weights by rule id. A weight of 0 leaves a rule out, though a structure rule is still reported. */
  weights: z.optional(z.record(z.string(), weight)),
  /** Causes that are another fair reading of the handout, and cost nothing. */
  accept: z.optional(z.array(z.string())),
  /** The share of its points that a wrong rule keeps, by the id of the rule or of a cause. */
  credit: z.optional(z.record(z.string(), z.number().check(z.gte(0), z.lte(1)))),
  /** If this is false, each rule earns all of its points or none. */
  partMarks: z.optional(z.boolean()),
  /** The weight of a member's own components in their mark. The group's mark has the rest. */
  ownShare: z.optional(z.number().check(z.gte(0), z.lte(1))),
  /** Items that staff mark by hand, with their weights. */
  byHand: z.optional(z.record(z.string(), weight)),
};

export type RubricChoices = z.infer<z.ZodMiniObject<typeof RUBRIC_KEYS>>;

export interface WeightedRule extends RuleText {
  /** Its points. */
  max: number;
}

/** A rubric made ready to mark any number of programs. */
export interface PreparedRubric extends AssignedGame, CreditChoices {
  /** The rules that earn points. */
  rules: WeightedRule[];
  /** The rules about how the files are laid out. They are reported even if they earn no points. */
  structure: WeightedRule[];
  outOf: number;
  ownShare: number;
  seed: number;
  accept: readonly string[];
  sanitize: boolean;
}

export function rubricOf(game: string): Result<Rubric> {
  const rubric = findGradable(game)?.rubric;
  const games = GRADABLE.flatMap((gradable) => (gradable.rubric ? gradable.id : []));
  return rubric
    ? ok(rubric)
    : fail(`There is no rubric for ${game}, only for ${listed(games, "and")}. Give a suite.`);
}

function unknownName(key: string, given: readonly string[], known: readonly string[]): string | undefined {
  const stray = given.find((name) => !known.includes(name));
  return stray === undefined
    ? undefined
    : `${key} names ${quote(stray)}, but can name ${listed(known, "and")}`;
}

export function prepareRubric(
  game: string,
  settings: unknown,
  choices: RubricChoices = {},
  sanitize = false,
): Result<PreparedRubric> {
  const rubric = rubricOf(game);
  if (!rubric.ok) return rubric;
  const { presets = {} } = rubric.value;
  const { outOf = OUT_OF, seed = PUBLIC_SEED, only, weights = {}, accept = [], byHand = {} } = choices;
  const declared = rubric.value.rules(settings);
  const structure = rubric.value.hasStructure ? STRUCTURE_RULES : [];
  const all: RuleText[] = [...declared, ...structure];
  const { credit = {}, partMarks = true, ownShare = OWN_SHARE } = choices;
  const ids = all.map(({ id }) => id);
  const idsOf = (mistakes: readonly { id: string }[]): string[] => [...new Set(mistakes.map(({ id }) => id))];
  const charged = declared.flatMap(({ mistakes }) => mistakes);
  // `accept` may also name a mistake that no rule charges for, but `credit` may not, since it would have no
  // effect.
  const causes = idsOf([...charged, ...(findGradable(game)?.mistakes ?? [])]);
  const badItem = Object.keys(byHand).find((id) => ids.includes(id) || !/^[\p{L}\p{N}_-]{1,40}$/u.test(id));
  const complaint =
    unknownName("weights", Object.keys(weights), ids) ??
    unknownName("only", only ?? [], [
      ...new Set([...Object.keys(presets), ...all.map(({ component }) => component), ...ids]),
    ]) ??
    unknownName("accept", accept, causes) ??
    unknownName("credit", Object.keys(credit), [...ids, ...idsOf(charged)]) ??
    (badItem === undefined
      ? undefined
      : `byHand names ${quote(badItem)}, but an item needs a name of its own, of letters, digits and dashes`);
  if (complaint) return fail(complaint);
  const isWanted = ({ id, component }: RuleText): boolean =>
    !only || only.some((name) => name === id || name === component || presets[name]?.includes(id));
  const weighted = ({ id, component, handout, weight: own }: RuleText): RuleText => ({
    id,
    component,
    handout,
    weight: weights[id] ?? own,
  });
  const rules = [
    ...all.filter((rule) => isWanted(rule) && (sanitize || !rule.needsSanitizer)).map(weighted),
    ...Object.entries(byHand).map(([id, each]) => ({
      id,
      component: HAND_MARKED,
      weight: each,
      handout: "The staff mark this by hand.",
    })),
  ].filter((rule) => rule.weight > 0);
  if (!rules.some(({ component }) => component !== HAND_MARKED)) return fail("it gives no rule any weight");
  const sum = rules.reduce((total, rule) => total + rule.weight, 0);
  const withPoints = (rule: RuleText): WeightedRule => ({ ...rule, max: (rule.weight * outOf) / sum });
  return ok({
    game,
    settings,
    outOf,
    ownShare,
    seed,
    accept,
    credit,
    partMarks,
    sanitize,
    rules: rules.map(withPoints),
    structure: structure.filter(isWanted).map(weighted).map(withPoints),
  });
}

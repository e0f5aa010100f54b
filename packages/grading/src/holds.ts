// Decides whether a mark can be final, and what to ask the staff if it cannot.
import { listed } from "@simplecity/common/phrases";
import { scoreText } from "./advice.ts";
import { type Doubt, doubtAboutMark, failureOf, type ProbeRun, type Question } from "./core/evidence.ts";
import { total } from "./report.ts";
import { HAND_MARKED } from "./rubric-file.ts";
import type { RuleResult } from "./verdicts.ts";

/** A mark is held if more than this share of the points is unjudged, or of the runs fails. */
const MAX_UNJUDGED = 0.1;
const MAX_FAILING = 0.1;

/** `unexplained` are the runs that failed, or printed nothing, with no broken rule to account for it. */
export function doubtsOfFailures(unexplained: readonly ProbeRun[], runs: number): Doubt[] {
  const [first] = unexplained;
  if (!first || unexplained.length <= MAX_FAILING * runs) return [];
  const how = failureOf(first) || "It printed nothing.";
  return [
    doubtAboutMark(
      `It fails in ${unexplained.length} of ${runs} runs, not counting those that a broken rule explains. The first is on ${first.name}. ${how}`,
    ),
  ];
}

/** A digit of another script, such as Arabic. The readers know only 0 to 9. */
const OTHER_DIGIT = /(?![0-9])\p{Nd}/u;

/**
 * A figure that seems wrong or missing may have been printed in digits that are not read. They must be in most
 * runs, since a program that prints garbage can produce one by chance.
 */
export function doubtsOfDigits(rules: readonly RuleResult[], runs: readonly ProbeRun[]): Doubt[] {
  const faulty = rules.flatMap(({ id, verdict }) => (verdict === "wrong" || verdict === "missing" ? id : []));
  if (faulty.length === 0) return [];
  const withDigits = runs.filter(({ output }) => OTHER_DIGIT.test(output));
  if (withDigits.length <= runs.length / 2) return [];
  const reason = `It prints digits other than 0 to 9, which are not read. The first are on ${withDigits[0]?.name}.`;
  return [{ ...doubtAboutMark(reason), rules: faulty }];
}

function unjudgedQuestion(rules: readonly RuleResult[]): Question[] {
  const open = rules.filter(({ verdict, byStaff }) => verdict === "unjudged" && !byStaff);
  const unjudged = total(open.map(({ max }) => max));
  if (unjudged <= MAX_UNJUDGED * total(rules.map(({ max }) => max)) + 0.01) return [];
  const hiders = [...new Set(open.flatMap(({ hiddenBy }) => hiddenBy ?? []))];
  const faults =
    hiders.length > 1 ? `the faults in ${listed(hiders, "and")} hide` : `the fault in ${hiders[0]} hides`;
  const hidden = hiders.length > 0 ? `, since ${faults} what the program does` : "";
  const each = (share: number): string =>
    open.map(({ id, max }) => `${id}=${scoreText(share * max)}`).join(" ");
  return [
    {
      reason: `${Number(unjudged.toFixed(1))} points could not be judged${hidden}.`,
      text: `From its source, how many points does it earn for ${listed(
        open.map(({ id }) => id),
        "and",
      )}? Each can have any points up to its maximum.`,
      column: "award",
      rules: open.map(({ id }) => id),
      choices: [
        { answer: each(1), meaning: "They are written, and right." },
        { answer: each(0.5), meaning: "They are written, with real errors." },
        { answer: each(0), meaning: "They are not written." },
      ],
    },
  ];
}

/**
 * Returns the questions that hold a mark, the most important first. A rule that staff have given points for
 * raises no question, so call this again after each of their decisions.
 */
export function openQuestions(results: readonly RuleResult[], doubts: readonly Doubt[]): Question[] {
  const rules = results.filter(({ component }) => component !== HAND_MARKED);
  const losing = rules.filter(({ verdict, byStaff }) => verdict !== "right" && !byStaff);
  const open = doubts.filter(
    ({ rules: atStake }) => atStake === undefined || losing.some(({ id }) => atStake.includes(id)),
  );
  return [...open.map(({ question }) => question), ...unjudgedQuestion(rules)];
}

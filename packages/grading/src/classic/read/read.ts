// Reads a classic program's runs, and makes a doubt of whatever could not be understood.

import { printable, shorten } from "@simplecity/common/escaping";
import { statusOf } from "@simplecity/engine/classic/figures";
import { classicRules } from "@simplecity/engine/classic/rules";
import type { ClassicSettings } from "@simplecity/engine/classic/settings";
import { buildingIn, type ClassicRules, cellAt } from "@simplecity/engine/classic/state";
import { NONE, strayAnswers } from "../../core/answers.ts";
import type { Doubt, Question } from "../../core/evidence.ts";
import type { Reading, RubricOptions } from "../../core/rubric.ts";
import type { ClassicRun } from "../converse/converse.ts";
import { type ClassicRuleId, RULE_OF_COMMAND } from "../ids.ts";
import { type Checkpoint, checkpointsOf } from "./checkpoints.ts";
import { type FailedCommand, failuresIn } from "./failures.ts";
import {
  figuresAt,
  isBlank,
  LABELS,
  type PrintedReport,
  type ReportSample,
  readReports,
  type Unplaced,
} from "./figures.ts";
import { openedBy, play } from "./play.ts";
import { slotsOf } from "./slot-places.ts";
import { type ClassicTrace, commandText, type Step, tracesOf } from "./steps.ts";

export interface ClassicReading extends Reading {
  handout: ClassicRules;
  traces: ClassicTrace[];
  checkpoints: Checkpoint[];
  failures: FailedCommand[];
}

function samplesOf(rules: ClassicRules, { steps, files }: ClassicTrace): ReportSample[] {
  const city = steps[0] && openedBy(rules, files, steps[0]);
  if (!city) return [];
  return steps.flatMap((step): ReportSample[] => {
    play(city, step);
    if (step.kind === "status")
      return [{ step, right: { ...statusOf(city), turn: city.turn, budget: city.budget } }];
    if ((step.kind !== "short" && step.kind !== "long") || !step.at) return [];
    const cell = cellAt(city, step.at);
    const standing = buildingIn(city, cell);
    const building = step.named ?? (isBlank(step) ? undefined : standing);
    const right = standing && standing === building ? figuresAt(city, cell, standing) : {};
    return building ? [{ step, building, right }] : [];
  });
}

/** A doubt that the staff settle by looking at the run that it names. */
function askToLook(
  reason: string,
  text: string,
  meaning: string,
  rules?: ClassicRuleId[],
): Doubt<ClassicRuleId> {
  const choices = [{ answer: "yes", meaning: `${meaning} The mark stands. Otherwise give a score.` }];
  return { question: { reason, text, column: "accept", choices }, rules };
}

/** Any rule may depend on an unidentified figure, so this doubt always holds the mark. */
function askWhichFigure(
  { step, names, slots }: Unplaced,
  traces: readonly ClassicTrace[],
): Doubt<ClassicRuleId>[] {
  const report = step.kind === "status" ? "status" : `${step.kind} panel`;
  return names.map((name) => ({
    question: {
      reason: `No number in its ${report} has the label "${LABELS[name]}" or behaves as that figure does.`,
      text: `Which line of its ${report} gives "${LABELS[name]}"?`,
      column: "answer",
      run: traces.findIndex(({ steps }) => steps.includes(step)),
      choices: [
        ...slots.map(({ key, line }) => ({
          answer: `${name}=${key}`,
          meaning: printable(shorten(line.trim(), 80)),
        })),
        { answer: `${name}=${NONE}`, meaning: "It is not printed." },
      ],
    },
  }));
}

function doubtsOfSteps({ outOfStep, run }: ClassicTrace): Doubt<ClassicRuleId>[] {
  if (!outOfStep) return [];
  const { at } = outOfStep;
  const reason = `On ${run.name} it showed its main menu more often than it was given commands${at ? `, probably from ${commandText(at)} on` : ""}, so that run could not be read.`;
  return [askToLook(reason, "Is that a fault of the program's?", "It is.", at && [RULE_OF_COMMAND[at.kind]])];
}

function doubtsOfMap({ map, trace }: Checkpoint): Doubt<ClassicRuleId>[] {
  if (!map || map.rows || map.step.body.trim() === "") return [];
  const question: Question = {
    reason: `What it printed for the map on ${trace.run.name} could not be read as a square of cells.`,
    text: "How many points does its map earn?",
    column: "award",
    choices: [
      { answer: "map=all", meaning: "It shows the city." },
      { answer: "map=0", meaning: "It does not show the city." },
    ],
  };
  return [{ question, rules: ["map"] }];
}

function doubtsOfFailure({ trace, command, rule, isRepeated }: FailedCommand): Doubt<ClassicRuleId>[] {
  if (isRepeated) return [];
  const reason = `On ${trace.run.name} it never came back from the command ${commandText(command)}, though it did in runs like that one.`;
  return [askToLook(reason, `Is that a fault in ${rule}?`, "It is.", [rule])];
}

/** Runs on the same input must give the same figures, though a clock or a greeting may differ. */
function doubtsOfRepeats(
  traces: readonly ClassicTrace[],
  reports: ReadonlyMap<Step, PrintedReport>,
): Doubt<ClassicRuleId>[] {
  const inputOf = ({ run }: ClassicTrace): string => JSON.stringify([run.stdin, run.files]);
  const judgedValuesOf = (step: Step | undefined): string | undefined =>
    step && JSON.stringify({ ...reports.get(step), step: step.kind === "map" && step.body });
  return traces.flatMap((trace) => {
    const first = traces.find((other) => inputOf(other) === inputOf(trace)) as ClassicTrace;
    const at =
      first === trace
        ? undefined
        : trace.commands.find((_, i) => judgedValuesOf(first.steps[i]) !== judgedValuesOf(trace.steps[i]));
    if (!at) return [];
    const reason = `Run twice on ${trace.run.name}, it gave different answers to the command ${commandText(at)}.`;
    return askToLook(
      reason,
      "Is the mark fair for a program whose output changes from run to run?",
      "It is.",
    );
  });
}

/**
 * Keeps the first doubt for each set of rules. A doubt holds the mark only if its own rules lose points, so one
 * doubt cannot replace another that is about different rules.
 */
function firstForEachRuleSet(doubts: readonly Doubt<ClassicRuleId>[]): Doubt<ClassicRuleId>[] {
  const keys = doubts.map(({ rules }) => rules?.toSorted().join());
  return doubts.filter((_, i) => keys.indexOf(keys[i]) === i);
}

export function read(
  runs: readonly ClassicRun[],
  { settings, answers = {} }: RubricOptions<ClassicSettings>,
): ClassicReading {
  const handout = classicRules(settings);
  const traces = tracesOf(handout, runs);
  const { reports, unplaced, figures } = readReports(
    traces.flatMap((trace) => samplesOf(handout, trace)),
    answers,
  );
  const checkpoints = checkpointsOf(handout, traces, reports);
  const failures = failuresIn(traces, checkpoints);
  const firstOfEach = [
    strayAnswers(answers, (item) =>
      figures().flatMap(({ key, canBe }) => (canBe.some((name) => name === item) ? key : [])),
    ),
    unplaced.flatMap((each) => askWhichFigure(each, traces)),
    checkpoints.flatMap(doubtsOfMap),
    traces.flatMap(doubtsOfSteps),
    doubtsOfRepeats(traces, reports),
    failures.flatMap(doubtsOfFailure),
  ].flatMap(firstForEachRuleSet);
  return {
    handout,
    traces,
    checkpoints,
    failures,
    doubts: firstOfEach,
    slots: () => slotsOf(traces, figures()),
  };
}

// Reads all of a program's runs together, and makes a question of whatever could not be identified.
import { printable, shorten } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { type RegionSettings, ZONES } from "@simplecity/engine/region/settings";
import { NONE, strayAnswers } from "../../core/answers.ts";
import type { Doubt, ProbeRun } from "../../core/evidence.ts";
import type { Reading } from "../../core/rubric.ts";
import type { InputProfile, RegionConversation } from "../conversation.ts";
import type { RegionRuleId } from "../ids.ts";
import { type RegionModel, regionModel } from "../model.ts";
import type { Probe } from "../probes/probe.ts";
import { type PollutionMap, readMaps } from "./maps.ts";
import type { PrintedNumber } from "./numbers.ts";
import { OutputParser, type ParsedOutput } from "./parsed-output.ts";
import type { Lines } from "./rows.ts";
import { slotsOf } from "./slot-places.ts";
import type { Candidate } from "./slots.ts";
import { readStepFigures, type StepFigure, SUPPLY_NAMES, type SupplyName } from "./step-figures.ts";
import { readSteps, type StepTimeline } from "./steps.ts";
import { readTotals, TOTALS, type Total } from "./totals.ts";

/** What a program may print. The staff's answers use these names. */
export type PrintedItem = SupplyName | Total | "pollution-map";
const ITEMS: readonly PrintedItem[] = ["pollution-map", ...SUPPLY_NAMES, ...TOTALS];
/**
 * The names that an answer may have. The grader never asks about the final map, but staff can correct its
 * choice.
 */
export const ANSWER_NAMES: readonly string[] = [...ITEMS, "final-map"];

/** What was read from one run. */
export interface Trace extends StepTimeline {
  parsed: ParsedOutput;
  probe: Probe;
  run: ProbeRun;
  /** The last pollution map that was printed. */
  pollution?: PollutionMap;
  supplies: Record<SupplyName, StepFigure[]>;
  totals: Partial<Record<Total, PrintedNumber>>;
}

export interface RegionReading extends Reading {
  traces: Trace[];
  handout: RegionModel;
  inputProfile?: InputProfile;
  /** What the program surely never prints, because nothing that is left unread could be it. */
  absent: ReadonlySet<PrintedItem>;
  doubts: Doubt[];
}

/** The blocks of cells that come before the first map of people. Any of them could be the region as it was read. */
export function blocksBeforeFirstMap({ parsed, maps }: Trace): Lines[] {
  return [...parsed.unread, ...parsed.grids].filter(({ start }) => start < (maps[0]?.start ?? 0));
}

const MAX_CHOICES = 8;

/**
 * Each topic is one question: the items that it covers, its words for them, and the rules that depend on the
 * answer.
 */
const TOPICS: readonly {
  items: readonly PrintedItem[];
  what(names: string[]): string;
  rules: RegionRuleId[];
}[] = [
  { items: ["pollution-map"], what: () => "the map of pollution", rules: ["pollution-map"] },
  {
    items: SUPPLY_NAMES,
    what: (names) => `the available ${listed(names, "or")}`,
    rules: ["workers", "goods"],
  },
  {
    items: [...ZONES, "pollution"],
    what: (names) => `the region's ${listed(names, "or")} total`,
    rules: ["zone-totals", "pollution-total"],
  },
  {
    items: [...ZONES, "pollution" as const].map((name) => `area-${name}` as const),
    what: (names) =>
      `the area's ${listed(
        names.map((name) => name.replace("area-", "")),
        "or",
      )} total`,
    rules: ["area-totals"],
  },
];

function doubtsOf(
  couldBe: ReadonlyMap<PrintedItem, Candidate[]>,
  runs: readonly ProbeRun[],
): Doubt<RegionRuleId>[] {
  return TOPICS.flatMap(({ items, what, rules }) => {
    const open = items.filter((item) => couldBe.get(item)?.length);
    const [first] = open;
    if (!first) return [];
    const all = couldBe.get(first) ?? [];
    const candidates = all.filter(({ isUnlikely }) => !isUnlikely).slice(0, MAX_CHOICES);
    const [likeliest] = candidates;
    const shown = ({ sample }: Candidate): string => printable(shorten(sample, 120));
    const others =
      open.length > 1
        ? ` If ${listed(open.slice(1), "or")} is among them too, add that to the answer in the same way.`
        : "";
    const question = {
      reason: likeliest
        ? `It prints something that could not be read, and that could be ${what(open)}: ${shown(likeliest)}.`
        : `Nothing that it prints was read as ${what(open)}. Its other numbers seem to be a list, or a breakdown of another total.`,
      text: likeliest ? `Which of these is ${what([first])}?${others}` : `Does it print ${what(open)}?`,
      column: "answer" as const,
      run: runs.indexOf((likeliest ?? (all[0] as Candidate)).run),
      choices: [
        ...candidates
          .filter(({ name }) => name)
          .map((each) => ({ answer: `${first}=${each.name}`, meaning: shown(each) })),
        {
          answer: open.map((item) => `${item}=${NONE}`).join(" "),
          meaning: `None: it does not print ${what(open)}.`,
        },
      ],
    };
    return { question, rules };
  });
}

export function readRuns(
  conversations: readonly RegionConversation[],
  settings: RegionSettings,
  answers: Readonly<Record<string, string>> = {},
): RegionReading {
  const reader = new OutputParser(settings);
  const handout = regionModel(settings);
  const request = { answers, isOneRun: conversations.length === 1 };
  const outputs = conversations.map((conversation) => reader.read(conversation));
  const maps = readMaps(outputs, answers);
  const timelines = readSteps(outputs, (parsed) => maps.states.get(parsed) ?? []);
  const supplies = readStepFigures(timelines, handout, reader.subjectsOf, request);
  const endings = new Map(
    [...timelines].map(([parsed, timeline]) => {
      const own = supplies.found.get(parsed) as Trace["supplies"];
      const pollution = maps.pollution.get(parsed);
      return [parsed, { ...timeline, pollution, supplies: own, taken: [...own.workers, ...own.goods] }];
    }),
  );
  const totals = readTotals(endings, handout, reader.subjectsOf, request);
  const traces = [...endings].map(([parsed, { taken, ...ending }]): Trace => {
    const { probe, run } = parsed.conversation;
    return { ...ending, parsed, probe, run, totals: totals.found.get(parsed) ?? {} };
  });
  const couldBe = new Map<PrintedItem, Candidate[]>([
    ["pollution-map", maps.couldBePollution],
    ...supplies.couldBe,
    ...totals.couldBe,
  ]);
  const isPrinted = (item: PrintedItem): boolean =>
    traces.some((trace) =>
      item === "pollution-map"
        ? trace.pollution
        : item === "workers" || item === "goods"
          ? trace.supplies[item].length
          : trace.totals[item],
    );
  const namesFor = (item: string): string[] => {
    if (item === "final-map") return maps.finalNames;
    if (item === "pollution-map") return maps.slotNames;
    return SUPPLY_NAMES.some((supply) => supply === item) ? supplies.slotNames : totals.slotNames;
  };
  return {
    traces,
    handout,
    inputProfile: conversations[0]?.inputProfile,
    absent: new Set(ITEMS.filter((item) => !isPrinted(item) && !couldBe.get(item)?.length)),
    doubts: [
      ...strayAnswers(answers, namesFor),
      ...doubtsOf(
        couldBe,
        traces.map(({ run }) => run),
      ),
    ],
    slots: () => slotsOf(outputs, maps.offers(), [...totals.offers(), ...supplies.offers()]),
  };
}

import { decodeText, encodeText } from "@simplecity/common/encoding";
import { findGame } from "@simplecity/engine";
import { describe, expect, test } from "vitest";
import { dialogueProgram, simulate } from "../src/core/program.ts";
import { findGradable } from "../src/games.ts";
import { markOutput, markProgram } from "../src/mark.ts";
import { prepareRubric } from "../src/rubric-file.ts";
import { Simulator } from "../src/suite/simulator.ts";

const standard = (game) => findGame(game).standard;
const rubricFor = (game, choices = {}, settings = standard(game)) =>
  prepareRubric(game, settings, choices, false).value;
const mistake = (game, id) => findGradable(game).mistakes.find((each) => each.id === id);
const wrongIn = (rules) => rules.filter(({ verdict }) => verdict === "wrong").map(({ id }) => id);

function dialogueWith(game, ids, settings = standard(game)) {
  const gradable = findGradable(game);
  return gradable.dialogue(
    ids.reduce((rules, id) => mistake(game, id).apply(rules), gradable.rules(settings)),
  );
}

const programWith = (game, ids, settings) => dialogueProgram(() => dialogueWith(game, ids, settings));

describe("region", () => {
  const game = "region";
  const faults = {
    "one-worker-industry": "industrial-supplies",
    "refresh-on-multiples": "refresh",
    "pollution-adds-up": "pollution-map",
  };

  test("a right program gets full marks and no diagnosis", async () => {
    const { report, questions } = await markProgram(rubricFor(game), programWith(game, []));
    expect([report.score, report.mistakes, questions]).toEqual([100, [], []]);
  });

  test("each of three mistakes is named, and costs only its own rule, with two probes run at once", async () => {
    const program = programWith(game, Object.keys(faults));
    const runs = { now: 0, most: 0 };
    const counted = async (request) => {
      runs.most = Math.max(runs.most, ++runs.now);
      const outcome = await program(request);
      runs.now--;
      return outcome;
    };
    const { report } = await markProgram(rubricFor(game), counted, {}, 2);
    expect(runs.most).toBe(2);
    expect(wrongIn(report.rules).toSorted()).toEqual(Object.values(faults).toSorted());
    expect(report.mistakes.toSorted()).toEqual(Object.keys(faults).toSorted());
  });

  test("a program that prints nothing is in doubt, not marked", async () => {
    const { questions, report } = await markProgram(rubricFor(game), async () => ({
      stdout: new Uint8Array(),
      left: new Map(),
    }));
    expect(questions).toHaveLength(1);
    expect(wrongIn(report.rules)).toEqual([]);
  });

  test("the machine's fault is passed on", async () => {
    const fault = { verdict: "grader-error", message: "The disk is full." };
    const marking = await markProgram(rubricFor(game), async () => ({
      stdout: new Uint8Array(),
      left: new Map(),
      fault,
    }));
    expect(marking.machineFault).toBe(fault.message);
  });
});

test("a program that needs its own form of input is shown the handout's", async () => {
  const program = programWith("region", []);
  const needsCrlf = async (request) =>
    [...request.files.values()].some((bytes) => bytes.includes(13))
      ? program(request)
      : { stdout: encodeText("Bad file.\n"), left: new Map() };
  const { report, runs } = await markProgram(rubricFor("region"), needsCrlf);
  const { run } = report.rules.find(({ id }) => id === "input");
  expect(wrongIn(report.rules)).toEqual(["input"]);
  expect(Object.values(run.files).join()).not.toContain("\r");
  expect(runs[run.index].output).toBe("Bad file.\n");
});

test("a program that prints only its first map is told that its other maps are missing", async () => {
  const { report } = await markProgram(rubricFor("region"), async ({ files }) => ({
    stdout: encodeText(
      decodeText([...files].find(([name]) => name.endsWith(".csv"))[1]).replaceAll(",", " "),
    ),
    left: new Map(),
  }));
  const verdictOf = (id) => report.rules.find((rule) => rule.id === id);
  expect(["initial-map", "refresh", "final-map"].map((id) => verdictOf(id).verdict)).toEqual([
    "right",
    "missing",
    "missing",
  ]);
  expect(verdictOf("residential-power")).toMatchObject({ verdict: "unjudged", hiddenBy: "final-map" });
  expect(report.score).toBeLessThanOrEqual(20);
});

test("a rubric file's weights are scaled to its total", () => {
  const { rules } = rubricFor("region", {
    outOf: 20,
    only: ["refresh", "stopping"],
    weights: { refresh: 1, stopping: 2 },
    byHand: { style: 1 },
  });
  expect(Object.fromEntries(rules.map(({ id, max }) => [id, max]))).toEqual({
    refresh: 5,
    stopping: 10,
    style: 5,
  });
});

test.each([{ weights: { polution: 1 } }, { only: ["polution"] }, { accept: ["polution"] }])(
  "%j is refused by name",
  (choices) => {
    expect(JSON.stringify(prepareRubric("region", standard("region"), choices, false))).toMatch(
      /"ok":false.*polution/,
    );
  },
);

const TOWN = {
  stdin: encodeText("config.txt\n0\n0\n1\n1\n"),
  files: new Map([
    ["config.txt", encodeText("Region Layout:town.csv\nTime Limit:20\nRefresh Rate:1\n")],
    ["town.csv", encodeText("R,R,R,T,I,I\nR,R,R,T,I,I\nR,R,R,T,-,-\n-,-,-,P,-,-\n")],
  ]),
};

test("one output shows a wrong rule, and a right one shows none", () => {
  const wrongWith = (ids) =>
    wrongIn(markOutput(rubricFor("region"), TOWN, simulate(dialogueWith("region", ids), TOWN).output));
  expect([wrongWith([]), wrongWith(["pollution-adds-up"])]).toEqual([[], ["pollution-map"]]);
});

test("the simulator tells apart mistakes that are outside the game's list", () => {
  const simulator = new Simulator(findGradable("region"), standard("region"));
  const [one, other] = ["pollution-adds-up", "four-neighbors"].map((id) => ({ ...mistake("region", id) }));
  expect(simulator.separates(TOWN, [one], [other])).toBe(true);
});

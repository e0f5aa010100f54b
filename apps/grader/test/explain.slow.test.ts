// Diagnosis of the stand-alone solutions. Each fault is tried in this process, and a few through the command.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodeText } from "@simplecity/common/encoding";
import { diagnose } from "@simplecity/grading/suite/diagnose";
import { runSuite } from "@simplecity/grading/suite/run-suite";
import { minimalCase } from "@simplecity/grading/suite/shrink";
import { type PreparedSuite, referenceRun } from "@simplecity/grading/suite/suite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { put, ROOT, run, scratch } from "../../../test/support/commands.ts";
import { prepareSuite } from "../src/suite/prepare.ts";
import { loadSuite } from "../src/suite/suite.ts";
import { graderHere } from "./in-process.ts";
import faults from "./solutions/faults.json";
import { solution, solutionProgram } from "./solutions.ts";
import { graderJson } from "./support.ts";

const folder = mkdtempSync(join(tmpdir(), "simplecity-explain-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const TOGETHER = {
  classic: [
    ["floor-division", "demolish-refunds"],
    ["diagonal-neighbors", "wrapping-edges"],
    ["divide-before-multiply", "rows-first-save"],
    ["growth-not-batched", "exact-budget-refused"],
  ],
  region: [
    ["four-neighbors", "pollution-adds-up"],
    ["industry-first", "columns-before-rows"],
    ["plants-give-power", "area-axes-swapped"],
    ["one-worker-industry", "refresh-on-multiples", "pollution-adds-up", "area-axes-swapped"],
  ],
};

/** Faults that are not in the assignment's list, but are among the rubric's causes. */
const ALSO_KNOWN = [
  "refresh-rate-ignored",
  "smaller-population-first",
  "time-limit-one-short",
  "empty-step-printed",
  "neighbors-must-be-equal",
  "homes-grow-in-place",
  "new-workers-used-at-once",
  "new-goods-used-at-once",
  "commerce-needs-no-goods",
  "ties-count-neighbors",
  "ties-prefer-larger-x",
  "pollution-reaches-one-cell",
  "pollution-by-manhattan",
  "pollution-last-source-wins",
  "pollution-skips-blanks",
  "area-excludes-last-column",
];
/** Faults in a zone's table of needs, where the probes show what the need has become. */
const KNOWN_AS = {
  "residential-stops-at-four": ["residential-needs"],
  "residential-needs-five-at-three": ["residential-needs"],
  "industry-stops-at-two": ["industrial-needs"],
  "commerce-grows-to-three": ["commercial-needs"],
};
/** Faults that cannot show in a small case. */
const NEEDS_ROOM = ["thirty-two-buildings-at-most"];

const VARIANTS = {
  classic: { buildings: { hospital: { cost: 450 } } },
  region: { zones: { commercial: { goods: 2 } } },
};

const checked = async (args) => JSON.parse((await graderHere(["check", "--format", "json", ...args])).stdout);
const prepare = (path, flags = {}) => prepareSuite(loadSuite(path, {}), flags);

describe.each(["classic", "region"])("a stand-alone %s solution", (game) => {
  const { listed, unlisted } = faults[game];
  const suite = join(folder, `${game}-suite`);
  let prepared: PreparedSuite;

  beforeAll(async () => {
    expect((await graderHere(["generate", "--game", game, "--strict", "--out", suite])).status).toBe(0);
    prepared = prepare(suite);
  });

  /** The steps of `--explain`, with the shrinking left to the caller. */
  async function diagnosed(planted, own = prepared) {
    const program = solutionProgram(game, planted);
    const results = await runSuite(own, program);
    expect(results.report.score).toBeLessThan(results.report.max);
    const causes = await diagnose(own, program, results, undefined, 2);
    return { mistakes: causes.map(({ id }) => id), shrink: () => minimalCase(own, program, results, causes) };
  }

  function expectSmall({ stdin, files }) {
    const [text = ""] = Object.entries(files).flatMap(([name, content]) =>
      game === "classic" || name.endsWith(".csv") ? content : [],
    );
    if (game === "region") return expect(text.trimEnd().split(/[,\n]/).length).toBeLessThanOrEqual(40);
    expect(
      text
        .split("\n")
        .slice(3)
        .filter((line) => /^[1-6]/.test(line)).length,
    ).toBeLessThanOrEqual(8);
    const { output } = referenceRun(prepared, {
      stdin: encodeText(stdin),
      files: new Map(Object.entries(files).map(([name, content]) => [name, encodeText(content)])),
    });
    return expect(output.split("9. Quit").length - 1).toBeLessThanOrEqual(12);
  }

  test("that is right gets no diagnosis", async () => {
    const { report } = await runSuite({ ...prepared, explain: true }, solutionProgram(game, []));
    expect(report).toMatchObject({ score: 50, mistakes: [], minimal: null });
  });

  test("has several mistakes named by the command, which converses with it in the sandbox", async () => {
    const planted = TOGETHER[game].at(-1);
    const { mistakes, minimal } = await graderJson([
      "check",
      suite,
      "--explain",
      "--",
      solution(game),
      ...planted,
    ]);
    expect(mistakes.toSorted()).toEqual(planted.toSorted());
    expectSmall(minimal);
  });

  const alone = listed.filter((id) => !TOGETHER[game].flat().includes(id)).map((id) => [id]);
  test.each([...alone, ...TOGETHER[game].slice(0, -1)].map((planted) => [planted]))(
    "with %j has that named",
    async (planted) => {
      const { mistakes, shrink } = await diagnosed(planted);
      expect(mistakes.toSorted()).toEqual(planted.toSorted());
      expectSmall(await shrink());
    },
  );

  test.each([...new Set(TOGETHER[game].flat())])("with only %s is caught", async (fault) => {
    expect((await runSuite(prepared, solutionProgram(game, [fault]))).report.score).toBeLessThan(50);
  });

  test.each(unlisted)("with the unlisted fault %s is caught, and not blamed for another", async (fault) => {
    const { mistakes, shrink } = await diagnosed([fault]);
    expect(mistakes).toEqual(ALSO_KNOWN.includes(fault) ? [fault] : (KNOWN_AS[fault] ?? []));
    if (!NEEDS_ROOM.includes(fault)) expectSmall(await shrink());
  });

  test("on a variant, it is told that it follows the standard rules, beside any other mistake", async () => {
    const cwd = scratch({ "rules.json": JSON.stringify(VARIANTS[game]) });
    await graderHere(["generate", "--rules", "rules.json", "--cases", "12", "--out", "suite"], { cwd });
    const variant = prepare(join(cwd, "suite"));
    const [[fault]] = TOGETHER[game];
    expect((await diagnosed([], variant)).mistakes).toEqual(["standard-rules"]);
    expect((await diagnosed([fault], variant)).mistakes).toEqual(["standard-rules", fault]);
  });

  if (game === "region")
    test("is diagnosed by its facts alone", async () => {
      const planted = ["one-worker-industry", "refresh-on-multiples"];
      const byFacts = prepare(suite, { compare: "facts", explain: true });
      const { report } = await runSuite(byFacts, solutionProgram(game, planted), 2);
      expect(report.mistakes.toSorted()).toEqual(planted);
    });

  if (game === "classic")
    test("still fails a shrunk case, and a hidden one is not shown", async () => {
      const planted = ["growth-not-batched"];
      const { stdin, files } = await (await diagnosed(planted)).shrink();
      const own = scratch();
      put(own, {
        "a/stdin.txt": stdin,
        "a/files/city.txt": files["city.txt"],
        "suite.json": '{"cases": {"a": {"hidden": true}}}',
      });
      await graderHere(["record", own]);
      expect(await graderJson(["check", own, "--explain", "--", solution(game), ...planted])).toMatchObject({
        score: 0,
        minimal: null,
      });
    });
});

const SHARED = join(ROOT, "../shared");
if (!existsSync(SHARED))
  console.warn("SKIPPED: real students' output is not here, so facts are not judged on it.");

test.runIf(existsSync(SHARED)).each([
  ["a", "RRRRRRRRRRRRRR"],
  ["b", "RRRRRRRRMMMMMM"],
  ["c", "RWWWWMMWWMMMMM"],
  // It heads each step with a figure for pollution, so its total is wrong and not missing.
  ["d", "RWMMWMMMMWMMMM"],
  ["e", "RWMMWRWWMWMMMM"],
  ["f", "R...WWWWMMMMMM"],
])("real output %s is judged fairly", async (sample, verdicts) => {
  const suite = scratch();
  run("cp", ["-r", "--no-preserve=mode", join(SHARED, "conformance/region/course-example-1"), suite]);
  const { cases } = await checked([
    suite,
    "--game",
    "region",
    "--compare",
    "facts",
    "--",
    "cat",
    join(SHARED, `samples/region-output/${sample}.txt`),
  ]);
  expect(
    Object.values(cases[0].facts)
      .map((verdict) => verdict[0].toUpperCase())
      .join(""),
  ).toMatch(new RegExp(verdicts.replaceAll(".", "[WM]")));
});

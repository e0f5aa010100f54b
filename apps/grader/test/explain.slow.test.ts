import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { grader, put, ROOT, run, scratch } from "../../../test/support/commands.ts";
import faults from "./solutions/faults.json";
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

describe.concurrent.each(["classic", "region"])("a stand-alone %s solution", (game) => {
  const program = join(folder, game);
  const suite = join(folder, `${game}-suite`);
  const explain = (planted, ...flags) =>
    graderJson(["check", suite, "--explain", "--jobs", "1", ...flags, "--", program, ...planted]);

  beforeAll(() => {
    expect(
      run("c++", ["-std=c++17", "-O1", "-o", program, join(import.meta.dirname, "solutions", `${game}.cpp`)])
        .status,
    ).toBe(0);
    expect(grader(["generate", "--game", game, "--strict", "--out", suite]).status).toBe(0);
  });

  function expectSmall({ minimal: { stdin, files } }) {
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
    const cwd = mkdtempSync(join(folder, "run-"));
    put(cwd, files);
    return expect(
      grader(["replay", "-"], { cwd, input: stdin }).stdout.split("9. Quit").length - 1,
    ).toBeLessThanOrEqual(12);
  }

  test("on a variant, it is told that it follows the standard rules, beside any other mistake", async () => {
    const rules = join(folder, `${game}-rules.json`);
    const changed = join(folder, `${game}-variant`);
    const change = {
      classic: { buildings: { hospital: { cost: 450 } } },
      region: { zones: { commercial: { goods: 2 } } },
    }[game];
    put(folder, { [`${game}-rules.json`]: JSON.stringify(change) });
    grader(["generate", "--rules", rules, "--out", changed]);
    const mistakesOf = async (...planted) =>
      (await graderJson(["check", changed, "--explain", "--", program, ...planted])).mistakes;
    expect(await mistakesOf()).toEqual(["standard-rules"]);
    expect(await mistakesOf(TOGETHER[game][0][0])).toEqual(["standard-rules", TOGETHER[game][0][0]]);
  });

  test("that is right gets no diagnosis", async () => {
    expect(await explain([])).toMatchObject({ score: 50, mistakes: [], minimal: null });
  });

  test.each([...faults[game].listed.map((id) => [id]), ...TOGETHER[game]].map((planted) => [planted]))(
    "with %j has that named",
    async (planted) => {
      const report = await explain(planted);
      expect(report.mistakes.toSorted()).toEqual(planted.toSorted());
      expectSmall(report);
    },
  );

  test.each(faults[game].unlisted)(
    "with the unlisted fault %s is caught, and not blamed for another",
    async (fault) => {
      const report = await explain([fault]);
      expect(report.score).toBeLessThan(report.max);
      expect(report.mistakes).toEqual(ALSO_KNOWN.includes(fault) ? [fault] : (KNOWN_AS[fault] ?? []));
      if (!NEEDS_ROOM.includes(fault)) expectSmall(report);
    },
  );

  if (game === "region")
    test("is diagnosed by its facts alone", async () => {
      for (const id of ["one-worker-industry", "refresh-on-multiples"])
        expect((await explain([id], "--compare", "facts")).mistakes).toEqual([id]);
    });
});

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

test("a shrunk case still fails, and a hidden one is not shown", async () => {
  const program = [join(folder, "classic"), "growth-not-batched"];
  const suite = scratch();
  const { minimal } = await graderJson([
    "check",
    join(folder, "classic-suite"),
    "--explain",
    "--",
    ...program,
  ]);
  put(suite, {
    "a/stdin.txt": minimal.stdin,
    "a/files/city.txt": minimal.files["city.txt"],
    "suite.json": '{"cases": {"a": {"hidden": true}}}',
  });
  grader(["record", suite]);
  expect(await graderJson(["check", suite, "--explain", "--", ...program])).toMatchObject({
    score: 0,
    minimal: null,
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
  const { cases } = await graderJson([
    "check",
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

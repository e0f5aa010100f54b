// What the students' page says of an output is true, also when the output is reworded.
import { decodeUtf8, encodeText } from "@simplecity/common/encoding";
import { classic, region } from "@simplecity/engine";
import { dialogueFor, MemoryFiles, runTranscript } from "@simplecity/engine/dialogues";
import { describe, expect, test } from "vitest";
import { FAULTS } from "../../../packages/grading/test/region/student/faults.ts";
import { studentProgram } from "../../../packages/grading/test/region/student/program.ts";
import { styleOf } from "../../../packages/grading/test/region/student/style.ts";
import { ROOT, read } from "../../../test/support/commands.ts";
import { FRESH, folderOf, formOf } from "../src/transcript/form.ts";
import { headlineOf } from "../src/transcript/headline.ts";
import { takeFiles } from "../src/transcript/intake.ts";
import { referenceRunOf } from "../src/transcript/reference-run.ts";
import { checkOutput } from "../src/transcript/worker/check.ts";

const LAYOUT = [
  "P,T,T,#,T,T,T,T",
  "R,R,R,-,I,I,I,T",
  "R,R,R,-,I,I,I,T",
  "R,R,R,-,I,I,I,T",
  "R,R,R,-,-,-,-,#",
  "R,R,R,-,C,C,C,T",
  "R,R,R,-,C,C,C,T",
].join("\n");
const FILES = new Map([
  ["town.txt", encodeText("Region Layout:town.csv\nTime Limit:30\nRefresh Rate:1\n")],
  ["town.csv", encodeText(LAYOUT)],
]);
const TYPED = "town.txt\n1\n2\n5\n5\n";
const withRate = (rate, limit = 30) =>
  new Map([
    ...FILES,
    ["town.txt", encodeText(`Region Layout:town.csv\nTime Limit:${limit}\nRefresh Rate:${rate}\n`)],
  ]);

const PLAIN = {
  ...styleOf(3),
  headings: "above",
  ornament: "",
  lineEnd: "\n",
  hasBlankLines: true,
  map: { ...styleOf(3).map, cell: "2" },
  step: "lines",
  totals: "lines",
  areaTotals: "lines",
  extras: [],
  language: "english",
  words: {
    ...styleOf(3).words,
    askFile: "Which file? ",
    initial: "Initial state",
    step: "Step",
    workers: "Available workers",
    goods: "Available goods",
    final: "Final state",
    pollutionMap: "Pollution",
    region: "Totals for the region",
    area: "Totals for the area",
    residential: "Residential",
    industrial: "Industrial",
    commercial: "Commercial",
    pollution: "Total pollution",
    askArea: "Enter the corners of an area",
    corner: "Corner",
    column: "x",
    row: "y",
  },
};

async function printed(style, faults = [], files = FILES) {
  const request = { stdin: encodeText(TYPED), files, wanted: [], outputBytes: 1 << 20, sanitize: false };
  return decodeUtf8((await studentProgram(style, faults)(request)).stdout);
}

const reference = (game, typed, files = FILES, echo = false) =>
  runTranscript(dialogueFor(game), encodeText(typed), new MemoryFiles(files), { echo });
const check = (output, typed = TYPED, files = FILES) =>
  checkOutput({ game: "region", settings: region.standard, typed, files, output });
const ids = (findings) => findings.map(({ id }) => id);
const labelAt = (index) => reference("region", TYPED).commands[index]?.label;

/** As the page reads it once these files are dropped on it. */
function checkDropped(files, output) {
  const { forms } = takeFiles(FRESH, files);
  const { typed, files: given } = formOf(forms);
  const game = forms.game === "region" ? region : classic;
  const { folder } = referenceRunOf({ game, settings: game.standard }, typed, folderOf(given));
  return checkOutput({ game: game.id, settings: game.standard, typed, files: folder, output });
}

describe("good news", () => {
  test("is given for another wording", async () => {
    expect(headlineOf(check(await printed(PLAIN))).tone).toBe("good");
  });

  test("is never given for a fault that changes the output", async () => {
    const files = withRate(2);
    const praised = [];
    let changed = 0;
    for (const [seed, fault] of Object.keys(FAULTS).entries()) {
      for (const style of [PLAIN, styleOf(seed)]) {
        const output = await printed(style, [fault], files);
        if (output === (await printed(style, [], files))) continue;
        changed++;
        if (headlineOf(check(output, TYPED, files)).tone === "good") praised.push([fault, style.seed]);
      }
    }
    expect(changed).toBeGreaterThan(60);
    expect(praised).toEqual([]);
  });

  test("is not given for a choice that no rule covers", () => {
    const files = new Map([...FILES, ["town.csv", encodeText("P,R,R\n-,R,R\nT,-,-")]]);
    const typed = "town.txt\n0\n0\n1\n1\n";
    const asLine = new Map([...FILES, ["town.csv", encodeText("T,R,R\n-,R,R\nT,-,-")]]);
    const output = reference("region", typed, asLine).output.replaceAll(/\|T (?=[R\d])/g, "|P ");
    expect(headlineOf(check(output.replace("Beginning", "Starting"), typed, files)).tone).toBe("bad");
  });
});

test("no right program is told that it breaks a rule, or has a wrong figure", async () => {
  const blamed = [];
  for (let seed = 0; seed < 70; seed++) {
    const reading = check(await printed(styleOf(seed)));
    if (reading.rules && headlineOf(reading).tone === "bad")
      blamed.push([
        seed,
        ids(reading.rules.wrong),
        ids(reading.rules.missing),
        reading.factComparison.differences,
      ]);
  }
  expect(blamed).toEqual([]);
});

describe("a broken rule is named", () => {
  test("for pollution in a clean cell, though every right number is there too", () => {
    const output = reference("region", TYPED)
      .output.replace("Beginning", "Starting")
      .replace(/(Pollution\n-+\n\|)0/, "$17");
    expect(ids(check(output).rules.wrong)).toContain("pollution-map");
  });

  test("for industry served first", async () => {
    expect(ids(check(await printed(PLAIN, ["industry-first"])).rules.wrong)).toEqual(["commerce-first"]);
  });

  test.each([
    [1, 2],
    [2, 1],
    [2, 3],
  ])("for a rate of %i printed as %i", (given, used) => {
    const { output } = reference("region", TYPED, withRate(used));
    expect(ids(check(output, TYPED, withRate(given)).rules.wrong)).toEqual(["refresh"]);
  });
});

test.each([
  ["pollution-adds-up", "pollution-map", "Pollution map", /^Pollution$/],
  ["totals-count-cells", "zone-totals", "Region totals", /^Totals for the region/],
  ["area-leaves-out-its-far-edges", "area-totals", "Area totals", /Totals for the area/],
])("%s is placed where it is printed, though the first line differs", async (fault, rule, label, heading) => {
  const pasted = `$ ./a.out\n${await printed(PLAIN, [fault])}`.replace(
    "Which file? ",
    "Which file? town.txt\n",
  );
  const { rules, firstWrong, firstWrongLine } = check(pasted);
  expect([ids(rules.wrong), labelAt(firstWrong)]).toEqual([[rule], label]);
  const lines = pasted.split("\n");
  const start = lines.findIndex((line) => heading.test(line)) + 1;
  expect(firstWrongLine).toBeGreaterThanOrEqual(start);
  expect(firstWrongLine).toBeLessThanOrEqual(lines.indexOf("", start));
});

test.each([false, true])(
  "a reworded prompt of classic's breaks only exact-text (typing shown: %s)",
  (echo) => {
    const typed = read(ROOT, "examples/classic/suite/first-town/stdin.txt");
    const { output } = reference("classic", typed, new Map(), echo);
    const prompts = new Set(output.match(/Please [^:]*:/g));
    expect(prompts.size).toBeGreaterThan(1);
    for (const prompt of prompts) {
      const request = { game: "classic", settings: classic.standard, typed, files: new Map() };
      const { rules } = checkOutput({ ...request, output: output.replaceAll(prompt, "Your choice:") });
      expect([prompt, ...ids(rules.wrong), ...ids(rules.missing)]).toEqual([prompt, "exact-text"]);
    }
  },
);

test.each([false, true])(
  "so does a prompt that is reworded in only one of its places (typing shown: %s)",
  (echo) => {
    const typed = read(ROOT, "examples/classic/suite/first-town/stdin.txt");
    const { output, commands } = reference("classic", typed, new Map(), echo);
    const checked = (text) =>
      checkOutput({ game: "classic", settings: classic.standard, typed, files: new Map(), output: text });
    const reworded = output.replace("Please enter x y:", "Where?");
    const { rules, firstWrong, firstWrongLine } = checked(reworded);
    expect([ids(rules.wrong), commands[firstWrong].label]).toEqual([["exact-text"], "Construct a Building"]);
    expect(reworded.split("\n")[firstWrongLine - 1]).toContain("Where?");
    const alsoWrong = checked(reworded.replace("$150", "$100")).rules.wrong;
    expect(ids(alsoWrong).sort()).toEqual(
      [...ids(checked(output.replace("$150", "$100")).rules.wrong), "exact-text"].sort(),
    );
  },
);

describe("input that the student did not give is not taken as typed:", () => {
  test.each([
    ["the reference's words", async () => reference("region", TYPED).output],
    ["a terminal's copy", async () => reference("region", TYPED, FILES, true).output],
    ["other words", () => printed(PLAIN)],
  ])("the corners, in %s", async (_, output) => {
    const reading = checkDropped(FILES, await output());
    expect([reading.rules.wrong, reading.rules.missing, reading.firstWrong]).toEqual([[], [], undefined]);
    expect(ids(reading.rules.unjudged)).toContain("area-totals");
    expect(headlineOf(reading)).toMatchObject({ tone: "unsure", text: expect.stringContaining("as far as") });
  });

  test("the corners, though other faults are still found", async () => {
    const { rules } = checkDropped(FILES, await printed(PLAIN, ["pollution-adds-up"]));
    expect(ids(rules.wrong)).toEqual(["pollution-map"]);
  });

  test("the time limit and the rate of a layout that came alone", () => {
    const { output } = reference("region", TYPED, withRate(2, 5));
    const reading = checkDropped(new Map([["town.csv", FILES.get("town.csv")]]), output);
    expect(reading.rules.wrong).toEqual([]);
    expect(headlineOf(reading).tone).toBe("unsure");
  });

  test("what was done after loading a city", () => {
    const files = new Map([["mill-town.txt", encodeText(read(ROOT, "examples/classic/mill-town.txt"))]]);
    const { output } = reference("classic", "2\nmill-town.txt\n7\n5\n9\n", files);
    expect(checkDropped(files, output)).toMatchObject({
      mismatch: undefined,
      isPartial: true,
      rules: { wrong: [] },
    });
  });
});

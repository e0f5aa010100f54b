import { basename } from "node:path";
import { encodeText } from "@simplecity/common/encoding";
import { findGame } from "@simplecity/engine";
import { dialogueFor, MemoryFiles, runTranscript } from "@simplecity/engine/dialogues";
import { describe, expect, test } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import { changed, FRESH, folderOf, formOf, variantOf } from "../src/transcript/form.ts";
import { headlineOf } from "../src/transcript/headline.ts";
import { takeFiles } from "../src/transcript/intake.ts";
import { referenceRunOf } from "../src/transcript/reference-run.ts";
import { checkOutput } from "../src/transcript/worker/check.ts";

const RIVERSIDE = ["region/riverside.txt", "region/riverside.csv"];
const YARD = ["region/suite/no-workers/files/setup.txt", "region/suite/no-workers/files/yard.csv"];
const CASES = [
  ["classic", "first-town", []],
  ["classic", "refusals", []],
  ["classic", "load-and-save", ["classic/mill-town.txt"]],
  ["region", "riverside", RIVERSIDE],
  ["region", "no-workers", YARD],
  ["harbor", "first-route", []],
];

const examples = (paths) =>
  new Map(paths.map((path) => [basename(path), encodeText(read(ROOT, "examples", path))]));
const texts = (files) => new Map(Object.entries(files).map(([name, text]) => [name, encodeText(text)]));
const caseFiles = (game, name) => ["stdin.txt", "stdout.txt"].map((file) => `${game}/suite/${name}/${file}`);

function studied(forms) {
  const { rules, typed, files } = formOf(forms);
  return referenceRunOf(variantOf(forms.game, rules).value, typed, folderOf(files));
}

const verdicts = ({ rules }) => Object.values(rules).map((findings) => findings.map(({ id }) => id));
const reaches = (forms) => studied(forms).replay.commands.map(({ label }) => label);

function run(game, name, paths) {
  const typed = read(ROOT, "examples", caseFiles(game, name)[0]);
  const files = examples(paths);
  const { standard } = findGame(game);
  const replay = (echo, settings = standard) =>
    runTranscript(dialogueFor(game, settings), encodeText(typed), new MemoryFiles(files), { echo });
  const check = (output) => checkOutput({ game, settings: standard, typed, files, output });
  return { replay, check };
}

describe("reading an output", () => {
  test.each(CASES)("%s's %s matches, piped or copied from a terminal", (game, name, paths) => {
    const { replay, check } = run(game, name, paths);
    const piped = check(replay(false).output);
    expect(piped).toMatchObject({ mismatch: undefined, showsTyping: false, differsInSpacing: false });
    expect(piped.rules?.wrong ?? []).toEqual([]);
    const copied = `me@lab:~$ ./a.out\n${replay(true).output}me@lab:~$ `.replace(/ *\n/g, "\r\n");
    expect(check(copied)).toMatchObject({ mismatch: undefined, showsTyping: true, rules: piped.rules });
  });

  test.each([false, true])("other wording breaks no rule (typing shown: %s)", (echo) => {
    const { replay, check } = run("region", "riverside", RIVERSIDE);
    const { output } = replay(echo);
    const reading = check(output.replaceAll("Time Step:", "Step").replace("Beginning simulation", "Hello"));
    expect(reading).toMatchObject({ mismatch: { line: 1 }, showsTyping: echo, firstWrong: undefined });
    expect(verdicts(reading)).toEqual(verdicts(check(output)));
    expect(headlineOf(reading).tone).toBe("good");
  });

  test.each([
    ["classic", "first-town", [], '{"growthDivisor":3}'],
    ["region", "riverside", RIVERSIDE, '{"zones":{"industrial":{"workers":3}}}'],
  ])("a wrong rule of %s is placed, with or without the typing", (game, name, paths, rules) => {
    const { replay, check } = run(game, name, paths);
    const { settings } = variantOf(game, { name: "rules.json", bytes: encodeText(rules) }).value;
    const [piped, copied] = [false, true].map((echo) => check(replay(echo, settings).output));
    expect(piped.rules.wrong.length).toBeGreaterThan(0);
    expect(piped.firstWrong).toBe(piped.mismatch.command);
    expect(verdicts(copied)).toEqual(verdicts(piped));
  });

  test("a line is numbered as it was pasted", () => {
    const { replay, check } = run("harbor", "first-route", []);
    const lines = ["$ ./harbor", "", "", ...replay(false).output.split("\n")];
    lines[5] = "wrong";
    expect(check(lines.join("\n"))).toMatchObject({
      hasRubric: false,
      mismatch: { line: 6, actual: "wrong" },
    });
  });

  test("text that is no output has no rules", () => {
    expect(run("region", "riverside", RIVERSIDE).check("Segmentation fault").rules).toBeUndefined();
  });
});

describe("dropped files", () => {
  test.each(CASES)("%s's %s is taken whole", (game, name, paths) => {
    const { forms } = takeFiles(FRESH, examples([...caseFiles(game, name), ...paths]));
    expect(forms.game).toBe(game);
    expect(studied(forms).replay.output).toBe(formOf(forms).output);
    expect(studied(forms).used.size).toBe(paths.length);
  });

  test.each(CASES)("%s's %s is known by its stdin.txt alone", (game, name) => {
    const from = { ...FRESH, game: game === "harbor" ? "region" : "harbor" };
    expect(takeFiles(from, examples(caseFiles(game, name).slice(0, 1))).forms.game).toBe(game);
  });

  test("a second region replaces the first, and the other game's input stays its own", () => {
    const first = takeFiles(changed(FRESH, { typed: "1\n12\n9\n" }), examples(RIVERSIDE));
    const { forms } = takeFiles(first.forms, examples(YARD));
    expect([...studied(forms).used]).toEqual(["setup.txt", "yard.csv"]);
    expect(formOf(forms).typed).toBe("setup.txt\n");
    expect(formOf(forms, "classic").typed).toBe("1\n12\n9\n");
  });

  test("a layout runs alone, until its configuration comes", () => {
    const { forms } = takeFiles(FRESH, examples(RIVERSIDE.slice(1)));
    expect(reaches(forms)).toContain("Region totals");
    const later = takeFiles(forms, examples(RIVERSIDE.slice(0, 1))).forms;
    expect([...studied(later).used]).toEqual(["riverside.txt", "riverside.csv"]);
  });

  test("a layout is found though its configuration names a folder", () => {
    const files = texts({
      "c.txt": "Region Layout:data/a.csv\nTime Limit:3\nRefresh Rate:1",
      "a.csv": "R,T,P",
    });
    expect(reaches(takeFiles(FRESH, files).forms)).toContain("Region totals");
  });

  test("a city is loaded", () => {
    const { positions, used } = studied(takeFiles(FRESH, examples(["classic/mill-town.txt"])).forms);
    expect([positions[0].history.game.id, ...used]).toEqual(["classic", "mill-town.txt"]);
  });

  test("rules with a mistake are kept, and give no variant", () => {
    const { forms } = takeFiles(FRESH, texts({ "rules.json": '{"game":"region","zones":3}' }));
    expect(variantOf("region", formOf(forms).rules)).toMatchObject({ ok: false });
  });

  test("what is skipped is named, with why", () => {
    const files = texts({
      "main.cpp": "int main;",
      "a.out": "ELF\0",
      "1.in": "1\n10\n9",
      "2.in": "1\n12\n9",
    });
    expect(takeFiles(FRESH, files).notes.filter((note) => note.startsWith("Skipped"))).toEqual([
      expect.stringMatching(/main\.cpp.*source code/),
      expect.stringMatching(/a\.out.*not text/),
      expect.stringMatching(/2\.in.*1\.in/),
    ]);
  });
});

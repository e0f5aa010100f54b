import { describe, expect, test } from "vitest";
import { typedFor } from "../../src/dialogues.ts";
import { talk, utf16 } from "../support/talk.ts";

const TOWN = "1 10\n1 5 0 0\n1 1 0 1\n1 3 1 0\n7\n7\n5\n9\n";
const menus = (run) => run.output.split("9. Quit").length - 1;

test("a first town grows and earns", () => {
  expect(talk("classic", TOWN).output).toContain(
    "Turn: 3\nBudget: $12\nRevenue: 22\nMax Population: 50\nPopulation: 11\nPopulation Change: 4\nPopulation Growth Rate: 49\n",
  );
});

test("a short budget is refused before coordinates are asked", () => {
  const { output, ending } = talk("classic", "1 10 1 2 9");
  expect(ending.status).toBe("finished");
  expect(output).toContain("> Not enough budget\n\n");
  expect(output).not.toContain("x y");
});

test("each command is traced to its input", () => {
  const run = talk("classic", TOWN);
  expect(
    run.commands.map((command) => ({ label: command.label, ...typedFor(run, command) })).slice(0, 2),
  ).toEqual([
    { label: "New Game", typed: "1 10", line: 1 },
    { label: "Construct a Building", typed: "1 5 0 0", line: 2 },
  ]);
  expect(run.commands.at(-1).outputEnd).toBe(run.output.length);
});

describe("input is read as cin reads it", () => {
  test.each([
    ["5abc 5\n9", 3],
    ["+5 -\n9", 3],
    ["2147483648 5\n9", 2],
    ["2147483647 5\n9", 3],
    ["-2147483648 5\n9", 3],
    [`${"x".repeat(79)}59`.replace("59", "5 9"), 2],
    [`${"é".repeat(40)}5 9`, 3],
  ])("%j shows the menu %i times", (input, times) => {
    expect(menus(talk("classic", `1 10 ${input}`))).toBe(times);
  });

  test("coordinates fail as a pair", () => {
    expect(talk("classic", "1 10 3 4 x\n10 0\n2 3 9").output).toContain(
      `${"Please enter x y:\n> ".repeat(3)}Building not found at (2,3)`,
    );
  });
});

describe("where we differ from the course's program on purpose", () => {
  test.each([
    ["", "start menu"],
    ["1", "grid size"],
    ["2", "file name"],
    ["1 10", "main menu"],
    ["1 10 1", "building menu"],
    ["1 10 2 4", "coordinates"],
  ])("input that ends after %j names the prompt", (input, prompt) => {
    expect(talk("classic", input).ending).toEqual({
      status: "cut-short",
      message: expect.stringContaining(prompt),
    });
  });

  test("a missing or malformed save file ends the game, by name", () => {
    expect(talk("classic", "2 a.txt 9").ending.message).toBe("Could not load a.txt: there is no such file.");
    expect(talk("classic", "2 a.txt 9", { "a.txt": "1\n0\n1\n9" }).ending).toEqual({
      status: "refused",
      message: expect.stringMatching(/a\.txt, line 4: .*"9"/),
    });
  });

  test("a failed save says why, and play goes on", () => {
    const run = talk("classic", "1 10 8 no/a.txt 8 b.txt 9");
    expect(run.warnings).toEqual(["Could not save no/a.txt: its folder does not exist."]);
    expect(Object.keys(run.written)).toEqual(["b.txt"]);
  });

  test("a figure past 32 bits stays exact, and is pointed out", () => {
    const run = talk("classic", "2 a 7 5 9", { a: "2 2147483640 1 5 10 3 0 0" });
    expect(run.output).toContain("Budget: $2147483660\n");
    expect(run.overflow).toBe("the budget");
    expect(talk("classic", "2 a 7 5 9", { a: "2 2147483627 1 5 10 3 0 0" }).overflow).toBeUndefined();
  });

  test("a turn that would pass 2^53 is refused", () => {
    const run = talk("classic", "2 a 7 7 5 9", { a: `2 ${2 ** 53 - 21} 1 5 10 3 0 0` });
    expect(run.output).toContain(`Turn: 2\nBudget: $${2 ** 53 - 1}\n`);
    expect(run.warnings).toEqual([expect.stringContaining("2^53")]);
  });

  test.each([
    ["a UTF-8 BOM", (text) => Buffer.from(`\ufeff${text}`)],
    ["UTF-16", utf16],
    ["big-endian UTF-16", (text) => utf16(text).swap16()],
  ])("%s reads as the same text", (_, encode) => {
    const input = "2\r\ncafé.txt\r\n5\r\n9\r\n";
    const city = "1\r\n8\r\n4\r\n5 3\r\n";
    const clean = talk("classic", input, { "café.txt": city });
    expect(clean.output).toContain("Population: 3");
    expect(talk("classic", encode(input), { "café.txt": encode(city) }).output).toBe(clean.output);
  });
});

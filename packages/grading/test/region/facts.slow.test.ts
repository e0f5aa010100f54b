import { region } from "@simplecity/engine";
import { describe, expect, test } from "vitest";
import { findGradable } from "../../src/games.ts";
import { CasePool } from "../../src/suite/case-pool.ts";
import { Simulator } from "../../src/suite/simulator.ts";

const gradable = findGradable("region");
const simulator = new Simulator(gradable, region.standard);
const pool = new CasePool(simulator, 11, true);
const cases = [...pool.cases("small", 25), ...gradable.basicCases(pool.caseOptions(0))];

const notRight = (input, actual) =>
  Object.entries(gradable.facts.judge(region.standard, input, simulator.run(input).output, actual))
    .map(([name, { verdict }]) => [name, verdict])
    .filter(([, verdict]) => verdict !== "right");

/** The reference output with each map drawn again. */
const redrawn = (draw) => (output) =>
  output.replace(
    /^-+\n((?:\|.*\|\n)+)-+\n/gm,
    (_, rows) =>
      `${draw(
        rows
          .trimEnd()
          .split("\n")
          .map((row) => [...row.slice(1, -1)].filter((_, i) => i % 2 === 0)),
      ).join("\n")}\n`,
  );
const reworded =
  (...pairs) =>
  (output) =>
    pairs.reduce((text, [from, to]) => text.replace(from, to), output);

const STYLES = {
  "as the course prints it": (output) => output,
  "with commas and no frame": redrawn((rows) => rows.map((row) => row.join(","))),
  "in wide cells": redrawn((rows) => [
    "=====",
    ...rows.map((row) => row.map((cell) => cell.padStart(4)).join("")),
    "=====",
  ]),
  "with no gaps, and dots for blanks": redrawn((rows) =>
    rows.map((row) => row.join("").replaceAll(" ", ".")),
  ),
  "in a ruled table": redrawn((rows) =>
    rows.flatMap((row) => ["+---".repeat(row.length), `| ${row.join(" | ")} |`]),
  ),
  "with numbered rows and columns": redrawn((rows) => [
    `   ${[...rows[0].keys()].join("\t")}`,
    ...rows.map((row, y) => `${y}: ${row.join("\t")}`),
  ]),
  "in color, brackets and CRLF": (output) =>
    redrawn((rows) => rows.map((row) => row.map((cell) => `\x1b[32m[${cell}]\x1b[0m`).join("")))(
      output,
    ).replaceAll("\n", "\r\n"),
  "in other words": reworded(
    [
      /Time Step: (\d+)\nAvailable Workers (\S+) Available Goods (\S+)/g,
      "=== Turn #$1 ===\n$2 workers and $3 goods left",
    ],
    ["Final Region State", "Simulation ended"],
    [/Residential: (\d+)\nIndustrial: (\d+)\nCommercial: (\d+)/g, "Com = $3, Res = $1, Ind = $2"],
    ["\nPollution\n", "\nPOLLUTION MAP:\n\n"],
  ),
  "among other numbers": reworded(
    [
      /Available Workers (\S+) Available Goods (\S+)/g,
      (_, workers, goods) => `Available workers/goods: ${workers}/${goods}\nTotal workers: 99`,
    ],
    [/(Residential|Industrial|Commercial):/g, "$1 (25 cells):"],
    ["pollution in the region is", "pollution after 7 steps:"],
  ),
  "in a table of totals": reworded([
    /Residential: (\d+)\nIndustrial: (\d+)\nCommercial: (\d+)/g,
    "Residential | Industrial | Commercial\n------\n$1 | $2 | $3",
  ]),
};

/** In the first style every figure and cell is changed in turn. Each other style takes its share of them. */
const SHARES = 5;

describe.each(Object.entries(STYLES))("output %s", (name, restyle) => {
  const number = Object.keys(STYLES).indexOf(name);

  test("has every fact right", () => {
    for (const input of cases) {
      const output = restyle(simulator.run(input).output);
      expect(notRight(input, output), output).toEqual([]);
    }
  });

  test("has some fact that is not, once one figure or cell is changed", () => {
    const [input] = cases;
    const { output } = simulator.run(input);
    const places = [...output.matchAll(/^\|.*\|$|(?<!(Min|Max)[XY] = |[XY])\b\d+\b/gm)].flatMap(
      ({ 0: text, index }) =>
        text.startsWith("|")
          ? Array.from({ length: text.length / 2 - 1 }, (_, x) => index + 1 + 2 * x)
          : [index],
    );
    for (const [i, at] of places.entries()) {
      if (number > 0 && (i + number) % SHARES > 0) continue;
      const old = output[at];
      const changed =
        output.slice(0, at) +
        (/\d/.test(old) ? (old % 8) + 1 : [..."1T-P"].filter((cell) => cell !== old)[i % 3]) +
        output.slice(at + 1);
      const restyled = restyle(changed);
      expect(notRight(input, restyled), restyled).not.toEqual([]);
    }
  });
});

test("what is not printed is missing, not guessed", () => {
  const [input] = cases;
  const { output } = simulator.run(input);
  const missing = notRight(input, output.slice(0, output.indexOf("\nPollution\n")));
  expect(missing.map(([name]) => name)).toEqual(gradable.facts.names.slice(5));
  expect(new Set(missing.map(([, verdict]) => verdict))).toEqual(new Set(["missing"]));
});

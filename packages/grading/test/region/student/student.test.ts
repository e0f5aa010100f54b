// The generator is the grader's independent test, so it is checked here against the engine alone.

import { decodeUtf8, encodeText } from "@simplecity/common/encoding";
import { dialogueFor } from "@simplecity/engine/dialogues";
import { expect, test } from "vitest";
import { dialogueProgram, type Program, type RunRequest } from "../../../src/core/program.ts";
import { Rng } from "../../../src/core/rng.ts";
import { FAULTS, type FaultName, faultsOf } from "./faults.ts";
import { studentProgram } from "./program.ts";
import { type Style, styleOf } from "./style.ts";

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

function requestOf(seed: number): RunRequest {
  const rng = new Rng(seed);
  const width = rng.between(7, 10);
  const rows = Array.from({ length: rng.between(6, 9) }, (_, y) =>
    Array.from({ length: width }, (_, x) =>
      rng.chance(15) ? rng.pick([..."T#- "]) : y < 4 ? "R" : x < 4 ? "I" : "C",
    ).join(","),
  );
  const configuration = `Region Layout:a.csv\nTime Limit:${rng.pick([4, 40])}\nRefresh Rate:${rng.between(1, 3)}\n`;
  return {
    stdin: encodeText(`a.txt\n${seed % 3 === 0 ? `0\n0\n${width}\n1\n` : ""}1\n2\n5\n4\n`),
    files: new Map([
      ["a.txt", encodeText(configuration)],
      ["a.csv", encodeText(`${rows.join("\n")}\n`)],
    ]),
    wanted: [],
    outputBytes: 1 << 20,
    sanitize: false,
  };
}

const REQUESTS = SEEDS.map(requestOf);

const printed = async (program: Program, request: RunRequest) => decodeUtf8((await program(request)).stdout);

const PLAIN: Style = {
  ...styleOf(0),
  words: { ...styleOf(0).words, initial: "", final: "", pollutionMap: "" },
  map: { ...styleOf(0).map, gap: "space", numbers: "none", hasColor: false, cell: "2" },
  clean: "zero",
  step: "lines",
  figures: "before-map",
  isGoodsFirst: false,
  totals: "lines",
  areaTotals: "lines",
  zoneOrder: ["residential", "industrial", "commercial"],
  closing: ["final", "pollution-map", "totals", "pollution-total", "area"],
  extras: [],
  hasCornerPrompts: false,
  asksAgain: "all",
};

test("with no fault it prints the engine's numbers", async () => {
  const reference = dialogueProgram(() => dialogueFor("region"));
  const numbers = (text: string) => text.replace(/.*MinX.*|[XY][12]/gi, "").match(/\d+/g);
  for (const request of REQUESTS) {
    expect(numbers(await printed(studentProgram(PLAIN), request))).toEqual(
      numbers(await printed(reference, request)),
    );
  }
});

test.each(Object.keys(FAULTS) as FaultName[])("%s changes what is printed", async (fault) => {
  let differs = false;
  for (const request of REQUESTS) {
    differs ||=
      (await printed(studentProgram(PLAIN, [fault]), request)) !==
      (await printed(studentProgram(PLAIN), request));
  }
  expect(differs).toBe(true);
});

test("every style prints the same when it is answered as when it is given its input at once", async () => {
  for (const seed of SEEDS) {
    const request = requestOf(seed);
    const program = () => studentProgram(JSON.parse(JSON.stringify(styleOf(seed))), faultsOf(seed, seed % 4));
    const lines = decodeUtf8(request.stdin).split(/(?<=\n)/);
    const answered = await printed(program(), { ...request, answer: () => lines.shift() });
    expect(answered).toBe(await printed(program(), request));
    expect(answered).not.toMatch(/undefined|NaN|\{/);
  }
});

test("a wait that is never answered ends the run with no fault", async () => {
  const outcome = await studentProgram(PLAIN)({ ...requestOf(1), answer: () => undefined });
  expect([decodeUtf8(outcome.stdout), outcome.fault]).toEqual([PLAIN.words.askFile, undefined]);
});

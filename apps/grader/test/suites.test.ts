import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { put, ROOT, read, scratch } from "../../../test/support/commands.ts";
import { graderHere } from "./in-process.ts";

const PLAY = "1 10\n1 5 2 3\n5\n8 after.txt\n9\n";

async function recorded(files) {
  const suite = scratch(files);
  expect((await graderHere(["record", suite])).status).toBe(0);
  return suite;
}

const edit = (suite, file, from, to) => put(suite, { [file]: read(suite, file).replace(from, to) });
const json = async (...args) => JSON.parse((await graderHere(["check", ...args, "--format", "json"])).stdout);

describe("record", () => {
  test("says what changed, and removes what is no longer written", async () => {
    const suite = await recorded({ "a/stdin.txt": PLAY, "b/stdin.txt": "1 10 9" });
    expect((await graderHere(["record", suite])).stdout).toBe("Recorded 2 cases: 0 changed.\n");
    edit(suite, "a/stdin.txt", "8 after.txt", "8 other.txt 6");
    expect((await graderHere(["record", suite])).stdout).toContain(
      "a: output changed, written/other.txt is new, written/after.txt was removed\n",
    );
    expect((await graderHere(["check", suite])).status).toBe(0);
  });

  test("refuses a transcript that ends before the game does, and writes nothing", async () => {
    const suite = scratch({ "a/stdin.txt": "1 10 9", "b/stdin.txt": "1 10 5" });
    expect(await graderHere(["record", suite])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("b: Input ended"),
    });
    expect(existsSync(join(suite, "a/stdout.txt"))).toBe(false);
  });

  test("fills flat suites, whose cases read the files beside them", async () => {
    const suite = await recorded({
      "a.in": "2 city.txt 5 9",
      "input10.txt": "1 10 9",
      "input2.txt": "1 12 9",
      "city.txt": "1 77 1 0",
    });
    expect(read(suite, "a.out")).toContain("Budget: $77");
    expect(read(suite, "output2.txt")).toContain("Quit");
    expect((await json(suite)).cases.map(({ name }) => name)).toEqual(["a", "input2", "input10"]);
  });
});

describe("check", () => {
  test.each(["classic", "region", "harbor"])("passes the %s examples", async (name) => {
    expect(await graderHere(["check", join(ROOT, "examples", name, "suite")])).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  test("shows the first difference and the command behind it", async () => {
    const suite = await recorded({ "a/stdin.txt": PLAY });
    edit(suite, "a/stdout.txt", "Budget: $100", "Budget: $100 \r");
    const { status, stdout } = await graderHere(["check", suite]);
    expect(status).toBe(1);
    expect(stdout).toContain("It comes from input line 3: 5 (Show City Status).");
    expect(stdout).toContain("expected | Budget: $100·\\r\\n\n         got | Budget: $100\\n\n");
    expect((await graderHere(["check", suite, "--compare", "loose"])).status).toBe(0);
  });

  test("judges written files, counts points, and keeps a hidden case to itself", async () => {
    const cases = { a: { points: 2.5 }, b: { hidden: true } };
    const suite = await recorded({
      "a/stdin.txt": PLAY,
      "b/stdin.txt": PLAY,
      "c/stdin.txt": PLAY,
      "suite.json": JSON.stringify({ cases }),
    });
    edit(suite, "b/stdout.txt", "Budget", "Secret");
    edit(suite, "c/written/after.txt", "100", "99");
    const report = await json(suite);
    expect(report).toMatchObject({ score: 2.5, max: 4.5 });
    expect(report.cases[1]).toEqual({ name: "b", verdict: "wrong-output", score: 0, max: 1, hidden: true });
    expect(report.cases[2]).toMatchObject({
      verdict: "wrong-file",
      difference: { line: 2, expected: "99", actual: "100" },
    });
    expect((await graderHere(["check", suite])).stdout).not.toContain("Secret");
  });

  test("says when a suite is another game's", async () => {
    const { stderr } = await graderHere(["check", "--game", "classic", join(ROOT, "examples/region/suite")]);
    expect(stderr).toContain("Add --game region");
  });

  test.each([
    [{ "notes.txt": "" }, "has no cases"],
    [{ "a.in": "1 10 9" }, 'The case "a" has no expected output'],
    [{ "a.in": "", "suite.json": '{"game": "chess"}' }, 'game is "chess", but must be "classic"'],
    [{ "a.in": "", "suite.json": '{"cases": {"a": {"hiden": true}}}' }, '"cases.a.hiden" is not a known key'],
    [{ "a.in": "", "suite.json": '{"cases": {"b": {}}}' }, 'lists the case "b", which is not there'],
    [{ "a.in": "", "suite.json": '{\n"game" "classic"}' }, "colon expected at line 2"],
  ])("refuses the suite %j", async (files, message) => {
    expect(await graderHere(["check", scratch(files)])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

describe("audit", () => {
  const audit = async (...args) => {
    const { status, stdout } = await graderHere(["audit", ...args, "--format", "json"]);
    return { status, ...JSON.parse(stdout) };
  };

  test("names what a thin suite lets through, and what a variant makes harmless", async () => {
    const suite = await recorded({ "a.in": "1 10 5 9", "suite.json": '{"rules": {"growthDivisor": 1}}' });
    expect(await audit(suite)).toMatchObject({
      status: 1,
      caught: ["turn-starts-at-zero"],
      survived: expect.arrayContaining(["demolish-refunds"]),
      equivalent: expect.arrayContaining(["floor-division"]),
    });
  });

  test("passes a generated suite, and counts unsettled rules only with --strict", async () => {
    const suite = scratch();
    expect((await graderHere(["generate", "--game", "region", "--cases", "10", "--out", suite])).status).toBe(
      0,
    );
    expect(await audit(suite)).toMatchObject({ status: 0, survived: [] });
    expect((await audit(suite, "--strict")).survived).toEqual(["plants-give-power", "same-zone-neighbors"]);
    expect(await graderHere(["generate", "--out", suite])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("already holds other files"),
    });
  });
});

// The `handout` command, which also marks a right program by the rubric that it hands out.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import { expect, test } from "vitest";
import { read, scratch } from "../../../test/support/commands.ts";
import { loadRubric } from "../src/assignment.ts";
import { readFolder } from "../src/files.ts";
import { textOf } from "./html.ts";
import { graderHere } from "./in-process.ts";

const STAFF = {
  rules: "private/variant.json",
  seed: 987654321,
  build: "make -f /srv/private/Makefile",
  skeleton: "private/skeleton",
  outOf: 50,
  weights: { "pollution-map": 10, "area-bounds": 0 },
  accept: ["refresh-on-multiples"],
  credit: { "pollution-adds-up": 0.75, stopping: 0.2 },
  partMarks: false,
  byHand: { style: 10 },
  ownShare: 0.25,
  submit: ["src/*.cpp", "README.md"],
  limits: { timeout: 2 },
  deadline: { due: "2031-03-04 23:59", percentPerMinute: 0.1 },
};

test("gives students the staff's marks and terms, and nothing private", async () => {
  const cwd = scratch({
    "staff.json": JSON.stringify(STAFF),
    "private/variant.json": '{"zones": {"industrial": {"workers": 3}}}',
  });
  const { status, stdout, stderr } = await graderHere(["handout", "--rubric", "staff.json", "--out", "out"], {
    cwd,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/leaves out your build, skeleton and seed/);
  for (const bytes of readFolder(join(cwd, "out")).values())
    expect(decodeText(bytes)).not.toMatch(/seed|987654321|private|staff\.json|simplecity-test/);
  const [staffs, students] = ["staff.json", "out/rubric.json"].map(
    (file) => loadRubric({ rubric: join(cwd, file) }).rubric,
  );
  expect({ ...students, seed: STAFF.seed }).toEqual(staffs);
  const words = textOf(read(cwd, "out/handout.html"));
  for (const said of [
    "out of 50",
    "not marked on area-bounds",
    "There are no part marks",
    "If stopping is wrong, it keeps 20%",
    "keeps 75% of its points if this is its only mistake: Pollution from several sources is added up",
    "This mistake costs nothing",
    "style The staff mark this by hand. 4.55",
    "75% × 80% + 25% × 60% = 75%",
    "src/*.cpp and README.md",
    "2 seconds",
    "2031-03-04 23:59. Each minute late, or part of a minute, costs 0.1%",
  ])
    expect(words).toContain(said);
});

test("leaves a folder alone that holds other files, even under its own names", async () => {
  for (const name of ["notes.txt", "rubric.json", "samples/mine.txt"]) {
    const out = scratch({ [name]: "mine" });
    const { status, stderr } = await graderHere(["handout", "--game", "classic", "--out", out]);
    expect(status).toBe(2);
    expect(stderr).toContain("already holds other files");
    expect([readdirSync(out).length, read(out, name)]).toEqual([1, "mine"]);
  }
});

test("refuses harbor, however it is named", async () => {
  const cwd = scratch({ "harbor.json": '{"game": "harbor"}' });
  for (const flags of ["--game harbor", "--rules harbor.json", "--rubric harbor.json"]) {
    const { status, stderr } = await graderHere(["handout", ...flags.split(" "), "--out", "out"], { cwd });
    expect([status, stderr]).toEqual([2, "There is no handout for harbor, only for classic and region.\n"]);
  }
  expect(existsSync(join(cwd, "out"))).toBe(false);
});

test("warns of a variant under which a right program loses points", async () => {
  const cwd = scratch({ "alike.json": '{"buildings": {"apartment": {"name": "House"}}}' });
  const { stderr } = await graderHere(["handout", "--rules", "alike.json", "--out", "out"], { cwd });
  expect(stderr).toContain("even a right program loses points for short-info and long-info");
});

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { put, ROOT, run, scratch } from "./support/commands.ts";

/** As in a user's shell, with none of the settings that npm and pnpm pass to their scripts. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|userconfig))|pnpm_|INIT_CWD|NODE_PATH)/i.test(name),
  ),
);

function must(program, args, cwd, input = "") {
  const result = run(program, args, { cwd, env, input });
  expect(result.status, `${program} ${args.join(" ")}\n${result.stdout}\n${result.stderr}`).toBe(0);
  return result.stdout;
}

/** Of the last commit: git installs see nothing else. */
function freshClone() {
  const folder = scratch();
  must("git", ["clone", "--quiet", ROOT, folder]);
  return folder;
}

function expectCommandsIn(bin) {
  expect(must(join(bin, "simplecity"), ["--plain"], scratch(), "1 10 5 9")).toContain("Budget: $150");
  expect(
    must(join(bin, "simplecity-grader"), ["check", join(ROOT, "examples/region/suite")], scratch()),
  ).toContain("passed");
}

function installLocally(source) {
  const project = scratch({ "package.json": "{}" });
  must("npm", ["install", source], project);
  expectCommandsIn(join(project, "node_modules/.bin"));
}

function installGlobally(source) {
  const prefix = scratch();
  must("npm", ["install", "-g", "--prefix", prefix, source], scratch());
  expectCommandsIn(join(prefix, "bin"));
}

test("a fresh clone grades with a clean stdout, plays, and packs a tarball that installs", () => {
  const clone = freshClone();
  put(clone, { "docs/moves.txt": "1 10 9" });
  const graded = must("npm", ["run", "-s", "grader", "--", "replay", "moves.txt"], join(clone, "docs"));
  expect(graded).toMatch(/^Please select:/);
  expect(must("npm", ["start", "-s"], clone, "1 10 9")).toBe(graded);

  const packed = scratch();
  must("npm", ["pack", "--pack-destination", packed], clone);
  const tarball = join(packed, readdirSync(packed)[0]);
  installLocally(tarball);
  installGlobally(tarball);
});

describe("from a git URL", () => {
  test("it installs into a project", () => installLocally(`git+file://${freshClone()}`));
  test("it installs globally", () => installGlobally(`git+file://${freshClone()}`));
});

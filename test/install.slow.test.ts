import { readdirSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { put, ROOT, read, scratch } from "./support/commands.ts";

import { freshClone, must } from "./support/shell.ts";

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

test("the engine and the grading pack as libraries, on which the guide's examples type-check and print what they say", () => {
  const clone = freshClone();
  must("npm", ["run", "library"], clone);
  const project = scratch({ "package.json": '{"type": "module"}' });
  const tarballs = readdirSync(clone).filter((name) => name.endsWith(".tgz"));
  must("npm", ["install", ...tarballs.map((name) => join(clone, name))], project);
  const examples = ["engine", "grading"]
    .map((name) => join(ROOT, "packages", name, "examples"))
    .flatMap((folder) => readdirSync(folder).map((name) => [name, read(folder, name)]));
  expect(examples.length).toBeGreaterThan(4);
  for (const [name, code] of examples) {
    put(project, { [name]: code, [`${name}.mjs`]: transformSync(code, { loader: "ts" }).code });
    const promised = [...code.matchAll(/\/\/ prints (.*)/g)]
      .map(
        ([, line]) => `${line}
`,
      )
      .join("");
    if (promised) expect(must("node", [`${name}.mjs`], project)).toBe(promised);
  }
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext" };
  put(project, { "tsconfig.json": JSON.stringify({ compilerOptions, include: ["*.ts"] }) });
  must(join(ROOT, "node_modules/.bin/tsc"), [], project);
});

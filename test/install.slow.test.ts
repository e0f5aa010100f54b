import { readdirSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { put, ROOT, read, scratch } from "./support/commands.ts";
import { expectCommandsIn, installLocally } from "./support/installed.ts";
import { freshClone, must } from "./support/shell.ts";

function installGlobally(source) {
  const prefix = scratch();
  must("npm", ["install", "-g", "--prefix", prefix, source], scratch());
  expectCommandsIn(join(prefix, "bin"));
}

describe("from a git URL", () => {
  test("it installs into a project", () => installLocally(`git+file://${freshClone()}`));
  test("it installs globally", () => installGlobally(`git+file://${freshClone()}`));
});

test("a fresh clone grades with a clean stdout, plays, and packs the engine and the grading as libraries, on which the guide's examples type-check and print what they say", () => {
  const clone = freshClone();
  put(clone, { "docs/moves.txt": "1 10 9" });
  const graded = must("npm", ["run", "-s", "grader", "--", "replay", "moves.txt"], join(clone, "docs"));
  expect(graded).toMatch(/^Please select:/);
  expect(must("npm", ["start", "-s"], clone, "1 10 9")).toBe(graded);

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

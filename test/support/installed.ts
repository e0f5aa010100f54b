import { join } from "node:path";
import { expect } from "vitest";
import { ROOT, scratch } from "./commands.ts";
import { must } from "./shell.ts";

export function expectCommandsIn(bin) {
  expect(must(join(bin, "simplecity"), ["--plain"], scratch(), "1 10 5 9")).toContain("Budget: $150");
  expect(
    must(join(bin, "simplecity-grader"), ["check", join(ROOT, "examples/region/suite")], scratch()),
  ).toContain("passed");
}

/** Installs a tarball or a git URL into a new project, and tries both commands. */
export function installLocally(source) {
  const project = scratch({ "package.json": "{}" });
  must("npm", ["install", source], project);
  expectCommandsIn(join(project, "node_modules/.bin"));
}

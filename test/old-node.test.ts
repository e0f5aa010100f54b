import { join } from "node:path";
import { expect, test } from "vitest";
import { GAME, GRADER, ROOT, run, scratch } from "./support/commands.ts";

const scripts = ["launch", "web", "tool", "prepare", "library"].map((name) => `scripts/${name}.mjs`);

test.each([GAME, GRADER, ...scripts].map((path) => path.replace(ROOT, "")))(
  "%s says which Node it needs",
  (path) => {
    const old = join(scratch({ "old.cjs": "delete process.getBuiltinModule;" }), "old.cjs");
    expect(run(process.execPath, ["-r", old, join(ROOT, path), "--version"])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(
        /^SimpleCity needs Node 20\.20, or 22\.3 or later, and this is Node .*\n$/,
      ),
    });
  },
);

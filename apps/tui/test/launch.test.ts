// On a terminal the command runs from bytecode that the build made. It must work just as well without it.
import { cpSync, readdirSync, rmSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { GAME, run, scratch } from "../../../test/support/commands.ts";

/** Makes the command take its output for a terminal, and reports what V8 made of the bytecode. */
const SPY = `
  require("node:tty").isatty = () => true;
  const vm = require("node:vm");
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      console.error(options.cachedData ? (this.cachedDataRejected ? "rejected" : "used") : "absent");
    }
  };`;

test.each([
  ["as it was built", () => undefined, "used"],
  ["missing, as under another version of Node", (path) => rmSync(path), "absent"],
  ["cut short", (path) => truncateSync(path, 100_000), "rejected"],
])("the command runs with its bytecode %s", (_, change, fate) => {
  const cwd = scratch({ "spy.cjs": SPY });
  cpSync(dirname(GAME), cwd, { recursive: true });
  change(
    join(
      cwd,
      readdirSync(cwd).find((name) => name.endsWith(".bin")),
    ),
  );
  expect(run(process.execPath, ["-r", "./spy.cjs", "simplecity.mjs", "--help"], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Build a small city"),
    stderr: `${fate}\n`,
  });
});

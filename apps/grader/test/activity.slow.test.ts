import { spawn } from "node:child_process";
import { closeSync, fstatSync, openSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../../../test/support/commands.ts";
import { activityOf } from "../src/run/activity.ts";

test("a program that has just been typed to is not reading again until it has answered", async () => {
  const output = openSync(join(scratch(), "output"), "a");
  const child = spawn("cat", { stdio: ["pipe", output, "ignore"] });
  onTestFinished(() => {
    child.kill();
    closeSync(output);
  });
  for (let typed = 1; typed <= 2000; typed++) {
    child.stdin.write("x");
    while (activityOf(child.pid) !== "reading") await pause(0);
    expect(fstatSync(output).size).toBe(typed);
    await pause(0);
  }
});

import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { GAME, game, read, run, scratch } from "../../../test/support/commands.ts";

test("each prompt appears before its input is read", async () => {
  const child = spawn(process.execPath, [GAME, "--plain"]);
  let shown = "";
  child.stdout.on("data", (data) => {
    shown += data;
  });
  const exit = new Promise((resolve) => child.on("exit", resolve));
  for (const [prompt, answer] of [
    ["2. Load Game\n> ", "1"],
    ["10 - 20): ", "10"],
    ["9. Quit\n> ", "9"],
  ]) {
    await vi.waitFor(() => expect(shown.endsWith(prompt)).toBe(true), 30_000);
    child.stdin.write(`${answer}\n`);
  }
  expect(await exit).toBe(0);
});

test("without a terminal it is the dialogue, and input that ends early exits 2", () => {
  const { stdout, stderr, status } = game([], { input: "1" });
  expect(stdout).toMatch(/^Please select:.*10 - 20\): $/s);
  expect([status, stderr]).toEqual([2, expect.stringContaining("grid size")]);
});

test("a save that fails halfway leaves the older file whole", () => {
  const cwd = scratch({ "city.txt": "older" });
  const script = `ulimit -f 0; exec "${process.execPath}" "${GAME}"`;
  const { stderr, status } = run("sh", ["-c", script], { cwd, input: "1 10 8 city.txt 9" });
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining("Could not save city.txt: it would be larger"),
  ]);
  expect([readdirSync(cwd), read(cwd, "city.txt")]).toEqual([["city.txt"], "older"]);
});

test("a closed pipe ends it quietly", () => {
  const { stdout, stderr } = run("sh", ["-c", `yes 3 | "${process.execPath}" "${GAME}" | head -n 1`]);
  expect([stdout, stderr]).toEqual(["Please select:\n", ""]);
});

test("it has help, a version, and a complaint for a bad call", () => {
  expect(game(["--help"]).stdout).toContain("Examples:");
  expect(game(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(game(["--game", "chess"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("classic, region"),
  });
});

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const GAME = join(ROOT, "apps/tui/dist/simplecity.mjs");
export const GRADER = join(ROOT, "apps/grader/dist/simplecity-grader.mjs");

/** Loading extra certificates triples the time that Node takes to start. */
export const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export function put(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A folder with these files, removed when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "simplecity-test-"));
  // A program that was just told to stop may still be saving into it.
  onTestFinished(() => vi.waitFor(() => rmSync(folder, { recursive: true, force: true }), 30_000));
  put(folder, files);
  return folder;
}

export const read = (...path) => readFileSync(join(...path), "utf8");

export function run(program, args, options = {}) {
  // A test's own time limit cannot end a call that blocks.
  return spawnSync(program, args, {
    timeout: 480_000,
    encoding: "utf8",
    input: "",
    env: ENV,
    maxBuffer: 2 ** 28,
    ...options,
  });
}

export const game = (args, options) => run(process.execPath, [GAME, ...args], options);
export const grader = (args, options) => run(process.execPath, [GRADER, ...args], options);

// Installs and builds, but only if the inputs have changed.
// turbo does the building, but its own cache cannot make this check: a warm hit took 2.6 s of CPU, and this takes 0.03 s.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifest, pnpm, root } from "./pnpm.mjs";

const STAMPS = join(root, ".setup");
const NOT_SOURCE = /^(\..*|node_modules|dist|test)$/;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !NOT_SOURCE.test(name))
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesUnder(join(root, path)))) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** @typedef {{ name: string, notice: string, inputs: string[], outputs: string[], args: string[] }} Stage */

const INSTALL = ["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];

const BUILD_INPUTS = ["package.json", "pnpm-lock.yaml", "tsconfig.base.json", "scripts", "packages"];

/** @type {Stage} */
export const INSTALL_COMMANDS = {
  name: "install",
  notice: "Installing SimpleCity's packages...",
  inputs: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
  outputs: ["node_modules/.modules.yaml"],
  // The site's packages are most of the download, and the commands need none of them.
  args: [
    ...INSTALL,
    "--filter=!@simplecity/web",
    "--filter=!@simplecity/service",
    "--filter=!@simplecity/bench",
  ],
};

/** @type {Stage} */
export const BUILD_COMMANDS = {
  name: "build",
  notice: "Building SimpleCity...",
  inputs: [...BUILD_INPUTS, "apps/tui", "apps/grader"],
  outputs: Object.values(manifest.bin),
  args: ["exec", "turbo", "run", "build", "--filter=@simplecity/tui", "--filter=@simplecity/grader"],
};

/** @type {Stage} */
export const INSTALL_SITE = {
  name: "web-install",
  notice: "Installing the site's packages...",
  inputs: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
  outputs: ["apps/web/node_modules/next/package.json"],
  args: INSTALL,
};

/** @type {Stage} */
export const BUILD_SITE = {
  name: "web-build",
  notice: "Building the site...",
  inputs: [
    ...BUILD_INPUTS,
    "apps/web/src",
    "apps/web/scripts",
    "apps/web/next.config.ts",
    "apps/web/package.json",
    "apps/web/tsconfig.json",
  ],
  outputs: ["apps/web/.next/BUILD_ID", "apps/web/public/sw.js", "apps/web/dist/server.mjs"],
  args: ["exec", "turbo", "run", "build", "--filter=@simplecity/web"],
};

/**
 * @param {Stage} stage
 * @returns {boolean}
 */
function isDone(stage) {
  const stamp = join(STAMPS, stage.name);
  return (
    [stamp, ...stage.outputs.map((path) => join(root, path))].every(existsSync) &&
    readFileSync(stamp, "utf8") === fingerprint(stage.inputs)
  );
}

/**
 * @param {string} lock
 * @returns {boolean}
 */
function holderIsGone(lock) {
  try {
    process.kill(Number(readFileSync(lock, "utf8")), 0);
    return false;
  } catch {
    return true;
  }
}

/**
 * Two commands started together in a fresh clone must not install over each other.
 * @returns {() => void} releases the lock
 */
function takeLock() {
  const lock = join(STAMPS, "lock");
  mkdirSync(STAMPS, { recursive: true });
  for (let waits = 0; ; waits++) {
    try {
      writeFileSync(lock, String(process.pid), { flag: "wx" });
      return () => rmSync(lock, { force: true });
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
      if (holderIsGone(lock)) rmSync(lock, { force: true });
      else if (waits === 0) console.error(`Waiting for another set-up to finish (${lock})...`);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    }
  }
}

/**
 * Runs the stages that are out of date. It does not use stdin or stdout, which belong to the command that runs next.
 * @param {Stage[]} stages
 */
export function setUp(...stages) {
  if (stages.every(isDone)) return;
  const release = takeLock();
  process.once("exit", release);
  for (const stage of stages) {
    if (isDone(stage)) continue;
    console.error(stage.notice);
    const before = fingerprint(stage.inputs);
    if (pnpm(stage.args, ["ignore", 2, 2]) !== 0) {
      console.error(`The ${stage.name} step failed; its messages are above.`);
      process.exit(3);
    }
    writeFileSync(join(STAMPS, stage.name), before);
  }
  process.off("exit", release);
  release();
}

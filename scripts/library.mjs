// Compiles the engine and the grading, with their types, into two tarballs at the project's root.
// The private package that they use goes inside each.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pnpm, root } from "./pnpm.mjs";
import { INSTALL_COMMANDS, setUp } from "./setup.mjs";

/** @typedef {{ version: string, dependencies: Record<string, string> }} Manifest */

const COMMON = "@simplecity/common";
const ENGINE = "@simplecity/engine";
/** Bundled too, because the registry's copy lacks the patch that pnpm-workspace.yaml applies. */
const PATCHED = "ensure-string";
const stage = mkdtempSync(join(tmpdir(), "simplecity-library-"));
process.once("exit", () => rmSync(stage, { recursive: true, force: true }));

/**
 * Compiles a package into a folder of its name, and gives its manifest with the exports pointing at what was compiled.
 * @param {string} name
 * @returns {Manifest}
 */
function compile(name) {
  const source = join(root, "packages", name);
  const args = [
    "exec",
    "tsc",
    "-p",
    join(source, "tsconfig.library.json"),
    "--outDir",
    join(stage, name, "dist"),
  ];
  if (pnpm(args, "inherit") !== 0) process.exit(1);
  const text = readFileSync(join(source, "package.json"), "utf8");
  const manifest = JSON.parse(text.replace(/"\.\/src\/(.+)\.ts"/g, '"./dist/$1.js"'));
  return { ...manifest, scripts: undefined, devDependencies: undefined };
}

/**
 * @param {string} name
 * @param {Manifest} manifest
 * @param {Manifest} common
 */
function pack(name, manifest, common) {
  const cwd = join(stage, name);
  const inner = join(cwd, "node_modules", COMMON);
  const { version } = manifest;
  cpSync(join(stage, "common"), inner, { recursive: true });
  writeFileSync(join(inner, "package.json"), JSON.stringify({ ...common, version, dependencies: undefined }));
  const patched = realpathSync(join(root, "packages/common/node_modules", PATCHED));
  for (const part of ["package.json", "LICENSE", "lib"])
    cpSync(join(patched, part), join(cwd, "node_modules", PATCHED, part), { recursive: true });
  // npm does not install a bundled package's dependencies, so the outer one takes them on.
  const dependencies = {
    ...common.dependencies,
    ...manifest.dependencies,
    [COMMON]: version,
    [ENGINE]: undefined,
  };
  writeFileSync(
    join(cwd, "package.json"),
    JSON.stringify({ ...manifest, dependencies, bundleDependencies: [COMMON, PATCHED] }),
  );
  const args = ["pack", "--loglevel=warn", "--pack-destination", root];
  const { status } = spawnSync("npm", args, { cwd, stdio: "inherit", shell: process.platform === "win32" });
  if (status !== 0) process.exit(status ?? 1);
}

setUp(INSTALL_COMMANDS);
const common = compile("common");
const engine = compile("engine");
pack("engine", engine, common);
// The engine is on no registry. As an optional peer, npm never fetches a stranger's package of that name in its place.
const peer = {
  peerDependencies: { [ENGINE]: engine.version },
  peerDependenciesMeta: { [ENGINE]: { optional: true } },
};
pack("grading", { ...compile("grading"), ...peer }, common);

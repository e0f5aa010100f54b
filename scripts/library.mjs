// Compiles the engine, with its types, into a tarball at the project's root. The private package that it uses goes inside.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pnpm, root } from "./pnpm.mjs";
import { INSTALL_COMMANDS, setUp } from "./setup.mjs";

const COMMON = "@simplecity/common";
const stage = mkdtempSync(join(tmpdir(), "simplecity-library-"));
process.once("exit", () => rmSync(stage, { recursive: true, force: true }));

/**
 * Compiles a package into a folder, and gives its manifest with the exports pointing at what was compiled.
 * @param {string} name
 * @param {string} folder
 * @returns {{ version: string, dependencies: Record<string, string> }}
 */
function compile(name, folder) {
  const source = join(root, "packages", name);
  const args = ["exec", "tsc", "-p", join(source, "tsconfig.library.json"), "--outDir", join(folder, "dist")];
  if (pnpm(args, "inherit") !== 0) process.exit(1);
  const text = readFileSync(join(source, "package.json"), "utf8");
  const manifest = JSON.parse(text.replace(/"\.\/src\/(.+)\.ts"/g, '"./dist/$1.js"'));
  return { ...manifest, scripts: undefined, devDependencies: undefined };
}

setUp(INSTALL_COMMANDS);
const inner = join(stage, "node_modules", COMMON);
const common = compile("common", inner);
const engine = compile("engine", stage);
const { version } = engine;
// npm does not install a bundled package's dependencies, so the engine takes them on.
const dependencies = { ...common.dependencies, ...engine.dependencies, [COMMON]: version };
writeFileSync(join(inner, "package.json"), JSON.stringify({ ...common, version, dependencies: undefined }));
writeFileSync(
  join(stage, "package.json"),
  JSON.stringify({ ...engine, dependencies, bundleDependencies: [COMMON] }),
);
process.exitCode =
  spawnSync("npm", ["pack", "--loglevel=warn", "--pack-destination", root], {
    cwd: stage,
    stdio: "inherit",
    shell: process.platform === "win32",
  }).status ?? 1;

// Bundles a program with all that it imports, so that the installed package has no dependencies.
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { esbuildPlugin } from "./inline-page.mjs";
import { manifest } from "./pnpm.mjs";
import { quickStart } from "./quick-start/plugin.mjs";
import { precompile } from "./quick-start/precompile.mjs";

// Usage: bundle.mjs NAME=ENTRY... [--external PACKAGE]... [--precompile ENTRY]
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { external: { type: "string", multiple: true, default: [] }, precompile: { type: "string" } },
});
const entryPoints = Object.fromEntries(positionals.map((pair) => pair.split("=")));

/** @type {import("esbuild").BuildOptions} */
const options = {
  entryPoints,
  outdir: "dist",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  // What a command imports lazily stays in its own file, and costs nothing at start-up.
  splitting: true,
  format: "esm",
  platform: "node",
  // Some packages' CommonJS builds cannot be bundled.
  mainFields: ["module", "main"],
  target: "node20",
  minifySyntax: true,
  minifyWhitespace: true,
  // write-file-atomic names its temporary files from `__filename`, which a module lacks.
  define: {
    SIMPLECITY_VERSION: JSON.stringify(manifest.version),
    "process.env.NODE_ENV": '"production"',
    __filename: "import.meta.url",
  },
  banner: {
    js: [
      // Every file checks Node's version, since any of them may be the first to run.
      readFileSync(new URL("check-node.mjs", import.meta.url), "utf8"),
      // CommonJS dependencies call `require` for Node's own modules.
      'const require=process.getBuiltinModule("node:module").createRequire(import.meta.url);',
    ].join(""),
  },
  inject: [fileURLToPath(new URL("quick-start/globals.mjs", import.meta.url))],
  external: values.external,
  plugins: [esbuildPlugin, quickStart],
  logLevel: "warning",
};

rmSync("dist", { recursive: true, force: true });
const precompiled = values.precompile ? await precompile(values.precompile, options) : "";
await build({
  ...options,
  define: { ...options.define, SIMPLECITY_PRECOMPILED: JSON.stringify(precompiled) },
});
for (const name of Object.keys(entryPoints)) chmodSync(`dist/${name}.mjs`, 0o755);

// Builds a whole program as one script, with V8's bytecode for it. apps/tui/src/launch.ts runs it.
// Node 20 can cache the bytecode of a script, but not of a module.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options those of the program's ordinary bundle
 * @returns {Promise<string>} the files' name, which has the script's hash: V8 would take another script's bytecode if the lengths matched
 */
export async function precompile(entry, options) {
  const { outputFiles } = await build({
    ...options,
    entryPoints: [entry],
    splitting: false,
    write: false,
    // A script cannot call `import()`, so esbuild turns it into `require`.
    supported: { "dynamic-import": false },
  });
  // With everything bundled, the module has no imports or exports left, and can be the body of a function.
  const body = outputFiles[0]?.text.replaceAll("import.meta.url", "__moduleUrl");
  const source = `(async function (__moduleUrl) {"use strict";${body}\n})`;
  const name = `precompiled-${createHash("sha256").update(source).digest("hex").slice(0, 12)}`;
  mkdirSync("dist");
  writeFileSync(`dist/${name}.js`, source);

  // V8 would put off compiling each function until its first call. It rejects bytecode made under other flags, so they are put back.
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  setFlagsFromString("--lazy");
  writeFileSync(
    `dist/${name}-${process.version}-${process.platform}-${process.arch}.bin`,
    script.createCachedData(),
  );
  return name;
}

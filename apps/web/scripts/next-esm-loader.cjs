// Next ships its browser code twice, and bundles the CommonJS copy, from which nothing unused can be dropped.
// This turns each of those files into a re-export of the ES module beside it. An alias would not do: Next also
// names these files by path, and a page would get both copies.
const { existsSync } = require("node:fs");
const { dirname, relative } = require("node:path");
const { buildSync } = require("esbuild");

/**
 * @this {{ resourcePath: string }}
 * @param {string} source
 */
module.exports = function toEsModule(source) {
  const esm = this.resourcePath.replace(/(.*[/\\]next[/\\]dist)([/\\]esm)?/, "$1/esm");
  // Some files have a form for browsers, which Next picks only for the CommonJS copy.
  const twin = [esm.replace(/\.js$/, ".browser.js"), esm].find((path) => existsSync(path));
  // Next sends imports of these the other way, to the CommonJS copy.
  const isShared = /\.(shared-runtime|external)\.js$/.test(esm);
  if (!twin || isShared || relative(twin, this.resourcePath) === "") return source;
  const from = JSON.stringify(`./${relative(dirname(this.resourcePath), twin).replaceAll("\\", "/")}`);
  const { metafile } = buildSync({
    entryPoints: [twin],
    format: "esm",
    metafile: true,
    write: false,
    logLevel: "error",
  });
  const hasDefault = Object.values(metafile.outputs)[0]?.exports.includes("default");
  return `import ${from}; export * from ${from}; ${hasDefault ? `export { default } from ${from};` : ""}`;
};

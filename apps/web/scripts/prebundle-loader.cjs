// Has esbuild bundle a module before Next sees it. Next keeps twice as much of zod as is used, 10 kB more on every page.
const { buildSync } = require("esbuild");

/** @this {{ resourcePath: string }} */
module.exports = function prebundle() {
  const { outputFiles } = buildSync({
    entryPoints: [this.resourcePath],
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0]?.text;
};

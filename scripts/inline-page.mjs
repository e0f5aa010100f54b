// `import page from "./main.tsx?page"` gives that entry point's script and style, built for a browser, as two strings.
// The bundle and the tests both get them from here, so neither can have a stale copy.
import { resolve } from "node:path";
import { build } from "esbuild";

const SUFFIX = /\?page$/;

/**
 * @param {string} entry
 * @returns {Promise<{ code: string, inputs: string[] }>}
 */
async function moduleFor(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    outdir: "page",
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome111", "firefox115", "safari16.4"],
    loader: { ".woff2": "dataurl" },
    define: { "process.env.NODE_ENV": '"production"' },
    logLevel: "warning",
  });
  const [script = "", style = ""] = [".js", ".css"].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text,
  );
  // esbuild escapes "</script". After "<!--", an HTML parser can miss the script's real end too.
  const page = { script: script.replaceAll("<!--", "\\x3c!--"), style };
  return {
    code: `export default ${JSON.stringify(page)};`,
    inputs: Object.keys(metafile.inputs).map((path) => resolve(path)),
  };
}

/** @type {import("esbuild").Plugin} */
export const esbuildPlugin = {
  name: "inline-page",
  setup(bundler) {
    bundler.onResolve({ filter: SUFFIX }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(SUFFIX, "")),
      namespace: "page",
    }));
    bundler.onLoad({ filter: /./, namespace: "page" }, async ({ path }) => ({
      contents: (await moduleFor(path)).code,
    }));
  },
};

/** @type {import("vitest/config").Plugin} */
export const vitePlugin = {
  name: "inline-page",
  enforce: "pre",
  async load(id) {
    if (!SUFFIX.test(id)) return undefined;
    const { code, inputs } = await moduleFor(id.replace(SUFFIX, ""));
    for (const path of inputs) this.addWatchFile(path);
    return code;
  },
};

// An esbuild plugin that keeps a command from loading, at start-up, what most runs never use.
// It does not change what a command does. `npm run bench -- dialogues terminal` measures start-up.
import { readFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";

const NARROW_TEXT = fileURLToPath(new URL("narrow-text.mjs", import.meta.url));

/**
 * The source of a module that loads the real one when a property is first read.
 * @param {string} load an expression that gives the real module
 */
const onFirstUse = (load) => `module.exports = new Proxy({}, { get: (_, name) => ${load}[name] });`;

/**
 * Wrappers for packages that are slow to load. Each takes an expression that loads the real package, and returns source code.
 * @type {Record<string, (load: string) => string>}
 */
const WRAPPERS = {
  // It loads Node's crypto and worker modules.
  "write-file-atomic": onFirstUse,
  // It compiles a pattern of every emoji, which takes longer than starting Node.
  "string-width": (load) => `
    import { narrowWidth } from ${JSON.stringify(NARROW_TEXT)};
    export default (text, options) =>
      (typeof text === "string" && !options ? narrowWidth(text) : undefined) ?? ${load}.default(text, options);`,
};

/** @type {import("esbuild").Plugin} */
export const quickStart = {
  name: "quick-start",
  setup(bundler) {
    const filter = new RegExp(`^(${Object.keys(WRAPPERS).join("|")})$`);
    bundler.onResolve({ filter }, async ({ path, resolveDir, kind, pluginData }) => {
      // `resolve` calls this function again.
      if (pluginData === "real") return undefined;
      const real = await bundler.resolve(path, { resolveDir, kind, pluginData: "real" });
      const contents = WRAPPERS[path]?.(`require(${JSON.stringify(real.path)})`);
      // The path ends up in the bundle, so it must not depend on where the project is.
      const name = real.path.slice(real.path.indexOf("node_modules"));
      return { errors: real.errors, path: name, namespace: "wrapper", pluginData: contents };
    });

    bundler.onResolve({ filter: /^(node:)?[a-z0-9_/]+$/ }, ({ path, importer, kind }) => {
      if (!isBuiltin(path)) return undefined;
      const load = `process.getBuiltinModule("${path}")`;
      // Commander needs it only for subcommands that are separate programs, and it loads Node's streams and sockets.
      if (path === "node:child_process" && /[\\/]commander[\\/]/.test(importer))
        return { path: `lazy ${path}`, namespace: "wrapper", pluginData: onFirstUse(load) };
      // An `import` of one of Node's modules reads all its properties, and so loads the parts that Node leaves until needed.
      if (kind === "import-statement")
        return { path, namespace: "wrapper", pluginData: `module.exports = ${load};` };
      return undefined;
    });

    bundler.onLoad({ filter: /./, namespace: "wrapper" }, ({ pluginData }) => ({
      contents: pluginData,
      resolveDir: ".",
    }));

    // If the user's environment has DEV=true, Ink loads React's developer tools and its own package.json. A bundle has neither.
    bundler.onLoad({ filter: /[\\/]ink[\\/]build[\\/](devtools|utils)\.js$/ }, () => ({
      contents: "export const isDev = () => false;",
    }));

    // Ink's packages for styled text each make an `Intl.Segmenter` as they load.
    bundler.onLoad({ filter: /[\\/](ansi-tokenize|slice-ansi|wrap-ansi)[\\/].*\.js$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const lazy = source.replaceAll("new Intl.Segmenter(", "new LazySegmenter(");
      if (lazy === source) return undefined;
      return { contents: `import { LazySegmenter } from ${JSON.stringify(NARROW_TEXT)};${lazy}` };
    });

    // Ink's layout engine reads its own WebAssembly with `fetch` if there is one, which loads Node's whole HTTP client.
    bundler.onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, async ({ path }) => ({
      contents: `const fetch = undefined;${await readFile(path, "utf8")}`,
    }));
  },
};

// An esbuild plugin that keeps a command from loading, at start-up, what most runs never use.
// It wraps whole modules, and edits none. `npm run bench -- dialogues terminal` measures start-up.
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

    // Ink uses React's developer tools only if DEV is set, which launch.ts undoes.
    bundler.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({
      path,
      namespace: "wrapper",
      pluginData: "export default {};",
    }));

    bundler.onLoad({ filter: /./, namespace: "wrapper" }, ({ pluginData }) => ({
      contents: pluginData,
      resolveDir: ".",
    }));
  },
};

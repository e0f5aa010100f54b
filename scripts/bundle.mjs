// Bundles a program with all that it imports, so that the installed package has no dependencies.
import { chmodSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { manifest } from "./pnpm.mjs";

const [name = "", entry = ""] = process.argv.slice(2);

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { [name]: entry },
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
  define: { SIMPLECITY_VERSION: JSON.stringify(manifest.version), "process.env.NODE_ENV": '"production"' },
  // CommonJS dependencies call `require` for Node's own modules.
  banner: {
    js: 'import{createRequire as __makeRequire}from"node:module";const require=__makeRequire(import.meta.url);',
  },
  // Ink imports React's developer tools only when asked to. The benchmark runs in the checkout, beside Playwright.
  external: ["react-devtools-core", "playwright-core"],
  logLevel: "warning",
});
chmodSync(`dist/${name}.mjs`, 0o755);

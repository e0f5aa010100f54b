import { randomBytes } from "node:crypto";
import type { NextConfig } from "next";

/** scripts/export.mjs sets it, to build the site as plain files under this path. */
const exportBase = process.env.SIMPLECITY_EXPORT_BASE;
const basePath = exportBase?.replace(/\/$/, "") ?? "";

// A build reads this file in several processes, which inherit the first one's version.
process.env.SIMPLECITY_BUILD_VERSION ??= randomBytes(10).toString("hex");
const version = process.env.SIMPLECITY_BUILD_VERSION;

/** Each page is a folder with an index.html, which every file server finds. */
const plainFiles: NextConfig = { output: "export", trailingSlash: true, basePath };

/** An earlier build's service worker is still in public/. Not finding it makes a browser drop it. */
const development: NextConfig = {
  rewrites: async () => ({ beforeFiles: [{ source: "/sw.js", destination: "/no-worker" }] }),
};

const config: NextConfig = {
  env: { SITE_FORM: exportBase ? "files" : "served", SITE_BASE_PATH: basePath, SITE_VERSION: version },
  generateBuildId: () => version,
  transpilePackages: [
    "@simplecity/common",
    "@simplecity/engine",
    "@simplecity/grading",
    "@simplecity/sharing",
  ],
  // Every visitor gets a page's preview tags in its head, since chat apps are too many to list.
  htmlLimitedBots: /.*/,
  turbopack: {
    resolveAlias: {
      // The same decoder, built on the browser's own, and so smaller.
      "@exodus/bytes/encoding-lite.js": { browser: "@exodus/bytes/encoding-browser.js" },
      // Next's ES modules lack this one file.
      "../build/polyfills/polyfill-module": "next/dist/build/polyfills/polyfill-module",
      "zod/mini": { browser: "./scripts/zod-subset.mjs" },
    },
    rules: {
      "zod-subset.mjs": { loaders: ["./scripts/prebundle-loader.cjs"] },
      "*.js": {
        condition: {
          all: ["browser", "production", "foreign", { path: /\/next\/dist\/(esm\/)?(client|shared|lib)\// }],
        },
        loaders: ["./scripts/next-esm-loader.cjs"],
      },
    },
  },
  // A chunk that is minified whole compresses better.
  experimental: { turbopackMinifyBeforeChunking: false },
  images: { unoptimized: true },
  poweredByHeader: false,
  // `npm run typecheck` does this, with a compiler that Next cannot drive.
  typescript: { ignoreBuildErrors: true },
};

export default (phase: string): NextConfig => ({
  ...config,
  ...(exportBase && plainFiles),
  ...(phase === "phase-development-server" && development),
});

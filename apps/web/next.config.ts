import type { NextConfig } from "next";

const config: NextConfig = {
  transpilePackages: [
    "@simplecity/common",
    "@simplecity/engine",
    "@simplecity/grading",
    "@simplecity/sharing",
  ],
  // Every visitor gets a page's preview tags in its head, since chat apps are too many to list.
  htmlLimitedBots: /.*/,
  // The same decoder, built on the browser's own, and so smaller.
  turbopack: {
    resolveAlias: { "@exodus/bytes/encoding-lite.js": { browser: "@exodus/bytes/encoding-browser.js" } },
  },
  images: { unoptimized: true },
  poweredByHeader: false,
  // `npm run typecheck` does this, with a compiler that Next cannot drive.
  typescript: { ignoreBuildErrors: true },
};

export default config;

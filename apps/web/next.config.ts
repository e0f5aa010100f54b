import type { NextConfig } from "next";

const config: NextConfig = {
  transpilePackages: ["@simplecity/engine"],
  poweredByHeader: false,
  // `npm run typecheck` does this, with a compiler that Next cannot drive.
  typescript: { ignoreBuildErrors: true },
};

export default config;

// Bundles the service worker, with the list of all that it must keep.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { listFiles } from "./files.mjs";
import { writeManifest } from "./manifest.mjs";
import { standaloneRoutes, WEB } from "./routes.mjs";

/**
 * Adds the worker and the manifest to a site that Next has built.
 * @param {{ built: string, into: string, hasService: boolean }} site `built` is Next's `.next` folder
 */
export async function makeInstallable({ built, into, hasService }) {
  /** @type {import("../src/offline/release.ts").Release} */
  const release = {
    version: readFileSync(join(built, "BUILD_ID"), "utf8").trim(),
    hasService,
    routes: standaloneRoutes(),
    assets: listFiles(join(built, "static"))
      .filter((path) => !/\.(map|tsx?)$/.test(path))
      .map((path) => `_next/static/${path}`),
    extras: ["icon.svg", ...(await writeManifest(into))],
  };
  await build({
    entryPoints: [join(WEB, "src/offline/worker/main.ts")],
    outfile: join(into, "sw.js"),
    bundle: true,
    minify: true,
    target: "es2022",
    define: { RELEASE: JSON.stringify(release), "process.env.NODE_ENV": '"production"' },
    logLevel: "warning",
  });
}

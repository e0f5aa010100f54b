// Builds the site as plain files, from the same pages as the served one.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { listFiles } from "./files.mjs";
import { withPolicy } from "./policy.mjs";
import { SERVED_ONLY, WEB } from "./routes.mjs";
import { makeInstallable } from "./worker.mjs";

/**
 * Next always builds in its project's `.next`, which `npm run web` is using. So the project is copied, to
 * where it still finds its packages.
 * @param {string} copy
 */
function copyProject(copy) {
  const leftOut = SERVED_ONLY.map((name) => join(WEB, "src/app", name));
  for (const name of ["src", "scripts", "next.config.ts", "package.json"])
    cpSync(join(WEB, name), join(copy, name), { recursive: true, filter: (path) => !leftOut.includes(path) });
  writeFileSync(join(copy, "tsconfig.json"), JSON.stringify({ extends: "../tsconfig.json" }));
}

/**
 * @param {string} basePath
 * @returns {Promise<Map<string, Buffer> | undefined>} each file by its path, or nothing if Next failed
 */
export async function exportSite(basePath) {
  const copy = mkdtempSync(join(WEB, ".site-"));
  // Ctrl+C ends Next, and this process stays to remove the copy.
  const stay = () => {};
  process.on("SIGINT", stay);
  try {
    copyProject(copy);
    const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
    const { status } = spawnSync(process.execPath, [next, "build"], {
      cwd: copy,
      stdio: ["ignore", 2, 2],
      env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", SIMPLECITY_EXPORT_BASE: basePath || "/" },
    });
    if (status !== 0) return undefined;
    const out = join(copy, "out");
    await makeInstallable({ built: join(copy, ".next"), into: out, hasService: false });
    // Without it, GitHub Pages leaves out `_next`.
    writeFileSync(join(out, ".nojekyll"), "");
    return new Map(
      listFiles(out).map((path) => {
        const bytes = readFileSync(join(out, path));
        return [path, path.endsWith(".html") ? Buffer.from(withPolicy(bytes.toString())) : bytes];
      }),
    );
  } finally {
    rmSync(copy, { recursive: true, force: true });
    process.off("SIGINT", stay);
  }
}

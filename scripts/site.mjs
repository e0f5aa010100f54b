// Writes the site as plain files, for any static host.
import { INSTALL_COMMANDS, INSTALL_SITE, setUp } from "./setup.mjs";
import { parseArguments, USAGE } from "./site/arguments.mjs";
import { checkFolder, writeFolder } from "./site/folder.mjs";

/** @param {string[]} args */
async function main(args) {
  // npm runs a script in the project's root, wherever it was typed.
  const asked = parseArguments(args, process.env.INIT_CWD ?? process.cwd());
  if (!asked) return console.log(USAGE);
  const { folder, basePath } = asked;
  checkFolder(folder, ["index.html", "404.html", "sw.js"]);
  setUp(INSTALL_COMMANDS, INSTALL_SITE);
  console.error("Building the site as plain files...");
  const { exportSite } = await import("../apps/web/scripts/export.mjs");
  const files = await exportSite(basePath);
  if (!files) {
    console.error("The build failed, so nothing was written; its messages are above.");
    process.exit(3);
  }
  for (const path of writeFolder(folder, files))
    console.error(`Kept ${path}: the site no longer needs it, but it has been changed.`);
  console.log(`Wrote ${files.size} files to ${folder}`);
  console.log(`Publish that folder at ${basePath}/ on any static host. docs/publishing.md says how.`);
}

await main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});

// The command line: serve, backup and restore.
import { runCommand } from "@simplecity/common/node/command";
import { writeErr, writeOut } from "@simplecity/common/node/stdio";
import { Command } from "commander";
import { readSettings, typedPath } from "../settings.ts";
import type { Site } from "../site.ts";
import { backUp, restore } from "./database.ts";
import type { Serving } from "./serve.ts";

const SETTINGS = `
Settings, from the environment (docs/server.md explains them):
  PORT, HOST, SIMPLECITY_URL, SIMPLECITY_DATA, DATABASE_URL, SIMPLECITY_RATE_LIMIT,
  SIMPLECITY_QUOTA_MB, SIMPLECITY_ADMIN_TOKEN, SIMPLECITY_PROXIES`;

export async function runService(site: Site): Promise<void> {
  const program = new Command("npm run web --")
    .description("Serve the web game, and the service that shares cities.")
    .configureOutput({ writeOut, writeErr })
    .showHelpAfterError("(npm run web -- --help lists the options)")
    .exitOverride()
    .option("--lan", "serve the local network, and print its address with a QR code")
    .option("--dev", "reload the pages as their source changes")
    .addHelpText("after", SETTINGS)
    .action(async (options: Serving) => {
      const settings = readSettings(process.env, site.dataFolder);
      await (await import("./serve.ts")).serve(site, settings, options);
    });

  for (const [name, about, copy] of [
    ["backup", "copy every shared city to a new file; safe while servers run", backUp],
    ["restore", "add a backup's cities to the database; safe while servers run", restore],
  ] as const) {
    program
      .command(`${name} <file>`)
      .description(about)
      .action(async (file: string) =>
        writeOut(`${await copy(readSettings(process.env, site.dataFolder), typedPath(file))}\n`),
      );
  }

  await runCommand("The server", () => program.parseAsync());
}

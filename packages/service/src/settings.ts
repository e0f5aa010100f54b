// What the operator has set, from the environment.
import { join, resolve } from "node:path";
import { quote } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput } from "@simplecity/common/node/errors";
import { MEGABYTE } from "@simplecity/common/numbers";
import { parseServer } from "@simplecity/sharing/contract";

export interface Settings {
  host: string;
  port: number;
  /** The embedded database, which is not used when `databaseUrl` is set. */
  dataFile: string;
  databaseUrl?: string;
  publicUrl?: string;
  /** Uploads a minute for each client; 0 for no limit. */
  rateLimit: number;
  quotaBytes: number;
  adminToken?: string;
  /** The number of reverse proxies between a client and this server. */
  proxies: number;
}

/** Resolves a path from the folder where the operator typed it, since npm runs scripts in the project's root. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

export function readSettings(env: NodeJS.ProcessEnv, usualDataFolder: string): Settings {
  const text = (name: string): string | undefined => env[name]?.trim() || undefined;
  const number = (name: string, usual: number, most: number, form = /^\d+$/): number => {
    const typed = text(name) ?? String(usual);
    if (form.test(typed) && Number(typed) <= most) return Number(typed);
    throw new BadInput(
      `${name} is ${quote(typed)}, but must be a ${form.test("0.5") ? "" : "whole "}number from 0 to ${most}.`,
    );
  };
  const data = text("SIMPLECITY_DATA");
  const databaseUrl = text("DATABASE_URL");
  const publicUrl = text("SIMPLECITY_URL");
  // The error leaves out the value, which may hold a password.
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new BadInput(
      "DATABASE_URL must begin with postgres://. Leave it unset to use the embedded database.",
    );
  const server = publicUrl && orRefuse(parseServer(publicUrl), "SIMPLECITY_URL");
  if (server && server !== new URL(server).origin)
    throw new BadInput("SIMPLECITY_URL must have no path: the site is served from the root of its host.");
  return {
    host: text("HOST") ?? "127.0.0.1",
    port: number("PORT", 3000, 65535),
    dataFile: join(data ? typedPath(data) : usualDataFolder, "simplecity.db"),
    databaseUrl,
    publicUrl: server,
    rateLimit: number("SIMPLECITY_RATE_LIMIT", 120, 1_000_000_000),
    quotaBytes: Math.floor(number("SIMPLECITY_QUOTA_MB", 2048, 1_000_000_000, /^\d+(\.\d+)?$/) * MEGABYTE),
    adminToken: text("SIMPLECITY_ADMIN_TOKEN"),
    proxies: number("SIMPLECITY_PROXIES", 0, 9),
  };
}

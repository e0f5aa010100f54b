// The built server, as `npm run web` starts it, on a port and a database of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Whatever the developer has set for a real server must not reach one that a test starts. */
export const SERVER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(SIMPLECITY_|DATABASE_URL$|HOST$|PORT$)/.test(name)),
);

export interface Server {
  url: string;
  pid: number;
  log(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export async function startServer(
  root: string,
  env: Record<string, string> = {},
  args: string[] = [],
  /** A command that ends by becoming the server. */
  wrapper: string[] = [],
): Promise<Server> {
  const data = mkdtempSync(join(tmpdir(), "simplecity-data-"));
  const [command = "", ...rest] = [...wrapper, process.execPath, join(root, "scripts/web.mjs"), ...args];
  const child = spawn(command, rest, {
    env: { ...SERVER_ENV, PORT: "0", SIMPLECITY_DATA: data, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const ended = once(child, "close").then(() => rmSync(data, { recursive: true, force: true }));
  let log = "";
  const url = await new Promise<string>((resolve, reject) => {
    const hear = (text: Buffer): void => {
      log += text;
      const [own] = /http:\/\/127\.0\.0\.1:\d+/.exec(log) ?? [];
      if (own && log.includes("To share from")) resolve(own);
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    void ended.then(() => reject(new Error(`The server ended with ${child.exitCode}: ${log}`)));
  });
  return {
    url,
    pid: child.pid as number,
    log: () => log,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}

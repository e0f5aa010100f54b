// The site as plain files, and a file server that knows nothing of it.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";

export async function writePlainSite(root: string, folder: string, base: string): Promise<void> {
  await promisify(execFile)("npm", ["run", "site", "--", folder, "--base", base], { cwd: root });
}

export async function serveFiles(folder: string): Promise<{ url: string; stop(): Promise<unknown> }> {
  const args = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", folder];
  const child = spawn("python3", args, { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "close");
  const [said] = await Promise.race([once(child.stdout, "data"), ended]);
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(said)) ?? [];
  if (!url) throw new Error(`Python's file server did not start: ${said}`);
  return {
    url,
    stop() {
      child.kill();
      return ended;
    },
  };
}

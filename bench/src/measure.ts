import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const GAME = join(ROOT, "apps/tui/dist/simplecity.mjs");
export const GRADER = join(ROOT, "apps/grader/dist/simplecity-grader.mjs");

/** The sandbox command for a baseline, so that it is isolated as the grader's programs are. */
export const SANDBOX =
  "bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL --ro-bind /usr /usr --symlink usr/bin /bin " +
  "--symlink usr/lib /lib --symlink usr/lib64 /lib64 --proc /proc --dev /dev --tmpfs /tmp";

/** One measured figure beside its target. */
export interface Figure {
  work: string;
  value: number;
  unit: string;
  /** The target is either a maximum or a minimum. */
  most?: number;
  least?: number;
  /** What the figure was worked out from. */
  basis?: string;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function milliseconds(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function medianOf(runs: number, work: () => void): number {
  return median(Array.from({ length: runs }, () => milliseconds(work)));
}

export function scratchFolder(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "simplecity-bench-"));
  process.setMaxListeners(0).on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Makes a Node process tell its peak memory, in kilobytes, as its last line on stderr. */
export const REPORT_MEMORY = [
  "--import",
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))',
];

export function peakMegabytes(stderr: string): number {
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}

/** Extra certificates add tens of milliseconds to every start of Node, which would flatter each ratio. */
export const PLAIN_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

/** Runs Node to its end, with its output going to `out.txt` in the folder. */
export function timeNode(
  args: string[],
  cwd: string,
  input = "",
  status = 0,
): { ms: number; stderr: string } {
  const out = openSync(join(cwd, "out.txt"), "w");
  const start = performance.now();
  const run = spawnSync(process.execPath, args, {
    cwd,
    env: PLAIN_ENV,
    input,
    stdio: ["pipe", out, "pipe"],
    encoding: "utf8",
  });
  const ms = performance.now() - start;
  closeSync(out);
  if (run.status !== status)
    throw new Error(`node ${args.join(" ")} exited with ${run.status}: ${run.stderr}`);
  return { ms, stderr: run.stderr };
}

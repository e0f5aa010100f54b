// Isolation with bubblewrap: no network, and no files but the system's and those that are granted.
import { spawnSync } from "node:child_process";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, sep } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { fs } from "@simplecity/common/node/fs";
import { warn } from "../messages.ts";
import { scratchRoot } from "./scratch.ts";
import { guardExit } from "./watch.ts";

const TMP_BYTES = 512 * 1024 * 1024;
const NOBODY = 65534;

export interface Sandbox {
  /** The command line that isolates, up to the folders of one run. Empty without isolation. */
  prefix: string[];
  /** What no program may see, even inside a folder that it may read. */
  secrets: string[];
  /** Without isolation, the user that programs run as, if the grader can choose one. */
  user?: number;
  /** What to put before a command so that its addresses, and so any memory that it forgot to set, are the same on every run. */
  steadyAddresses: string[];
}

export interface Access {
  /** The one folder that it may write in, and starts in. */
  cwd: string;
  readable: readonly string[];
}

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

function systemMounts(): string[] {
  const toolSettings = fs
    .readdirSync("/etc")
    .filter((name) => /^(alternatives|ld\.so\..*|java.*|python.*|crypto-policies)$/.test(name));
  return [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    ...toolSettings.map((name) => `/etc/${name}`),
  ].flatMap((path) => {
    const stats = fs.lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return [];
    return stats.isSymbolicLink() ? ["--symlink", fs.readlinkSync(path), path] : ["--ro-bind", path, path];
  });
}

/** The command line that works on this machine, or why none does. */
function probe(): string[] | string {
  if (process.platform !== "linux") return "bubblewrap runs only on Linux";
  const bwrap = findProgram("bwrap");
  if (!bwrap) return "bubblewrap is not installed (on Debian or Ubuntu: apt-get install bubblewrap)";
  const base = [
    bwrap,
    "--unshare-all",
    "--die-with-parent",
    "--new-session",
    "--cap-drop",
    "ALL",
    ...systemMounts(),
    "--proc",
    "/proc",
    "--dev",
    "/dev",
  ];
  let complaint = "";
  // Older versions cannot bound a tmpfs.
  for (const prefix of [
    [...base, "--size", String(TMP_BYTES), "--tmpfs", "/tmp"],
    [...base, "--tmpfs", "/tmp"],
  ]) {
    const trial = spawnSync(bwrap, [...prefix.slice(1), "/bin/sh", "-c", ":"], {
      encoding: "utf8",
      timeout: 30_000,
    });
    if (trial.status === 0) return prefix;
    complaint = printable((trial.stderr ?? "").trim());
  }
  return (
    `bubblewrap does not work here (${complaint}). On Ubuntu 24.04, AppArmor stops it for users other than root: ` +
    "run the grader with sudo, or first run sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0"
  );
}

/** `staged` says that every program will lie in the scratch folder, where another user can run it. */
export function openSandbox(
  secrets: readonly string[],
  options: { isolation?: boolean; staged?: boolean },
): Sandbox {
  guardExit();
  const found = options.isolation === false ? "--no-isolation was given" : probe();
  const real = secrets.filter((path) => fs.existsSync(path)).map((path) => fs.realpathSync(path));
  const steadyAddresses = spawnSync("setarch", ["-R", "true"]).status === 0 ? ["setarch", "-R"] : [];
  if (typeof found !== "string") return { prefix: found, secrets: [...real, scratchRoot()], steadyAddresses };
  const user = options.staged && process.getuid?.() === 0 ? NOBODY : undefined;
  warn(
    `Programs are NOT isolated: ${found}. Time, memory, output and processes are still limited, but a program ` +
      `can use the network, and any file that ${user ? 'the user "nobody"' : "you"} can.`,
  );
  return { prefix: [], secrets: [], user, steadyAddresses };
}

/** A command line that runs `argv` with only this access. */
export function confined(
  { prefix, secrets }: Sandbox,
  { cwd, readable }: Access,
  argv: readonly string[],
): string[] {
  if (prefix.length === 0) return [...argv];
  const bind = (paths: readonly string[]): string[] => paths.flatMap((path) => ["--ro-bind", path, path]);
  const exposed = secrets.filter((secret) =>
    ["/usr", ...readable].some((folder) => isWithin(secret, folder)),
  );
  const masks = exposed.flatMap((secret) =>
    fs.statSync(secret).isDirectory() ? ["--tmpfs", secret] : ["--ro-bind", "/dev/null", secret],
  );
  const isInside = (path: string): boolean =>
    exposed.some((secret) => path !== secret && isWithin(path, secret));
  return [
    ...prefix,
    ...bind(readable.filter((path) => !isInside(path))),
    ...masks,
    ...bind(readable.filter(isInside)),
    ...["--bind", cwd, cwd, "--remount-ro", "/", "--chdir", cwd, "--"],
    ...argv,
  ];
}

/** ccache and its like stand in for the compilers, and call the next of that name, which may be a wrapper of ours. */
function isCompilerCache(folder: string): boolean {
  const isStandIn = (path: string): boolean =>
    fs.existsSync(path) && /^(s?ccache|distcc|icecc)$/.test(basename(fs.realpathSync(path)));
  return (
    !/^\/(usr\/)?bin\/?$/.test(folder) &&
    ["cc", "c++", "gcc", "g++"].some((name) => isStandIn(join(folder, name)))
  );
}

let folders: string[] | undefined;

export function searchPath(): string[] {
  folders ??= (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !isCompilerCache(folder));
  return folders;
}

export function isProgram(path: string): boolean {
  try {
    // Most paths that are tried do not exist, and an exception for each is slow.
    if (!fs.statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    fs.accessSync(path, fs.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findProgram(name: string): string | undefined {
  return searchPath()
    .map((folder) => join(folder, name))
    .find(isProgram);
}

/** The folder around a file, unless that would show far more than the file. */
export function surroundingsOf(path: string): string {
  const folder = dirname(path);
  return [homedir(), tmpdir(), "/tmp"].some((broad) => isWithin(broad, folder)) ? path : folder;
}

/** What a command's words need from outside the system's folders: a Python or a Node of the user's own. */
export function toolchainsFor(words: readonly string[]): string[] {
  const programs = words.filter((word) => /^[\w.+-]+$/.test(word)).flatMap((word) => findProgram(word) ?? []);
  const outside = programs
    .flatMap((path) => [path, fs.realpathSync(path)])
    .filter((path) => !/^\/(usr|s?bin|lib)\//.test(path));
  const homes = outside
    .map(surroundingsOf)
    .map((path) => (/^(bin|shims)$/.test(basename(path)) ? surroundingsOf(path) : path));
  return [...new Set(homes)];
}

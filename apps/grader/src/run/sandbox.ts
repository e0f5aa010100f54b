// Isolation with bubblewrap: no network, and no files but the system's and those that are granted.
import { spawnSync } from "node:child_process";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { BadInput } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { fail, type Result } from "@simplecity/common/result";
import { warn } from "../messages.ts";
import { ALL_BUT_USERS, EVERY_NAMESPACE, isolatingPrefix } from "./bubblewrap.ts";
import { scratchRoot } from "./scratch.ts";
import { installExitHandlers } from "./watch.ts";

const NOBODY = 65534;

export interface Sandbox {
  /** Bubblewrap's command line, without the mounts for one run. Empty without isolation. */
  prefix: string[];
  /** For root, another prefix that can also mount files in a user's private folder, if the machine allows it. */
  rootPrefix?(): string[] | undefined;
  /** Paths that are hidden even inside a folder that a program may read. */
  secrets: string[];
  /** Without isolation, the user that programs run as, if the grader can choose one. */
  user?: number;
  /** What to put before a command so that its addresses, and so any memory that it forgot to set, are the same on every run. */
  noAslrPrefix: string[];
}

export interface Access {
  /** The one folder that it may write in, and starts in. */
  cwd: string;
  readable: readonly string[];
}

export function isIsolated({ prefix }: Sandbox): boolean {
  return prefix.length > 0;
}

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

interface SandboxOptions {
  /** False for `--no-isolation`. */
  isolation?: boolean;
  /** Goes on with a warning where programs cannot be isolated: for one's own program, or in a container of its own. */
  allowUnisolated?: boolean;
  /** Set if every program is built in the scratch folder, where another user can run it. */
  staged?: boolean;
}

function rootPrefix(staged: boolean | undefined): Sandbox["rootPrefix"] {
  if (process.getuid?.() !== 0) return undefined;
  let found: Result<string[]> | undefined;
  return () => {
    found ??= isolatingPrefix(findProgram("bwrap"), ALL_BUT_USERS);
    // One's own program, under sudo, is in files that only their owner may read. They are still mounted read-only.
    return found.ok ? [...found.value, ...(staged ? [] : ["--cap-add", "CAP_DAC_OVERRIDE"])] : undefined;
  };
}

/** Throws `BadInput` where programs cannot be isolated, unless the options allow that. */
export function openSandbox(secrets: readonly string[], options: SandboxOptions): Sandbox {
  installExitHandlers();
  const found =
    options.isolation === false
      ? fail("--no-isolation was given")
      : isolatingPrefix(findProgram("bwrap"), EVERY_NAMESPACE);
  const noAslrPrefix = spawnSync("setarch", ["-R", "true"]).status === 0 ? ["setarch", "-R"] : [];
  if (found.ok) {
    const real = secrets.map((path) => (fs.existsSync(path) ? fs.realpathSync(path) : resolve(path)));
    return {
      prefix: found.value,
      rootPrefix: rootPrefix(options.staged),
      secrets: [...real, scratchRoot()],
      noAslrPrefix,
    };
  }
  if (options.isolation !== false && !options.allowUnisolated)
    throw new BadInput(
      `Nothing was run, because programs cannot be isolated: ${found.error}.\n` +
        "Without isolation, a submission could read its classmates' work and change your files, marks included. " +
        "To go ahead all the same, give --no-isolation.",
    );
  const user = options.staged && process.getuid?.() === 0 ? NOBODY : undefined;
  warn(
    `Programs are NOT isolated: ${found.error}. Time, memory, output and processes are still limited, but a program ` +
      `can use the network, and any file that ${user ? 'the user "nobody"' : "you"} can.`,
  );
  return { prefix: [], secrets: [], user, noAslrPrefix };
}

/** Whether a file, or a folder on the way to it, belongs to a user other than root. */
function isAnotherUsers(path: string): boolean {
  if (path === dirname(path)) return false;
  return Boolean(fs.statSync(path, { throwIfNoEntry: false })?.uid) || isAnotherUsers(dirname(path));
}

/** Where each secret would show, given that a folder may be mounted under the name of a link to it. */
function exposedSecrets(secrets: readonly string[], readable: readonly string[]): string[] {
  const places = ["/usr", ...readable].flatMap((folder) => {
    const real = fs.existsSync(folder) ? fs.realpathSync.native(folder) : folder;
    return secrets
      .filter((secret) => isWithin(secret, real))
      .map((secret) => join(folder, relative(real, secret)));
  });
  return [...new Set(places)].filter((place) => fs.existsSync(place));
}

/** A command line that runs `argv` with only this access. */
export function confined(
  { prefix, rootPrefix, secrets }: Sandbox,
  { cwd, readable }: Access,
  argv: readonly string[],
): string[] {
  if (prefix.length === 0) return [...argv];
  const bind = (paths: readonly string[]): string[] => paths.flatMap((path) => ["--ro-bind", path, path]);
  const exposed = exposedSecrets(secrets, readable);
  const masks = exposed.flatMap((secret) =>
    fs.statSync(secret).isDirectory() ? ["--tmpfs", secret] : ["--ro-bind", "/dev/null", secret],
  );
  const isInside = (path: string): boolean =>
    exposed.some((secret) => path !== secret && isWithin(path, secret));
  return [
    ...((rootPrefix && [cwd, ...readable].some(isAnotherUsers) && rootPrefix()) || prefix),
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
export function safeParentOf(path: string): string {
  const folder = dirname(path);
  return [homedir(), tmpdir(), "/tmp"].some((broad) => isWithin(broad, folder)) ? path : folder;
}

/** The folders outside the system's that a command needs, such as the user's own Python or Node. */
export function toolchainsFor(words: readonly string[]): string[] {
  const programs = words.filter((word) => /^[\w.+-]+$/.test(word)).flatMap((word) => findProgram(word) ?? []);
  const outside = programs
    .flatMap((path) => [path, fs.realpathSync(path)])
    .filter((path) => !/^\/(usr|s?bin|lib)\//.test(path));
  const homes = outside
    .map(safeParentOf)
    .map((path) => (/^(bin|shims)$/.test(basename(path)) ? safeParentOf(path) : path));
  return [...new Set(homes)];
}

// Finds the bubblewrap command line that isolates on this machine, and proves that it does.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { fs } from "@simplecity/common/node/fs";
import { fail, ok, type Result } from "@simplecity/common/result";
import { removeTree, scratchFolder } from "./scratch.ts";

const TMP_BYTES = 512 * 1024 * 1024;
const APPARMOR_SWITCH = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";

export const EVERY_NAMESPACE = ["--unshare-all"];
/** Only root can do without a user namespace. Inside one, it cannot pass through another user's private folder. */
export const ALL_BUT_USERS = ["ipc", "pid", "net", "uts", "cgroup-try"].map((name) => `--unshare-${name}`);

/** Prints its namespaces, and each thing that it should not be able to do. */
const SELF_TEST = `PATH=/usr/bin:/bin
[ -e "$1" ] && echo sees
( : > "$2/written" ) 2>/dev/null
ls -l /proc/self/ns/net /proc/self/ns/pid`;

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

function remedy(): string {
  if (fs.existsSync(APPARMOR_SWITCH) && fs.readFileSync(APPARMOR_SWITCH, "utf8").trim() === "1")
    return (
      "AppArmor restricts it, as on Ubuntu 24.04. To lift that until the machine restarts, run: " +
      "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0"
    );
  return (
    "It needs the right to make namespaces. Use a Linux machine or a virtual machine that allows user namespaces, " +
    "or start the container with --privileged"
  );
}

/** Checks that bubblewrap really isolates. A site's wrapper around it, or an emulated kernel, may ignore its flags. */
function selfTest([bwrap = "", ...flags]: readonly string[]): Result<void> {
  const folder = scratchFolder(new Map(["hidden", "shown/file"].map((name) => [name, new Uint8Array()])));
  const shown = join(folder, "shown");
  try {
    const script = ["/bin/sh", "-c", SELF_TEST, "sh", join(folder, "hidden"), shown];
    const result = spawnSync(bwrap, [...flags, "--ro-bind", shown, shown, "--", ...script], {
      encoding: "utf8",
      timeout: 60_000,
    });
    if (result.status !== 0) {
      const complaint = printable((result.stderr ?? "").trim() || "it gave no reason");
      return fail(`bubblewrap does not work here (${complaint}). ${remedy()}`);
    }
    const shares = (name: string): boolean =>
      result.stdout.includes(fs.readlinkSync(`/proc/self/ns/${name}`));
    const leak = [
      !result.stdout.includes("net:[") && "does not run the program that it is given",
      result.stdout.startsWith("sees") && "lets a program see files that it was not given",
      fs.existsSync(join(shown, "written")) && "lets a program write where it may only read",
      shares("net") && "leaves a program on the network",
      shares("pid") && "lets a program reach other processes",
    ].find(Boolean);
    return leak
      ? fail(`${printable(bwrap)} starts, but ${leak}. Put the system's own bubblewrap first on the PATH`)
      : ok(undefined);
  } finally {
    removeTree(folder);
  }
}

/** Returns bubblewrap's command line, without the mounts for one run. An error says how to fix the machine. */
export function isolatingPrefix(bwrap: string | undefined, namespaces: readonly string[]): Result<string[]> {
  if (process.platform !== "linux")
    return fail("bubblewrap runs only on Linux. Use a Linux machine or a virtual machine");
  if (!bwrap)
    return fail(
      "bubblewrap is not installed. Run: sudo apt-get install bubblewrap (on Fedora, dnf install bubblewrap)",
    );
  const base = [
    ...[bwrap, ...namespaces, "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...[...systemMounts(), "--proc", "/proc", "--dev", "/dev"],
  ];
  const bounded = [...base, "--size", String(TMP_BYTES), "--tmpfs", "/tmp"];
  if (selfTest(bounded).ok) return ok(bounded);
  // Older versions cannot bound a tmpfs.
  const unbounded = [...base, "--tmpfs", "/tmp"];
  const proof = selfTest(unbounded);
  return proof.ok ? ok(unbounded) : proof;
}

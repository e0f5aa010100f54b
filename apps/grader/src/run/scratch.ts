// The one temporary folder under which everything is unpacked, built and run.

import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fs } from "@simplecity/common/node/fs";
import { isRunning } from "@simplecity/common/node/processes";
import type { Folder } from "@simplecity/engine/dialogues";

const PREFIX = "simplecity-grader-";

let root: string | undefined;

export function removeTree(path: string): void {
  try {
    fs.rmSync(path, { recursive: true, force: true });
  } catch {
    // A program may have locked its folders, or nested them deeper than Node can follow.
    spawnSync("chmod", ["-R", "u+rwX", path]);
    spawnSync("rm", ["-rf", path]);
  }
}

/** A grader that was killed outright could not tidy up, so the next one does. */
function removeAbandoned(): void {
  for (const name of fs.readdirSync(tmpdir())) {
    const pid = new RegExp(`^${PREFIX}(\\d+)-\\w{6}$`).exec(name)?.[1];
    const path = join(tmpdir(), name);
    if (
      pid &&
      !isRunning(Number(pid)) &&
      fs.lstatSync(path, { throwIfNoEntry: false })?.uid === process.getuid?.()
    )
      removeTree(path);
  }
}

export function scratchRoot(): string {
  if (root) return root;
  removeAbandoned();
  root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`)));
  // Another user may pass through it, but not list it.
  fs.chmodSync(root, 0o711);
  process.on("exit", () => removeTree(root as string));
  return root;
}

/** A path that nothing has yet. All are of one length, so that a program's memory is laid out alike on every run. */
export function scratchPath(): string {
  return join(scratchRoot(), randomBytes(8).toString("hex"));
}

/** A new folder with these files, owned by `owner` if one is given. */
export function scratchFolder(files: Folder, owner?: number): string {
  const folder = scratchPath();
  fs.mkdirSync(folder);
  for (const [name, bytes] of files) {
    if (name.includes("/")) fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), bytes, {
      mode: bytes[0] === 0x23 && bytes[1] === 0x21 ? 0o755 : 0o644,
    });
  }
  if (owner !== undefined) {
    for (const name of ["", ...fs.readdirSync(folder, { recursive: true, encoding: "utf8" })])
      fs.chownSync(join(folder, name), owner, owner);
  }
  return folder;
}

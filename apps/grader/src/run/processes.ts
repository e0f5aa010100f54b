// Reads processes' CPU time and memory, and kills a run's processes.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { fs } from "@simplecity/common/node/fs";
import { asUser, childrenOf, readProc, threadsOf } from "./proc.ts";

export interface ProcessRow {
  pid: number;
  parent: number;
  group: number;
  /** Running, or waiting only for a processor or a disk. */
  busy: boolean;
  /** Its own, and that of the children that it has waited for. */
  cpuSeconds: number;
  bytes: number;
}

const TICKS_A_SECOND = 100;
const PAGE_BYTES = 4096;
const MOST_KILLING_ROUNDS = 100;

function pids(): string[] {
  return fs.readdirSync("/proc").filter((name) => /^\d+$/.test(name));
}

/** Empty if the process has ended. */
function rowOf(pid: number): ProcessRow[] {
  let stat: string;
  try {
    stat = readProc(`/proc/${pid}/stat`);
  } catch {
    return [];
  }
  // The fields follow the program's name, which may hold anything.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  const [state = "", parent, group] = fields;
  const usage = { cpuSeconds: ticks / TICKS_A_SECOND, bytes: Number(fields[21]) * PAGE_BYTES };
  return [{ pid, parent: Number(parent), group: Number(group), busy: "RD".includes(state), ...usage }];
}

function orNone<Item>(list: () => Item[]): Item[] {
  try {
    return list();
  } catch {
    // It has ended.
    return [];
  }
}

/** A process and its descendants, at far less cost than the whole table. In a sandbox, orphans stay among them. */
export function treeOf(leader: number): ProcessRow[] {
  const family = new Set([leader]);
  for (const pid of family)
    for (const thread of orNone(() => threadsOf(pid)))
      for (const child of orNone(() => childrenOf(thread))) family.add(child);
  return [...family].flatMap(rowOf);
}

/** For systems with no /proc, such as macOS. */
export function fromPs(): ProcessRow[] {
  const table =
    spawnSync("ps", ["-A", "-o", "pid=,ppid=,pgid=,state=,time=,rss="], { encoding: "utf8" }).stdout ?? "";
  return table
    .trim()
    .split("\n")
    .map((line) => {
      const [pid, parent, group, state = "", time = "", kilobytes] = line.trim().split(/\s+/);
      const cpuSeconds = time.split(":").reduce((sum, part) => sum * 60 + (Number(part) || 0), 0);
      return {
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
        busy: /^[RDU]/.test(state),
        cpuSeconds,
        bytes: Number(kilobytes) * 1024,
      };
    });
}

export function processTable(): ProcessRow[] {
  return process.platform === "linux" ? pids().map(Number).flatMap(rowOf) : fromPs();
}

/** A process, its group, and all their descendants. */
export function familyOf(leader: number, table: readonly ProcessRow[]): ProcessRow[] {
  const family = new Set(table.filter(({ pid, group }) => pid === leader || group === leader));
  for (const member of family) for (const row of table) if (row.parent === member.pid) family.add(row);
  return [...family];
}

/** A negative number is a whole group. */
export function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Identifies a run's processes when there is no sandbox, since a child can leave its process group. */
export interface ProcessTag {
  /** A variable of its environment, with its value. A child can drop it, and only the same user can read it. */
  variable: string;
  /** Its limit on resident memory, which Linux ignores, every child inherits, and any user can read. */
  kilobytes: number;
  /** The user that it runs as, if that is another. */
  user?: number;
}

export function processTag(variable: string, user?: number): ProcessTag {
  return { variable, user, kilobytes: randomInt(2 ** 40, 2 ** 42) };
}

function taggedProcesses({ variable, kilobytes, user }: ProcessTag): string[] {
  const holds = (path: string, text: string): boolean => {
    try {
      return readProc(path).includes(text);
    } catch {
      // It has ended, or is another user's.
      return false;
    }
  };
  const all = pids();
  return asUser(user, () =>
    all.filter(
      (pid) =>
        holds(`/proc/${pid}/limits`, ` ${kilobytes * 1024} `) ||
        holds(`/proc/${pid}/environ`, `${variable}\0`),
    ),
  );
}

export function killTagged(tag: ProcessTag): void {
  if (process.platform !== "linux") return;
  const killed = new Set<string>();
  // One may start another between being found and being killed.
  for (let round = 0; round < MOST_KILLING_ROUNDS; round++) {
    const found = taggedProcesses(tag).filter((pid) => !killed.has(pid));
    if (found.length === 0) return;
    for (const pid of found) {
      kill(Number(pid));
      killed.add(pid);
    }
  }
}

// `--backup` and `--restore`, for scripts.
import { printable } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { writeErr, writeOut } from "@simplecity/common/node/stdio";
import { openStores } from "../storage/stores.ts";
import { backUpTo, restoreFrom } from "./files.ts";

/** The exit status is 1 if some records could not be copied. */
export async function runBackup(way: "backup" | "restore", path: string): Promise<void> {
  const stores = openStores();
  const { notes, problems } = orRefuse(await (way === "backup" ? backUpTo : restoreFrom)(stores, path));
  for (const note of notes) writeOut(`${printable(note)}\n`);
  for (const problem of problems) writeErr(`${printable(problem)}\n`);
  if (problems.length > 0 || stores.damageLog.list().length > 0) process.exitCode = 1;
}

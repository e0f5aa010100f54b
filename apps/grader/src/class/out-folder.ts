// One run at a time may write to a folder of results.
import { join } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { isRunning } from "@simplecity/common/node/processes";
import { guardExit } from "../run/watch.ts";

const LOCK = /^\.grading-(\d+)$/;

/** Each run leaves its own mark, and then looks for others'. Two that start together may both be refused, but never both run. */
export function claimFolder(out: string): void {
  const own = join(out, `.grading-${process.pid}`);
  guardExit();
  try {
    fs.mkdirSync(out, { recursive: true });
    fs.writeFileSync(own, "");
  } catch (error) {
    throw new BadInput(`Could not write in ${fileLabel(out)}: ${causeOf(error)}.`);
  }
  process.on("exit", () => fs.rmSync(own, { force: true }));
  const started = (name: string): number =>
    fs.statSync(join(out, name), { throwIfNoEntry: false })?.mtimeMs ?? Number.POSITIVE_INFINITY;
  for (const name of fs.readdirSync(out)) {
    const pid = Number(LOCK.exec(name)?.[1] ?? process.pid);
    if (pid === process.pid) continue;
    if (!isRunning(pid)) fs.rmSync(join(out, name), { force: true });
    else if (started(name) <= fs.statSync(own).mtimeMs)
      throw new BadInput(
        `Another run (process ${pid}) is writing to ${fileLabel(out)}. Wait for it, or choose another --out. If there is none, remove ${name} there.`,
      );
  }
}

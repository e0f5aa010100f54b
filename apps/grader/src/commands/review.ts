import { fileLabel } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { writeOut } from "@simplecity/common/node/stdio";
import { openFolder } from "../class/open-folder.ts";
import { RecordStore } from "../record/store.ts";
import { serve } from "../review/server.ts";
import { ReviewSession } from "../review/session.ts";
import { finishBeforeExit } from "../run/watch.ts";

export async function review(out: string, options: { port?: number; isolation?: boolean }): Promise<void> {
  const store = new RecordStore(out);
  const { record, remarks } = await openFolder(out, store);
  if (!record)
    throw new BadInput(`${fileLabel(out)} has no class to review. Give the folder that was grade's --out.`);
  const session = new ReviewSession(out, store, options.isolation);
  await session.start();
  const address = await serve(session, options.port ?? 0);
  finishBeforeExit(() => session.finish());
  const lines = [...remarks, "Open this address, and keep it from students:", "", `  ${address}`, ""];
  writeOut(
    `${lines.join("\n")}\nEach decision is saved in ${fileLabel(out)} as you make it. Ctrl-C stops.\n`,
  );
}

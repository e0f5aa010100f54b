import { orRefuse } from "@simplecity/common/node/command";
import { writeErr, writeOut } from "@simplecity/common/node/stdio";
import { exportCity, exportWarning } from "@simplecity/engine";
import { type Options, openArgument } from "./options.ts";

export async function printExport(source: string, options: Options): Promise<void> {
  const { history, notices, turn } = await openArgument(source, options);
  if (turn !== undefined) history.seek(history.positionOfTurn(turn));
  const [file] = orRefuse(exportCity(history, "city"));
  for (const notice of [...notices, exportWarning(history)]) if (notice) writeErr(`Warning: ${notice}\n`);
  writeOut(file?.text ?? "");
}

import { exportCity } from "@simplecity/engine";
import { orRefuse, writeErr, writeOut } from "@simplecity/engine/node";
import { openPath } from "@simplecity/engine/node/open";
import { type Options, variantOf } from "./options.ts";

export function printExport(path: string, options: Options): void {
  const { history, notices } = orRefuse(openPath(path, variantOf(options)));
  const [file] = orRefuse(exportCity(history, "city"));
  for (const notice of notices) writeErr(`Warning: ${notice}\n`);
  writeOut(file?.text ?? "");
}

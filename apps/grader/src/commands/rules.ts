import { writeOut } from "@simplecity/common/node/stdio";
import { makeVariant } from "@simplecity/engine";
import type { GameOptions } from "../options.ts";
import { variantFor } from "../variant.ts";

export function rules(options: GameOptions): void {
  writeOut(makeVariant(variantFor(options)));
}

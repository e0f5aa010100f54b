import { writeOut } from "@simplecity/common/node/stdio";
import { makeVariant } from "@simplecity/engine";
import { variantFor } from "../variant.ts";
import type { GameOptions } from "../vocabulary.ts";

export function rules(options: GameOptions): void {
  writeOut(makeVariant(variantFor(options)));
}

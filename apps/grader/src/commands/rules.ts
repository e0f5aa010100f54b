import { makeRules } from "@simplecity/engine";
import { writeOut } from "@simplecity/engine/node";
import { variantFor } from "../variant.ts";
import type { GameOptions } from "../vocabulary.ts";

export function rules(options: GameOptions): void {
  writeOut(makeRules(variantFor(options)));
}

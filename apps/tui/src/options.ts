import type { Variant } from "@simplecity/engine";
import { orRefuse, readRules } from "@simplecity/engine/node";

export interface Options {
  game?: string;
  rules?: string;
  plain?: boolean;
  ascii?: boolean;
}

export function variantOf({ rules, game }: Options): Variant | undefined {
  return rules === undefined ? undefined : orRefuse(readRules(rules, game));
}

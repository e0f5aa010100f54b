import type { Variant } from "@simplecity/engine";
import { orRefuse } from "@simplecity/engine/node";
import { readRules } from "@simplecity/engine/node/open";

export interface Options {
  game?: string;
  rules?: string;
  plain?: boolean;
  ascii?: boolean;
}

export function variantOf({ rules, game }: Options): Variant | undefined {
  return rules === undefined ? undefined : orRefuse(readRules(rules, game));
}

// Released exports of the main entry point that have moved or been renamed. Nothing in this project uses them.
export {
  /** @deprecated It is not about games. */
  decodeText,
  /** @deprecated It is not about games. */
  encodeText,
  /** @deprecated It is not about games. */
  joinBytes,
  /** @deprecated It is not about games. */
  toUtf8,
} from "@simplecity/common/encoding";
export {
  /** @deprecated It is not about games. */
  fileLabel,
  /** @deprecated It is not about games. */
  printable,
  /** @deprecated It is not about games. */
  quote,
  /** @deprecated It is not about games. */
  shorten,
} from "@simplecity/common/escaping";
export {
  /** @deprecated It is not about games. */
  parseJson,
  /** @deprecated It is not about games. */
  validate,
} from "@simplecity/common/json";
export {
  /** @deprecated It is not about games. */
  clamp,
  /** @deprecated It is not about games. */
  grouped,
  /** @deprecated It is not about games. */
  MEGABYTE,
} from "@simplecity/common/numbers";
export {
  /** @deprecated It is not about games. */
  counted,
  /** @deprecated It is not about games. */
  listed,
  /** @deprecated It is not about games. */
  timeAgo,
  /** @deprecated It is not about games. */
  unusedName,
} from "@simplecity/common/phrases";
export {
  /** @deprecated It is not about games. */
  fail,
  /** @deprecated It is not about games. */
  ok,
  /** @deprecated It is not about games. */
  pastLimit,
} from "@simplecity/common/result";
export {
  /** @deprecated Use `MAX_VARIANT_BYTES`. */
  MAX_VARIANT_BYTES as MAX_RULES_BYTES,
  /** @deprecated Use `makeVariant`. */
  makeVariant as makeRules,
  /** @deprecated Use `parseVariant`. */
  parseVariant as parseRules,
} from "../saves/variant.ts";

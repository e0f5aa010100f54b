// The entry point for playing. It imports none of the others.
export { applyToCity, type ClassicAction } from "./classic/actions.ts";
export { makeCityFile, parseCityFile } from "./classic/course-file.ts";
export { classicRules } from "./classic/rules.ts";
export { STANDARD_CLASSIC } from "./classic/settings.ts";
export { type City, copyCity, startCity } from "./classic/state.ts";
export { fail, ok, type Refusal, type Result } from "./core/result.ts";
export { applyToRegion, type RegionAction } from "./region/actions.ts";
export { makeConfig, parseConfig } from "./region/config-file.ts";
export { makeLayout, parseLayout } from "./region/layout-file.ts";
export { regionRules } from "./region/rules.ts";
export { STANDARD_REGION } from "./region/settings.ts";
export { copyRegion, type Region, startRegion } from "./region/state.ts";
export { decodeText, encodeText, toUtf8 } from "./text/encoding.ts";
export { parseJson, validate } from "./text/json.ts";
export { counted, fileLabel, grouped, listed, MEGABYTE, printable, quote, shorten } from "./text/wording.ts";

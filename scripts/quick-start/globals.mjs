// For esbuild's `inject`. Ink's packages for styled text each make an `Intl.Segmenter` as they load.
export { LazySegmenter as "Intl.Segmenter" } from "./narrow-text.mjs";

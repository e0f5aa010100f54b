// Lays out the titles in preview pictures. Only the site's own font is used, so every machine draws the same
// picture.
import { createRequire } from "node:module";
import { GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas";

const packaged = createRequire(import.meta.url);
const RANGES: Record<string, string> = packaged("@fontsource/nunito/unicode.json");
const SUBSETS = Object.keys(RANGES).sort((a, b) => Number(b === "latin") - Number(a === "latin"));
for (const subset of SUBSETS)
  GlobalFonts.registerFromPath(
    packaged.resolve(`@fontsource/nunito/files/nunito-${subset}-800-normal.woff2`),
    subset,
  );

const LACKING = new RegExp(
  `[^${Object.values(RANGES)
    .join("")
    .replace(/(U\+|(?<=-))([\dA-F]+),?/g, "\\u{$2}")}]`,
  "gu",
);

export function fontOf(size: number): string {
  return `800 ${size}px ${SUBSETS.map((subset) => `"${subset}"`).join(", ")}`;
}

/**
 * Returns the title without its emoji, or undefined if the font lacks any of its letters, since dropping letters
 * would change the name.
 */
export function drawable(title: string): string | undefined {
  const whole = title.normalize();
  if (whole.match(LACKING)?.some((character) => /\p{L}/u.test(character))) return undefined;
  return (
    whole
      .replace(LACKING, "")
      .replace(/\u200d/g, "")
      .replace(/\s+/g, " ")
      .trim() || undefined
  );
}

/** Wraps text at spaces where possible, and cuts it short after `most` lines. */
export function linesOf(context: SKRSContext2D, text: string, width: number, most: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (rest !== "" && lines.length < most) {
    let end = rest.length;
    while (end > 1 && context.measureText(rest.slice(0, end)).width > width) end--;
    const space = rest.lastIndexOf(" ", end);
    if (end < rest.length && space > 0) end = space;
    const isCut = end < rest.length && lines.length === most - 1;
    lines.push(rest.slice(0, end) + (isCut ? "…" : ""));
    rest = rest.slice(end).trimStart();
  }
  return lines;
}

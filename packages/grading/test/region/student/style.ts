// How a right region program words and lays out its output. A style is plain data: print it as JSON, or change one key.

import type { Zone } from "@simplecity/engine/region/settings";
import { Rng } from "../../../src/core/rng.ts";
import { LANGUAGES, type Words } from "./words.ts";

export interface MapStyle {
  gap: "space" | "wide" | "tab" | "comma" | "bar" | "brackets" | "none";
  frame: "none" | "dashes" | "plus" | "box" | "stars" | "rules";
  hasRowRules: boolean;
  numbers: "none" | "rows" | "columns" | "both";
  hasColor: boolean;
  /** A home of 2 people. */
  cell: "2" | "R2" | "R(2)" | "R:2";
  /** Whether an empty home is R0, and not R, where cells keep their letters. */
  showsZero: boolean;
  blank: string;
}

type StepLayout =
  | "lines"
  | "one-line"
  | "sentence"
  | "number-first"
  | "table"
  | "table-headed-once"
  | "table-unheaded"
  | "gross-first"
  | "gross-last";

export type TotalsLayout =
  | "lines"
  | "one-line"
  | "sentence"
  | "number-first"
  | "numbered"
  | "value-below"
  | "table-across"
  | "table-down";

export type ClosingPart = "final" | "pollution-map" | "totals" | "pollution-total" | "extra-map" | "area";

const EXTRAS = [
  "greeting",
  "settings",
  "legend",
  "settled",
  "grand-total",
  "percentages",
  "cell-counts",
  "elapsed",
  "bounds",
  "corners",
  "farewell",
] as const;
type Extra = (typeof EXTRAS)[number];

export interface Style {
  seed: number;
  language: keyof typeof LANGUAGES;
  words: Words;
  /** Between a label and its figure. */
  colon: string;
  /** Between a table's columns. */
  divider: string;
  headings: "above" | "below" | "absent";
  /** What stands on each side of a heading. */
  ornament: string;
  hasBlankLines: boolean;
  map: MapStyle;
  /** How a cell with no pollution is shown. */
  clean: "zero" | "blank" | "dot" | "letter";
  step: StepLayout;
  figures: "before-map" | "after-map";
  isGoodsFirst: boolean;
  totals: TotalsLayout;
  areaTotals: TotalsLayout;
  zoneOrder: Zone[];
  closing: ClosingPart[];
  extraMap: "happiness" | "traffic";
  extras: Extra[];
  corners: "one-by-one" | "pairs" | "one-line";
  hasCornerPrompts: boolean;
  /** After a number that is outside the region: all four again, or only what its prompt asked for. */
  asksAgain: "all" | "last";
  lineEnd: "\n" | "\r\n";
}

function mapStyle(rng: Rng): MapStyle {
  const cell = rng.pick(["2", "2", "2", "2", "2", "R2", "R(2)", "R:2"] as const);
  const gaps = ["space", "space", "space", "wide", "tab", "comma", "bar", "brackets"] as const;
  return {
    gap: cell === "2" && rng.chance(12) ? "none" : rng.pick(gaps),
    frame: rng.pick(["none", "none", "none", "dashes", "plus", "box", "stars", "rules"]),
    hasRowRules: rng.chance(12),
    numbers: rng.chance(75) ? "none" : rng.pick(["rows", "columns", "both", "both"]),
    hasColor: rng.chance(15),
    cell,
    showsZero: rng.chance(50),
    blank: rng.chance(70) ? " " : rng.pick([".", "_", "·", "~"]),
  };
}

function closingParts(rng: Rng, hasWords: boolean): ClosingPart[] {
  const parts: ClosingPart[] = ["final", "pollution-map", "totals", "pollution-total"];
  const closing = rng.chance(50) ? parts : rng.shuffled(parts);
  if (hasWords && rng.chance(20)) closing.splice(rng.between(0, closing.length), 0, "extra-map");
  closing.splice(rng.chance(88) ? closing.length : closing.indexOf("final") + 1, 0, "area");
  return closing;
}

/** Each choice is drawn by itself, but for those that would leave a person unable to read the output. */
export function styleOf(seed: number): Style {
  const rng = new Rng(seed);
  const language = rng.chance(35) ? "english" : rng.pick(Object.keys(LANGUAGES) as Style["language"][]);
  const choices = Object.entries(LANGUAGES[language]);
  const words = Object.fromEntries(choices.map(([key, all]) => [key, rng.pick(all.split("|"))])) as Words;
  const hasLabels = language !== "none";
  const hasWords = hasLabels && language !== "letters";
  const steps: StepLayout[] = ["lines", "one-line", "table-unheaded"];
  const totals: TotalsLayout[] = ["lines", "one-line", "table-across"];
  if (hasLabels) {
    steps.push("number-first", "table", "table-headed-once");
    totals.push("number-first", "numbered", "value-below", "table-down");
  }
  if (hasWords) {
    steps.push("sentence", "gross-first", "gross-last");
    totals.push("sentence");
  }
  const step = rng.pick(steps);
  const regionTotals = rng.pick(totals);
  const zones: Zone[] = ["residential", "industrial", "commercial"];
  const headings = rng.pick(["above", "above", "above", "below", "absent"] as const);
  const map = mapStyle(rng);
  const mapsCouldTouch = map.frame === "none" && !(hasLabels && headings === "above");
  return {
    seed,
    language,
    words,
    colon:
      language === "chinese"
        ? "："
        : rng.pick([": ", ": ", ": ", ":", " ", " = ", "=", ":\t", " -> ", " - ", "..... "]),
    divider: rng.pick([" | ", "\t", "   ", ","]),
    headings,
    ornament: rng.pick(["", "", "", "===", "---", "**"]),
    hasBlankLines: mapsCouldTouch || rng.chance(60),
    map,
    clean: rng.pick(["zero", "zero", "zero", "blank", "dot", "letter"]),
    step,
    figures: rng.pick(["before-map", "after-map"]),
    isGoodsFirst: hasLabels && step !== "table-unheaded" && rng.chance(20),
    totals: regionTotals,
    areaTotals: rng.chance(65) ? regionTotals : rng.pick(totals),
    zoneOrder: hasLabels && rng.chance(40) ? rng.shuffled(zones) : zones,
    closing: closingParts(rng, hasWords),
    extraMap: rng.pick(["happiness", "traffic"]),
    extras: EXTRAS.filter(() => hasWords && rng.chance(25)),
    corners: rng.pick(["one-by-one", "pairs", "one-line"]),
    hasCornerPrompts: hasLabels && rng.chance(88),
    asksAgain: rng.pick(["all", "all", "last"]),
    lineEnd: rng.chance(10) ? "\r\n" : "\n",
  };
}

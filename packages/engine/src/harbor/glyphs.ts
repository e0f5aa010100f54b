import type { TileKind } from "./settings.ts";
import { makeSides } from "./sides.ts";
import type { HarborTile } from "./state.ts";

const GLYPHS: Readonly<Record<Exclude<TileKind, "road" | "site">, string>> = {
  house: "Ho",
  condos: "Co",
  market: "Ma",
  mine: "Mi",
  port: "Po",
  factory: "Fa",
  ore: "Or",
  stadium: "St",
  grass: '""',
  trees: "&&",
  plot: "[]",
};

const ROAD_GLYPHS: Readonly<Record<string, string>> = {
  ns: "| ",
  ew: "--",
  ne: "\\-",
  nw: "/ ",
  es: "/-",
  sw: "\\ ",
  nes: ">-",
  nsw: "< ",
  new: "^-",
  esw: "v-",
  nesw: "+-",
};

/** A tile's two characters on the text map. */
export function glyphOf({ kind, sides, amount }: HarborTile): string {
  if (kind === "road") return ROAD_GLYPHS[makeSides(sides)] ?? "--";
  return kind === "site" ? `#${amount}` : GLYPHS[kind];
}

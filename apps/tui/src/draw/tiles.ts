// A tile's picture: two columns.
import type { Piece, Tile } from "@simplecity/engine";
import { type Span, span } from "./text.ts";
import { BOLD, DIM, filled, inked, type Style, type Theme, TONES } from "./theme.ts";

const EAST = 2;
const WEST = 8;
const NORTH_SOUTH = 5;

/** By the sides that they join: 1 north, 2 east, 4 south, 8 west. */
const ROADS = "═║═╚║║╔╠═╝═╩╗╣╦╬";
const WIRES = "┼│─└││┌├─┘─┴┐┤┬┼";

/** Kinds that lie flat, and so are drawn without a block of color. */
const FLAT = new Set(["grass", "trees", "plot"]);

function track(shapes: string, sides: number): string {
  const reachesEast = sides & EAST || (shapes === ROADS && (sides === 0 || sides === WEST));
  return shapes.charAt(sides) + (reachesEast ? shapes.charAt(EAST) : " ");
}

export function pieceSpan(piece: Piece, theme: Theme): Span {
  const { sides, wires, glyph, tone, kind } = piece;
  const isLine = sides !== undefined || kind === "powerLine";
  if (!isLine) {
    if (piece.trouble) return span(`${glyph.charAt(0)}!`, { ...filled("bad"), bold: true });
    // What is zoned or built but still empty stays flat too, so that growth shows as color.
    const flat = FLAT.has(kind) || (piece.fill === 0 && glyph.length === 1);
    return span(glyph.padEnd(2), flat ? inked(tone) : { ...filled(tone, piece.fill), bold: !theme.color });
  }
  if (sides === undefined) return span(theme.ascii ? "T " : track(WIRES, wires ?? 0), inked(tone));
  if (theme.ascii && (wires !== undefined || glyph.length > 1)) return span(glyph.padEnd(2), inked(tone));
  if (wires === undefined) return span(track(ROADS, sides), inked(tone));
  return span((sides & ~NORTH_SOUTH) === 0 && sides !== 0 ? "╫─" : "╪═", inked(tone));
}

export function tileSpan(tile: Tile, theme: Theme): Span {
  const { piece, shade, ground } = tile;
  let drawn: Span;
  if (piece) drawn = pieceSpan(piece, theme);
  else if (ground === "seam") drawn = span(String(tile.richness).padEnd(2), BOLD);
  else drawn = ground === "shore" ? span("~~", inked("water")) : span("· ", DIM);
  if (!shade) return drawn;
  return span(
    ground === "seam" && !piece ? drawn.text : drawn.text.charAt(0) + shade.mark,
    filled(shade.tone),
  );
}

/** With an overlay on, whatever it says nothing about steps back. */
export function mutedSpan(tile: Tile, theme: Theme): Span {
  const drawn = tileSpan(tile, theme);
  return tile.shade ? drawn : span(drawn.text, DIM);
}

/** A tile as one dot of color, for the view of the whole map. */
export function tileColor({ piece, shade, ground }: Tile): number | undefined {
  if (shade) return filled(shade.tone).background;
  if (piece)
    return piece.sides === undefined ? filled(piece.tone, piece.fill).background : TONES[piece.tone].ink;
  return { land: undefined, shore: TONES.water.ink, seam: 240 }[ground];
}

export function cursorStyle(theme: Theme, refused: boolean): Style {
  return theme.color
    ? { color: 231, background: refused ? 124 : 127, bold: true }
    : { inverse: true, bold: true };
}

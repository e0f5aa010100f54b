// Draws one tile, two columns wide.
import { signed } from "@simplecity/common/numbers";
import type { Piece, Tile } from "@simplecity/engine";
import type { Glyph } from "./picture.ts";
import { fillStyle, paletteColor, type Style, type Theme, textStyle } from "./theme.ts";

const NORTH = 1;
const EAST = 2;
const SOUTH = 4;
const WEST = 8;

/** Indexed by the sum of the sides that the piece joins. */
const ROADS = "═║═╚║║╔╠═╝═╩╗╣╦╬";
const WIRES = "┼│─└││┌├─┘─┴┐┤┬┼";

/** Kinds that lie flat, and so are drawn without a block of color. */
const FLAT = new Set(["grass", "trees", "plot"]);

function track(shapes: string, sides: number): string {
  const reachesEast = sides & EAST || (shapes === ROADS && (sides === 0 || sides === WEST));
  return shapes.charAt(sides) + (reachesEast ? shapes.charAt(EAST) : " ");
}

export function pieceGlyph(piece: Piece, theme: Theme): Glyph {
  const { sides, wires, glyph, tone, kind } = piece;
  const style = textStyle(tone);
  if (sides === undefined && kind !== "powerLine") {
    if (piece.trouble) return { text: `${glyph.charAt(0)}!`, style: { ...fillStyle("bad"), bold: true } };
    // What is zoned or built but still empty stays flat too, so that growth shows as color.
    const isFlat = FLAT.has(kind) || (piece.fill === 0 && glyph.length === 1);
    return {
      text: glyph.padEnd(2),
      style: isFlat ? style : { ...fillStyle(tone, piece.fill), bold: !theme.color },
    };
  }
  if (sides === undefined) return { text: theme.ascii ? "T " : track(WIRES, wires ?? 0), style };
  if (theme.ascii && (wires !== undefined || glyph.length > 1)) return { text: glyph.padEnd(2), style };
  if (wires === undefined) return { text: track(ROADS, sides), style };
  return { text: (sides & ~(NORTH | SOUTH)) === 0 && sides !== 0 ? "╫─" : "╪═", style };
}

export function tileGlyph({ piece, shade, ground, richness, isMovable }: Tile, theme: Theme): Glyph {
  let glyph: Glyph = { text: "· ", style: { dimColor: true } };
  if (piece) glyph = pieceGlyph(piece, theme);
  else if (ground === "seam") glyph = { text: String(richness).padEnd(2), style: { bold: true } };
  else if (ground === "beach") glyph = { text: ": ", style: textStyle("gold") };
  else if (ground === "shore") glyph = { text: "~~", style: textStyle("water") };
  if (isMovable)
    glyph.style = { ...glyph.style, bold: true, ...(piece?.sides !== undefined && textStyle("gold", true)) };
  if (!shade) return glyph;
  const text = ground === "seam" && !piece ? glyph.text : glyph.text.charAt(0) + shade.mark;
  return { text, style: { ...fillStyle(shade.tone), ...(isMovable && { bold: true }) } };
}

/** One row of a tile that is drawn `scale` times as large: its picture in the middle, its track to the edges, and its points below. */
export function enlarged(
  { text, style }: Glyph,
  { piece, points, isMovable }: Tile,
  scale: number,
  row: number,
): Glyph {
  const shapes = piece?.sides === undefined ? WIRES : ROADS;
  const sides = piece?.sides ?? (piece?.kind === "powerLine" ? (piece.wires ?? 0) : 0);
  const toward = (side: number): string => (sides & side ? shapes.charAt(side) : " ").repeat(scale - 1);
  const middle = (scale - 1) >> 1;
  if (row === middle) {
    const [left, right] =
      isMovable && sides === 0
        ? ["[".padStart(scale - 1), "]".padEnd(scale - 1)]
        : [toward(WEST), toward(EAST)];
    return { text: left + text + right, style };
  }
  if (row === middle + 1 && points) {
    const figure =
      signed(points).length <= 2 * scale ? signed(points) : `${signed(Math.round(points / 1000))}k`;
    return {
      text: figure
        .padStart(scale + (figure.length >> 1))
        .padEnd(2 * scale)
        .slice(0, 2 * scale),
      style,
    };
  }
  const stem = toward(row < middle ? NORTH : SOUTH).charAt(0);
  return { text: stem.padStart(scale).padEnd(2 * scale), style };
}

/** A tile as one dot of color, for the view of the whole map. */
export function tileColor({ piece, shade, ground }: Tile): string | undefined {
  if (shade) return fillStyle(shade.tone).backgroundColor;
  if (piece)
    return piece.sides === undefined
      ? fillStyle(piece.tone, piece.fill).backgroundColor
      : textStyle(piece.tone).color;
  return { land: undefined, beach: undefined, shore: textStyle("water").color, seam: paletteColor(240) }[
    ground
  ];
}

export function cursorStyle(theme: Theme, refused: boolean): Style {
  return theme.color
    ? { color: paletteColor(231), backgroundColor: paletteColor(refused ? 124 : 127), bold: true }
    : { inverse: true, bold: true };
}

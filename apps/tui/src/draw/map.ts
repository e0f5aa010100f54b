import { covers, type Rect, type Screen, samePoint, type Tile } from "@simplecity/engine";
import { type Glyph, painted } from "./picture.ts";
import { fillStyle, type Theme, textStyle } from "./theme.ts";
import { cursorStyle, enlarged, pieceGlyph, tileGlyph } from "./tiles.ts";

const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && a.y < b.y + b.height && a.x + a.width > b.x && a.y + a.height > b.y;

type MapScreen = Pick<Screen, "scene"> & Partial<Screen>;

/** The cells in view, with the cursor, the previewed move and the hint on them. */
export function mapRows(screen: MapScreen, cells: Rect, scale: number, theme: Theme): string[] {
  const { scene, cursor, preview, selection, hint, drag, tool, overlay } = screen;
  const refused = preview?.refusal !== undefined;
  // A long stroke has a rectangle for each cell, so look only at those in view.
  const aimed = preview?.cells.filter((rect) => overlap(rect, cells)) ?? [];

  const glyphOf = (tile: Tile, x: number, y: number): Glyph => {
    const glyph = tileGlyph(overlay || !tile.shade ? tile : { ...tile, shade: undefined }, theme);
    // Tiles that the overlay does not shade are dimmed.
    if (overlay && !tile.shade) glyph.style = { dimColor: true };
    const isAimed = aimed.some((rect) => covers(rect, x, y));
    const ghost = isAimed ? preview?.scene?.tile(x, y).piece : undefined;
    let text = ghost ? pieceGlyph({ ...ghost, trouble: undefined }, theme).text : glyph.text;
    if (isAimed && tool?.removes && tile.piece) text = "><";
    if (cursor && samePoint(cursor, { x, y })) return { text, style: cursorStyle(theme, refused) };
    if (isAimed || (selection && covers(selection, x, y)) || (drag && samePoint(drag.from, { x, y })))
      return { text, style: { ...fillStyle(refused ? "bad" : "leisure"), underline: !theme.color } };
    if (!hint?.cells?.some((at) => samePoint(at, { x, y }))) return glyph;
    if (!tile.piece && tile.ground !== "seam") return { text: "()", style: textStyle("leisure", true) };
    return { text, style: { ...glyph.style, underline: true, bold: true } };
  };

  return Array.from({ length: cells.height * scale }, (_, row) =>
    painted(
      Array.from({ length: cells.width }, (_, column) => {
        const x = cells.x + column;
        const y = cells.y + Math.floor(row / scale);
        const tile = scene.tile(x, y);
        const glyph = glyphOf(tile, x, y);
        return scale === 1 ? glyph : enlarged(glyph, tile, scale, row % scale);
      }),
    ),
  );
}

// Draws a whole map scaled down, for the zoomed-out view and for thumbnails.
import type { Point, Scene, Size, Tile } from "@simplecity/engine";
import { type Glyph, painted } from "./picture.ts";
import type { Theme } from "./theme.ts";
import { cursorStyle, tileColor, tileGlyph } from "./tiles.ts";

/** How many cells one column stands for. A row stands for twice as many. */
export function overviewScale(map: Size, room: Size): number {
  return Math.max(1, Math.ceil(map.width / room.width), Math.ceil(map.height / (2 * room.height)));
}

export function overviewRows(scene: Scene, map: Size, scale: number, theme: Theme, cursor?: Point): string[] {
  // Each block is sampled away from its corner, or a regular grid of roads would be all that shows.
  const sample = (column: number, half: number): Tile | undefined => {
    if (half * scale >= map.height) return undefined;
    const x = column * scale + ((scale >> 1) | Number(scale > 2));
    const y = half * scale + (scale >> 1);
    return scene.tile(Math.min(x, map.width - 1), Math.min(y, map.height - 1));
  };
  const block = (column: number, row: number): Glyph => {
    if (cursor && Math.floor(cursor.x / scale) === column && Math.floor(cursor.y / scale / 2) === row) {
      return { text: "+", style: cursorStyle(theme, false) };
    }
    const halves = [sample(column, 2 * row), sample(column, 2 * row + 1)];
    const [upper, lower] = halves.map((tile) => tile && tileColor(tile));
    if (!theme.color || theme.ascii || (upper === undefined && lower === undefined)) {
      const tile = halves.find((half) => half?.piece) ?? halves[0];
      const drawn = tile ? tileGlyph(tile, theme) : { text: " " };
      return { text: tile?.shade?.mark ?? drawn.text.charAt(0), style: drawn.style };
    }
    return upper === undefined
      ? { text: "▄", style: { color: lower } }
      : { text: "▀", style: { color: upper, backgroundColor: lower } };
  };
  return Array.from({ length: Math.ceil(map.height / scale / 2) }, (_, row) =>
    painted(Array.from({ length: Math.ceil(map.width / scale) }, (_, column) => block(column, row))),
  );
}

/** A picture of a map, at full size if that fits in `room`, and otherwise scaled down. */
export function thumbnail(scene: Scene, map: Size, room: Size, theme: Theme): string[] {
  if (2 * map.width > room.width || map.height > room.height)
    return overviewRows(scene, map, overviewScale(map, room), theme);
  return Array.from({ length: map.height }, (_, y) =>
    painted(Array.from({ length: map.width }, (_, x) => tileGlyph(scene.tile(x, y), theme))),
  );
}

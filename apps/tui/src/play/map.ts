import { covers, type Screen, samePoint } from "@simplecity/engine";
import { overviewRows } from "../draw/overview.ts";
import { type Pane, type Span, span } from "../draw/text.ts";
import { filled, inked, type Theme } from "../draw/theme.ts";
import { cursorStyle, mutedSpan, pieceSpan, tileSpan } from "../draw/tiles.ts";
import type { Camera } from "./camera.ts";

export function mapPane(screen: Screen, camera: Camera, theme: Theme): Pane {
  const { scene, cursor, preview, selection, hint, drag, tool } = screen;
  if (camera.zoomedOut)
    return { ...camera.area, rows: overviewRows(scene, screen.size, camera.scale, theme, cursor) };
  const { cells } = camera;
  const refused = preview?.refusal !== undefined;
  // A long stroke has a rectangle for each cell, so look only at those in view.
  const aimed =
    preview?.cells.filter(
      (rect) =>
        rect.x < cells.x + cells.width &&
        rect.y < cells.y + cells.height &&
        rect.x + rect.width > cells.x &&
        rect.y + rect.height > cells.y,
    ) ?? [];

  const cellSpan = (x: number, y: number): Span => {
    const tile = scene.tile(x, y);
    const drawn = screen.overlay ? mutedSpan(tile, theme) : tileSpan(tile, theme);
    const isAimed = aimed.some((rect) => covers(rect, x, y));
    const ghost = isAimed ? preview?.scene?.tile(x, y).piece : undefined;
    let text = ghost ? pieceSpan({ ...ghost, trouble: undefined }, theme).text : drawn.text;
    if (isAimed && tool.removes && tile.piece) text = "><";
    if (samePoint(cursor, { x, y })) return span(text, cursorStyle(theme, refused));
    if (isAimed || (selection && covers(selection, x, y)) || (drag && samePoint(drag.from, { x, y }))) {
      return span(text, { ...filled(refused ? "bad" : "leisure"), underline: !theme.color });
    }
    if (!hint?.cells?.some((at) => samePoint(at, { x, y }))) return drawn;
    const isBare = !tile.piece && tile.ground !== "seam";
    return isBare
      ? span("()", inked("leisure", true))
      : span(text, { ...drawn.style, underline: true, bold: true });
  };

  const rows = Array.from({ length: cells.height }, (_, y) =>
    Array.from({ length: cells.width }, (_, x) => cellSpan(cells.x + x, cells.y + y)),
  );
  return { ...camera.area, rows };
}

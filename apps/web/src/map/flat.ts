// The view from above, for precise work and large regions.
import { covers, EDGES, type Rect, type Scene, type Tile, type Tone } from "@simplecity/engine";
import { channels, GROUND, lit, mix, TONES } from "../art/colors.ts";
import { surfaces } from "../art/surfaces.ts";
import { type Canvas, drawBadge, drawMarks, type MapContents } from "./marks.ts";

/** From this size up, cells get their letters and roads their shape. */
const DETAILED_TILE = 16;
const MOST_SAMPLES = 130_000;
/** The bitmap covers whole blocks of this many cells, so that panning seldom needs a new one. */
const BLOCK = 64;

/** Pieces in these tones get darker as they fill up, as they do in the terminal. */
const GROWING: ReadonlySet<Tone> = new Set(["home", "work", "shop"]);

function colorOf({ piece, shade, ground }: Tile, muted: boolean, night: boolean): string {
  if (shade) return TONES[shade.tone];
  const bare = lit(
    { land: "#cfe3b4", shore: GROUND.shore, beach: GROUND.sand, seam: "#a9ab98" }[ground],
    night,
  );
  const color = piece
    ? mix(
        TONES[piece.trouble ? "bad" : piece.tone],
        "#ffffff",
        GROWING.has(piece.tone) ? 0.55 * (1 - (piece.fill ?? 1)) : 0,
      )
    : bare;
  return muted ? mix(color, bare, 0.7) : color;
}

let kept: { scene: Scene; key: string; image: HTMLCanvasElement } | undefined;

/** Draws the map with one pixel per cell. On a very large map it samples every few cells. */
function bitmapOf({ scene, overlay }: MapContents, area: Rect, night: boolean): HTMLCanvasElement {
  const key = JSON.stringify([area, night]);
  if (kept?.scene === scene && kept.key === key) return kept.image;
  const step = Math.ceil(Math.sqrt((area.width * area.height) / MOST_SAMPLES)) | 1;
  const image = surfaces.make(Math.ceil(area.width / step), Math.ceil(area.height / step));
  const context = image.getContext("2d") as CanvasRenderingContext2D;
  const pixels = context.createImageData(image.width, image.height);
  const words = new Uint32Array(pixels.data.buffer);
  const known = new Map<unknown, number>();
  for (let i = 0; i < words.length; i++) {
    const tile = scene.tile(area.x + (i % pixels.width) * step, area.y + Math.floor(i / pixels.width) * step);
    const look = tile.shade ?? tile.piece ?? tile.ground;
    if (!known.has(look))
      known.set(
        look,
        channels(colorOf(tile, overlay !== undefined, night)).reduceRight(
          (word, value) => word * 256 + value,
          255,
        ),
      );
    words[i] = known.get(look) as number;
  }
  context.putImageData(pixels, 0, 0);
  kept = { scene, key, image };
  return image;
}

function drawDetail(
  { context, camera, night }: Canvas,
  tile: Tile,
  x: number,
  y: number,
  muted: boolean,
): void {
  const at = camera.toScreen(x, y);
  const size = camera.tile;
  const { piece, shade } = tile;
  const links = piece?.sides ?? (piece?.kind === "powerLine" ? piece.wires : undefined);
  context.fillStyle = colorOf(links === undefined ? tile : { ...tile, piece: undefined }, muted, night);
  context.fillRect(at.x + 0.5, at.y + 0.5, size - 1, size - 1);
  if (piece && links !== undefined) {
    const half = size * (piece.sides === undefined ? 0.08 : 0.2);
    context.fillStyle = TONES[piece.tone];
    for (const edge of [{ x: 0, y: 0 }, ...EDGES.filter((_, side) => (links >> side) & 1)]) {
      const width = edge.x ? size / 2 : 2 * half;
      const height = edge.y ? size / 2 : 2 * half;
      context.fillRect(
        at.x + size / 2 + (edge.x * size) / 4 - width / 2,
        at.y + size / 2 + (edge.y * size) / 4 - height / 2,
        width,
        height,
      );
    }
  }
  const label =
    shade?.mark ??
    (piece
      ? links === undefined
        ? piece.glyph + (piece.trouble ? "!" : "")
        : ""
      : String(tile.richness ?? ""));
  if (label)
    drawBadge(context, label, at.x + size / 2, at.y + size / 2, Math.max(10, Math.round(size * 0.38)));
}

export function drawFlat(canvas: Canvas, drawn: MapContents): void {
  const { context, camera, night } = canvas;
  const { visible, map, tile } = camera;
  if (visible.width * visible.height === 0) return;
  const x = visible.x - (visible.x % BLOCK);
  const y = visible.y - (visible.y % BLOCK);
  const upTo = (end: number, most: number): number => Math.min(most, Math.ceil(end / BLOCK) * BLOCK);
  const area = {
    x,
    y,
    width: upTo(visible.x + visible.width, map.width) - x,
    height: upTo(visible.y + visible.height, map.height) - y,
  };
  const corner = camera.toScreen(x, y);
  const box = [corner.x, corner.y, area.width * tile, area.height * tile] as const;
  if (tile < DETAILED_TILE) {
    context.imageSmoothingEnabled = tile < 1;
    context.drawImage(bitmapOf(drawn, area, night), ...box);
    context.imageSmoothingEnabled = true;
  } else {
    context.fillStyle = lit("#b7cf9a", night);
    context.fillRect(...box);
    for (let row = visible.y; row < visible.y + visible.height; row++) {
      for (let column = visible.x; column < visible.x + visible.width; column++) {
        const ghost = drawn.preview?.cells.some((rect) => covers(rect, column, row))
          ? drawn.preview.scene
          : undefined;
        drawDetail(
          canvas,
          (ghost ?? drawn.scene).tile(column, row),
          column,
          row,
          drawn.overlay !== undefined,
        );
      }
    }
  }
  drawMarks(canvas, drawn);
}
